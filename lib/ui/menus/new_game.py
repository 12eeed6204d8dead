"""Choosing a game. With its seats and options, that is three presses if the defaults will do."""

from micropython import const

from ui.menus import choose, loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.menus import App
    from ui.page import Menu

# The last game's final page can be called back for this many revisions of the next. That is more
# than a mashed GO and its undoing take.
_ENDING_KEPT = const(32)
_EXAMPLES = const(
    "example-cards example-circle example-dice example-guess example-list example-sevens"
)
_FOLDER = const("examples/")  # No deck can have this name, as no file can.


def run(app: "App", entry: str) -> "Menu":
    """It ends when a game has begun, or on going back to the one that was being played."""
    engine, view, last_game = app.engine, app.view, app.engine.last_game
    _keep_ending(app)
    if not app.phones:  # Phones may play on meanwhile, and their boards have the memory.
        loading.put_away(app)
    catalog = app.catalog()
    decks = catalog.decks()
    examples = [name for name in _EXAMPLES.split() if name in decks]
    names = ["again"] * bool(engine.last_game) + catalog.built_in
    names += sorted(set(decks) - set(examples)) + [_FOLDER] * bool(examples)
    names += ["settings"] + ["back"] * bool(view)

    def describe(name: str) -> "Sequence[str]":
        if name in decks:
            return catalog.title(name), app.words.say("game.house")
        if name in ("again", "settings", _FOLDER):
            return app.words.texts("menu." + name.rstrip("/"))
        app.words.use(game=name if catalog.has_words(name) else "")
        return app.words.texts("game." + name)

    name, listed = None, names
    try:
        while True:
            name = yield choose(app, "game", listed, describe, choice=name)
            if name == _FOLDER:
                listed = examples + ["back"]
            elif name in (None, "back") and listed is not names:
                name, listed = _FOLDER, names
            elif name == "settings":
                from ui.menus import settings

                yield from settings.run(app, name)
            elif name not in (None, "back"):
                if (yield from _set_up(app, catalog, name)):
                    app.ending = app.ending if engine.last_game == last_game else None
                    return True
            elif view:
                return True
    finally:  # A look at other games takes the words, and perhaps the code, of the one in play.
        if engine.edition:
            app.words.use(game=engine.edition.base)
        elif view:
            loading.resume(app, loading.open_saved(app, catalog))


def _keep_ending(app: "App") -> None:
    page = app.page
    if page.prompt and page.prompt.kind == "over":
        until = app.engine.revision + _ENDING_KEPT
        app.ending = (until, page.title, page.headline, page.body, page.accent)


def _set_up(app: "App", catalog: "Any", name: str) -> "Menu":
    """It returns whether the game has begun."""
    is_again = name == "again"
    name = loading.last_name(app, catalog) if is_again else name
    edition = loading.open_edition(app, catalog, name)
    if not edition:
        return False
    if catalog.has_words(edition.base):
        loading.proofread(app, "games", edition.base)
    from ui.menus import options

    return (yield from options.run(app, edition, is_again))
