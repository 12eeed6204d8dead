"""What a table with phones is shown while it waits for others to look or to choose."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View") -> None:
    words, waiting, title = voice.words, view.prompt.waiting_for, page.title
    if view.prompt.kind == "choose":
        name = voice.name(view.actor)
        page.title = voice.game_title() if title == name else title
        page.headline = words.say("to_bid" if "bid" in view.facts else "to_choose", name=name)
        return
    # Nobody holds the box for a look: this is a phone, or all who have yet to look have one.
    page.title, page.headline, page.body = voice.game_title(), words.say("box.look"), ""
    if view.viewer in view.seated:
        page.headline = title
        page.add(words.say("waiting_for", names=voice.names(waiting)))
    page.lights.append(("looks", waiting))
    page.turn_pages()
