"""Short sounds on the speaker or piezo. They are played a note at a time, so none blocks."""

from micropython import const

from lines import find_key, line_at

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.buzzer import Buzzer

_NOTE_MS = const(70)
_CLICK_MS = const(16)


class Sounds:
    def __init__(self, buzzer: "Buzzer") -> None:
        self.buzzer = buzzer
        self._notes: list[int] = []  # Those that are still to come, the next one last.
        self._note_ms = self._wait_ms = 0

    def play(self, name: str, volume: int) -> None:
        """`name` is a line of sounds.txt. With none, only a rattle is cut short."""
        if name:
            with open("lib/ui/sounds.txt", "rb") as file:
                notes = line_at(file, find_key(file, name.encode())).split()
        elif self._note_ms == _CLICK_MS:
            notes = []
        else:
            return
        self.buzzer.volume, self._notes = volume, [0] + list(map(int, reversed(notes)))
        self._note_ms, self._wait_ms = _CLICK_MS if name == "rattle" else _NOTE_MS, 0

    def tick(self, elapsed_ms: int) -> None:
        if self._notes:
            self._wait_ms -= elapsed_ms
            if self._wait_ms <= 0:
                self.buzzer.tone(self._notes.pop())
                self._wait_ms = self._note_ms
