"""The three-second clock and the countdown. GO starts them, once the table has read the task."""

from micropython import const

from ui.lights import CLOCK_MS
from ui.pages import common

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_ONE_LINE = const(18)  # A topic of more letters takes the line of the rule's sentence.
_COUNT_MS = const(800)
_NOW_MS = const(1600)  # For all to show what they chose, before the box asks.


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor", texts: "list[str]") -> None:
    page.hints, page.sound = voice.words.texts("hints.start"), "race"
    page.turn_pages()
    (_write_clock if view.prompt.clock else _write_countdown)(
        page, voice, view, cursor.phase, texts
    )


def _write_clock(
    page: "Page", voice: "Voice", view: "View", phase: "int | None", texts: "list[str]"
) -> None:
    """The phase counts the seats that the clock has passed. It goes round until it is stopped."""
    prompt, words = view.prompt, voice.words
    person = prompt.clock[(phase or 0) % len(prompt.clock)]
    name = voice.name(person)
    if prompt.ideas:
        from ui.pages import ideas

        ideas.write_topic(page, voice, view)
        page.hints = words.texts("hints.topics")
        if len(page.headline) > _ONE_LINE:
            page.body = ""
    else:
        common.instruct(page, voice, texts, name)
    if phase is None:
        page.add("" if name in page.headline else words.say("clock", name=name))
        page.motion, page.on["go"] = "race", ("move", {"phase": 0, "locks": True})
        page.lights += [("races", prompt.clock), ("cue", [person])]
        return
    if prompt.ideas:
        page.title = page.headline
    page.headline, page.body, page.hints = name, words.say("clock", 1), words.texts("hints.clock")
    page.motion, page.motion_from, page.sound = "clock", person, "clock" if phase else ""
    page.on["go"], page.on["left"] = ("stop", person), ("move", {"phase": None})
    page.on["right"] = page.on["timeout"] = ("move", {"phase": phase + 1})
    page.timeout_ms = CLOCK_MS


def _write_countdown(
    page: "Page", voice: "Voice", view: "View", phase: "int | None", texts: "list[str]"
) -> None:
    """The phase is 3, 2, 1, and then 0, at which all act at once."""
    words = voice.words
    if phase is None:
        page.on["go"] = ("move", {"phase": 3})
        if page.card:  # Only its reader is lit until the count begins.
            common.show_card(page, voice, view)
            undo, _, menu = words.texts("hints.show")
            page.hints, page.holds = (undo, page.hints[1], menu), True
            return
        common.instruct(page, voice, texts, "")
        page.add(common.so_far(voice, view))
    else:
        page.headline, page.body, page.hints = str(phase or words.say("now")), "", ("", "", "")
        page.timeout_ms, page.sound = (_COUNT_MS, "clock") if phase else (_NOW_MS, "now")
        page.on["timeout"] = ("move", {"phase": phase - 1}) if phase else ("go",)
        page.on["covered"] = ("move", {"phase": None})  # A menu that cuts in spoils the count.
    if phase:
        page.motion, page.motion_from = "countdown", phase
    else:
        page.motion = "race"
        page.lights.append(("races", view.prompt.racers))
