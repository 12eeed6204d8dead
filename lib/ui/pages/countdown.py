"""The countdown, after which all act at once. GO starts it, once the table has read the task."""

from micropython import const

from ui.pages import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_COUNT_MS = const(800)
_NOW_MS = const(1600)  # For all to show what they chose, before the box asks.


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """The phase is 3, 2, 1, and then 0, at which all act at once."""
    words, phase = voice.words, cursor.phase
    page.hints, page.sound = words.texts("hints.start"), "race"
    page.turn_pages()
    if phase is None:
        page.on["go"] = ("move", {"phase": 3})
        if page.card:  # Only its reader is lit until the count begins.
            from ui.pages import cards

            cards.show(page, voice, view)
            undo, _, menu = words.texts("hints.show")
            page.hints, page.holds = (undo, page.hints[1], menu), True
            return
        cues.instruct(page, voice, "")
        page.add(cues.so_far(page, voice, view))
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
