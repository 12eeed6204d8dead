"""The entries that are one page to read: help, the game's own page, and the last game's ending."""

from ui.menus import choose
from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    from ui.pages import page_for

    words, view = app.words, app.view
    assert view
    if entry == "help":
        from ui.explain import explain

        title, body = explain(app.voice, view)
        shown = Page(title=title or words.say("menu." + entry), body=body)
    elif entry == "read":  # The game's words and art hold still, for left and right to turn.
        shown = page_for(app.voice, view, app.game_cursor)
    else:  # A GO too many may have started this game.
        assert app.ending
        entry, (_, title, headline, body, accent) = "read", app.ending
        title = words.say("earlier", title=title)
        shown = Page(title=title, headline=headline, body=body, accent=accent)

    def preview(page: Page, _: str) -> None:
        for name in "title headline body art icon accent joint spare_title body_first".split():
            setattr(page, name, getattr(shown, name))

    yield choose(app, entry, ["ok"], lambda _: [""], preview, title=shown.title)
