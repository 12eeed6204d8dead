"""What a table with phones is shown while it waits for someone else."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice


def for_looks(page: "Page", voice: "Voice", view: "View") -> None:
    """Nobody holds the box: this is a phone, or all who have yet to look have one."""
    waiting, title = view.prompt.waiting_for, page.title
    page.title, page.headline, page.body = voice.game_title(), voice.words.say("box.look"), ""
    if view.viewer in view.seated:
        page.headline = title
        page.add(voice.words.say("waiting_for", names=voice.names(waiting)))
    page.lights.append(("looks", waiting))
    page.turn_pages()


def for_choice(page: "Page", voice: "Voice", view: "View") -> None:
    """Say who is choosing."""
    name = voice.name(view.actor)
    if page.title == name:
        page.title = voice.game_title()
    page.headline = voice.words.say("to_bid" if "bid" in view.facts else "to_choose", name=name)
