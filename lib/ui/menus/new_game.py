"""Choosing a game, its seats and its options. That is three presses if the defaults will do."""

from micropython import const

from core.table import MOST_SEATS, UNITS
from ui.menus import choose, loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.engine import Edition
    from ui.menus import App
    from ui.page import Menu, Page, PageMaker

# The last game's final page can be called back for this many revisions of the next. That is more
# than a mashed GO and its undoing take.
_ENDING_KEPT = const(32)


def run(app: "App", entry: str) -> "Menu":
    """It ends when a game has begun, or on going back to the one that was being played."""
    engine, view, last_game = app.engine, app.view, app.engine.last_game
    _keep_ending(app)
    if not app.phones:  # Phones may play on meanwhile, and their boards have the memory.
        loading.put_away(app)
    catalog = app.catalog()
    decks = catalog.decks()
    names = ["again"] * bool(engine.last_game) + catalog.built_in + sorted(decks)
    names += ["settings"] + ["back"] * bool(view)

    def describe(name: str) -> "Sequence[str]":
        if name in decks:
            return catalog.title(name), app.words.say("game.house")
        if name in ("again", "settings"):
            return app.words.texts("menu." + name)
        app.words.use(game=name if catalog.has_words(name) else "")
        return app.words.texts("game." + name)

    name = None
    try:
        while True:
            name = yield choose(app, "game", names, describe, choice=name)
            if name == "settings":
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
    engine, is_again = app.engine, name == "again"
    name = loading.last_name(app, catalog) if is_again else name
    edition = loading.open_edition(app, catalog, name)
    if not edition:
        return False
    from core import starting

    packed = starting.last_options(engine) if is_again else None
    if catalog.has_words(edition.base):
        loading.proofread(app, "games", edition.base)
    fewest = edition.game_class.FEWEST
    seats = max(fewest, engine.table.seats)
    while packed is None:
        if fewest > 1:
            seats = yield from _choose_seats(app, fewest, seats)
        if seats:
            packed = yield from _choose_options(app, edition)
        if not seats or packed is None and fewest == 1:
            return False
    starting.start(engine, edition, seats, packed)
    return True


def _choose_seats(app: "App", fewest: int, seats: int) -> "Menu":
    def preview(page: "Page", count: int) -> None:
        page.trial, page.body = {"seats": count}, app.words.say("menu.seats", 1)
        page.lights.append(("choice", app.engine.table.order[:count]))

    counts = list(range(fewest, MOST_SEATS + 1))
    return (
        yield choose(app, "seats", counts, lambda n: [str(n)], preview, choice=seats, icon="seats")
    )


def _choose_options(app: "App", edition: "Edition") -> "Menu":
    """It returns the options in their packed form, or None for back. Either way they are kept."""
    from core import starting
    from core.options import value_of, with_value

    words, table, options = app.words, app.engine.table, edition.game_class.OPTIONS
    packed = starting.remembered_options(table, edition)
    keys = ["start", "intro"] + [option[0] for option in options]
    keys += ["unit"] * ("tally" in edition.game_class.STATE) + ["back"]

    def describe(key: str) -> "Sequence[str]":
        if key in ("start", "intro"):
            return words.texts("menu." + key)
        value = UNITS[table.unit] if key == "unit" else value_of(options, packed, key)
        return words.say("option." + key), _texts(app, key, value)[0]

    key: Any = None
    while True:
        key = yield choose(app, "options", keys, describe, choice=key)
        if key in (None, "back", "start"):
            starting.remember_options(table, edition, packed)
            return packed if key == "start" else None
        if key == "intro":
            from ui.menus.information import how_to_play

            yield from how_to_play(app, edition)
        elif key == "unit":
            from ui.menus.settings import choose_unit

            yield from choose_unit(app)
        else:
            values = list(dict(options)[key])
            value = yield _values_page(app, key, values, value_of(options, packed, key))
            if value is not None:
                packed = with_value(options, packed, key, value)


def _values_page(app: "App", key: str, values: "list[Any]", now: object) -> "PageMaker":
    values, title = (
        sorted(values) if isinstance(now, int) else values,
        app.words.say("option." + key),
    )
    return choose(app, key, values, lambda value: _texts(app, key, value), choice=now, title=title)


def _texts(app: "App", key: str, value: object) -> "Sequence[str]":
    """What an option's value is called, and what it means."""
    if isinstance(value, str):
        return app.words.texts("value." + value)
    return str(value), app.words.say("option." + key, 1)
