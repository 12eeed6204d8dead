"""The wiring test, for a box started with right held down: a page a part, and any button goes on.

The ring and the serial console follow it too, since the fault may be the display.
"""

from box.wiring_report import figures
from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from box.journal import Journal
    from hw.parts import Parts
    from ui.screen import Screen
    from ui.words import Words

BUTTONS = (("left", 1), ("go", 2), ("right", 3), ("big", 2))
LEVEL = 80
COLOURS = (("red", (LEVEL, 0, 0)), ("green", (0, LEVEL, 0)), ("blue", (0, 0, LEVEL)))
BEAT_MS = 500
BEEP_HERTZ = 2000
# A button squeezed in a bag must not keep the box awake until the battery is flat.
GIVE_UP_MS = 120_000


class _AbandonedError(Exception):
    """Nobody pressed anything."""


def run(parts: "Parts", screen: "Screen | None", words: "Words", journal: "Journal") -> None:
    start_ms = parts.survey.uptime_ms()
    test = _WiringTest(parts, screen, words)
    try:
        test.buttons()
        test.ring()
        test.display()
        test.buzzer()
        test.motion()
        test.battery()
        test.eeprom()
        test.report(journal, start_ms)
    except _AbandonedError:
        pass
    finally:
        if parts.buzzer:
            parts.buzzer.tone(0)


class _WiringTest:
    def __init__(self, parts: "Parts", screen: "Screen | None", words: "Words") -> None:
        self._parts = parts
        self._screen = screen
        self._words = words

    def buttons(self) -> None:
        wrong = []
        for done, (name, button) in enumerate(BUTTONS):
            self._light(range(done + 1))
            self._show(self._say("press_" + name), "or_go" if name == "big" else "or_skip")
            if self._wait() != button:
                wrong.append(self._say(name))
        if wrong:
            self._light(())
            self._show(self._say("buttons_bad") + ": " + ", ".join(wrong))
        else:
            self._light(range(self._parts.ring.count))
            self._show(self._say("buttons_ok"))
        self._wait()

    def ring(self) -> None:
        count = self._parts.ring.count
        self._show(self._say("pixels", total=count), "clockwise")
        self._wait(lambda beat: self._light((beat % count,)))
        for name, colour in COLOURS:
            self._light(range(count), colour)
            self._show(self._say(name), "colour")
            self._wait()
        self._light(())

    def display(self) -> None:
        if self._screen:
            self._show(self._say("display"), art=("dice", (1, 2, 3, 4, 5, 6)))
        else:
            self._show(self._say("display"), "absent")
        self._wait()

    def buzzer(self) -> None:
        buzzer = self._parts.buzzer
        if not (buzzer and buzzer.volume):
            self._show(
                self._say("buzzer"), "absent" if "buzzer" in self._parts.missing else "muted"
            )
            self._wait()
            return
        self._show(self._say("buzzer"), "beeps")
        self._wait(lambda beat: buzzer.tone(0 if beat % 2 else BEEP_HERTZ))
        buzzer.tone(0)

    def motion(self) -> None:
        motion = self._parts.motion
        if motion:
            self._show(self._say("motion"), "shake")
            self._wait(on_shake=self._confirm_shake)
            self._light(())
        elif "motion" in self._parts.missing:
            self._show(self._say("motion"), "absent")
            self._wait()

    def _confirm_shake(self) -> None:
        self._light(range(self._parts.ring.count), (0, LEVEL, 0))
        self._show(self._say("motion"), "shaken")

    def battery(self) -> None:
        percent = self._parts.battery.percent() if self._parts.battery else None
        if percent is None:
            self._show(
                self._say("battery"), "absent" if "gauge" in self._parts.missing else "no_reading"
            )
        else:
            self._show(self._say("battery") + "\n" + self._say("percent", number=percent))
        self._wait()

    def eeprom(self) -> None:
        """The page is left out where no chip is fitted and the board's own memory is safe."""
        parts = self._parts
        if parts.eeprom or parts.radio or "eeprom" in parts.missing:
            answers = parts.eeprom and parts.eeprom.send(0, b"", bytearray(1))
            self._show("EEPROM", "answers" if answers else "absent")
            self._wait()

    def report(self, journal: "Journal", start_ms: int) -> None:
        """The console's copy is in English, and fenced so that it keeps its lines when pasted."""
        self._show(self._say("measuring"), "keep_power")
        found = figures(self._parts, self._screen, journal, start_ms)
        print("```")
        for name, value in found:
            print(f"{name}: {value}")
        print("```")
        if self._screen:
            lines = [self._say("figure." + name) + ": " + value for name, value in found]
            hints = ("", self._say("next"), "")
            self._screen.show(Page(title=self._say("report"), body="\n".join(lines), hints=hints))
        self._wait()

    def _say(self, key: str, **values: int) -> str:
        return self._words.say("test." + key, **values)

    def _light(
        self,
        pixels: "range | tuple[int, ...]",
        colour: "tuple[int, int, int]" = (LEVEL, LEVEL, LEVEL),
    ) -> None:
        frame = bytearray(3 * self._parts.ring.count)
        for pixel in pixels:
            frame[3 * pixel : 3 * pixel + 3] = bytes(colour)
        self._parts.ring.show(frame)

    def _show(
        self, headline: str, body_key: str = "", art: "tuple[object, ...] | None" = None
    ) -> None:
        title = self._say("title")
        body = self._say(body_key) if body_key else ""
        print(title + ":", headline, body)
        if self._screen:
            hints = ("", self._say("next"), "")
            self._screen.show(Page(title=title, headline=headline, body=body, art=art, hints=hints))

    def _wait(
        self,
        on_beat: "Callable[[int], None] | None" = None,
        on_shake: "Callable[[], None] | None" = None,
    ) -> int:
        """Keep the display and the watchdog going until a button goes down, and return it."""
        parts = self._parts
        waited_ms = beats = 0
        while waited_ms < GIVE_UP_MS:
            parts.feed_watchdog()
            edge = parts.buttons.poll()
            if edge > 0:
                return edge
            if on_beat and waited_ms >= beats * BEAT_MS:
                on_beat(beats)
                beats += 1
            elapsed_ms = parts.lap()
            waited_ms += elapsed_ms
            if parts.motion and parts.motion.shaken(elapsed_ms, edge) and on_shake:
                on_shake()
            if self._screen:
                self._screen.tick(elapsed_ms)
            parts.rest()
        raise _AbandonedError
