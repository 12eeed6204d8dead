"""Short cues on the speaker or piezo. A cue is played a note at a time, so it never blocks."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from hw.buzzer import Buzzer
    from hw.speaker import Speaker

# A cue is its notes in hertz, with 0 for a rest. Each has a rhythm or a shape of its own.
# Dice rattle as clicks at uneven pitches, which come further apart as the dice settle.
_RATTLE = (2900, 0, 2100, 0, 3400, 0, 0, 2500, 0, 3100, 0, 0, 1900, 0, 0, 0, 2700, 0, 0, 0, 0, 2300)
_CUES = {
    "rattle": _RATTLE,
    "tumble": (660, 0, 520, 0, 780, 0),
    "drink": (1568, 2093),  # two glasses
    "points": (784, 784),
    "choose": (880, 0, 0, 1175, 1319, 1397),  # rises, like a question
    "race": (1760, 0, 1760, 0, 1760, 0, 2349, 2349),
    "look": (587, 494, 392),  # sinks to a hush
    "throw": (1047, 0, 1047),
    "clock": (1047,),
    "now": (2093, 2093, 2093, 2093),
    "over": (1047, 1319, 1568, 2093, 2093, 2093),
}
_NOTE_MS = const(70)
_CLICK_MS = const(16)


class Sounds:
    def __init__(self, buzzer: "Buzzer | Speaker") -> None:
        self._buzzer = buzzer
        self._cue: Sequence[int] = ()
        self._next = 1
        self._note_ms = 0

    def play(self, name: str, volume: int) -> None:
        # The rattle ends as the dice land, even if no cue follows.
        if name in _CUES or self._cue is _RATTLE:
            self._buzzer.volume = volume
            self._cue, self._next, self._note_ms = _CUES.get(name, ()), 0, 0

    def tick(self, elapsed_ms: int) -> None:
        if self._next > len(self._cue):
            return
        self._note_ms -= elapsed_ms
        if self._note_ms <= 0:
            self._buzzer.tone(self._cue[self._next] if self._next < len(self._cue) else 0)
            self._next += 1
            self._note_ms = _CLICK_MS if self._cue is _RATTLE else _NOTE_MS
