"""The end of a game, and the tally of the evening."""

from core.play import by_unit
from core.table import ALOUD, PARTIAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View") -> None:
    """Add any scores, and the evening's tally. That is in seat order, as it is no leaderboard."""
    page.hints, page.holds, page.art = voice.words.texts("hints.over"), True, None
    page.motion, page.sound, page.on["go"] = "winner", "over", ("menu", "new_game")
    page.turn_pages(shows_tips=True)
    for person in view.seated if "scores" in view.facts else ():
        page.add(voice.name(person) + ": " + str(view.facts["scores"][person]))
    heading = voice.words.say("tonight_partial" if is_partial(voice) else "tonight")
    for person in view.seated:
        if view.tally[person] or view.points[person]:
            page.add(heading, voice.name(person) + ": " + tally(voice, view, person))
            heading = ""


def is_partial(voice: "Voice") -> bool:
    """Whether the tally leaves out what was settled aloud while asking was off."""
    return bool(voice.engine.table.asking & (ALOUD | PARTIAL))


def tally(voice: "Voice", view: "View", person: int) -> str:
    return voice.amount(by_unit(view, person) + (view.points[person],))
