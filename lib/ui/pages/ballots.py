"""A secret vote, which only a table with phones has. The ring shows who votes, and never how."""

from ui.lights import SEAT_COLOURS
from ui.pages import cards, cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    words, waiting = voice.words, view.prompt.waiting_for
    if page.card:
        cards.show(page, voice, view)
    else:
        cues.instruct(page, voice, "")
    page.seat = cursor.holder
    if cursor.holder is not None:
        _write_voter(page, voice, view, cursor.holder, cursor.choice)
        return
    page.lights.append(("looks", waiting))
    page.add(words.say("waiting_for", names=voice.names(waiting)))
    if view.viewer not in view.seated:  # All of those have a phone, but GO lets one vote here.
        page.title, page.art, page.sound = words.say("box.votes"), None, "look"
        if page.card:
            page.headline, page.body, page.spare_title = "", page.card, False
        undo, _, menu = words.texts("hints.show")
        page.hints, page.holds = (undo, words.say("box.vote_here"), menu), True
        page.on["go"] = ("enter", {"holder": waiting[0]})
        page.turn_pages()


def _write_voter(
    page: "Page", voice: "Voice", view: "View", voter: int, choice: "int | str | None"
) -> None:
    """The last choice calls the secret vote off, and the table then settles it aloud."""
    words, name = voice.words, voice.name(voter)
    page.choices = list(view.prompt.options) + ["aloud"]
    page.by_seat, page.art, page.sound = isinstance(page.choices[0], int), None, "choose"
    page.spare_title, page.lights = False, [("looks", [voter])]
    page.accent = SEAT_COLOURS[voter]
    page.offer(choice)
    page.on["covered"] = ("move", {"choice": None})  # Whoever answers a notice must not see a vote.
    if choice is None:
        page.title = page.headline.replace("\n", " ")
        page.headline, page.body = words.texts("box.vote", name=name)
        if page.card:
            page.title, page.headline, page.body = page.headline.replace("\n", " "), "", page.card
        page.hints, page.on["go"] = words.texts("hints.undecided"), ("tip", "move_first")
    else:
        page.label = words.say("vote." + choice) if isinstance(choice, str) else voice.name(choice)
        page.title, page.headline, page.body = name, "", page.label  # A hand can shield small type.
        page.hints = words.texts("hints.choose")
        page.on["go"] = ("aloud",) if choice == "aloud" else ("vote", voter, choice)
