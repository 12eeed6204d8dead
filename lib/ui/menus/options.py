"""The seats and the options of a game that has been chosen, and its start."""

from core import starting
from core.options import value_of, with_value
from core.table import MOST_SEATS, UNITS
from ui.menus import choose, loading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.engine import Edition
    from ui.menus import App
    from ui.page import Menu, Page, PageMaker


def run(app: "App", edition: "Edition", again: bool) -> "Menu":
    """It returns whether the game has begun. The same game `again` asks nothing."""
    engine, fewest = app.engine, edition.game_class.FEWEST
    packed = starting.last_options(engine) if again else None
    seats, counts = max(fewest, engine.table.seats), list(range(max(2, fewest), MOST_SEATS + 1))

    def preview(page: "Page", count: int) -> None:
        page.trial, page.body = {"seats": count}, app.words.say("menu.seats", 1)
        page.lights.append(("choice", engine.table.order[:count]))

    def ask() -> "PageMaker":
        return choose(app, "seats", counts, lambda n: [str(n)], preview, choice=seats, icon="seats")

    while packed is None:
        if fewest > 1:
            seats = yield ask()
        if seats:
            packed = yield from _choose_options(app, edition)
        if not seats or packed is None and fewest == 1:
            return False
        options = edition.game_class.OPTIONS
        # A game for one asks for no seats, unless the table has just given it turns.
        is_open = fewest == 1 and packed and "turns" in dict(options)
        if is_open and value_of(options, packed or 0, "turns") == "on":
            choice = yield ask()
            seats, packed = choice or seats, packed if choice else None
    return loading.start(app, edition, seats, packed)


def _choose_options(app: "App", edition: "Edition") -> "Menu":
    """It returns the options in their packed form, or None for back.

    Like the unit, an option is kept from the moment it is changed, however the menu is left.
    """
    words, table, options = app.words, app.engine.table, edition.game_class.OPTIONS
    packed = starting.remembered_options(table, edition)
    keys = ["start", "intro"] + [option[0] for option in options]
    # Only a game of prompts has sections. Each has a bit above the options, which switches it off.
    sections = edition.sections() if hasattr(edition, "sections") else ()
    shift = 3 * len(options)
    keys += (
        ["sections"] * (len(sections) > 1)
        + ["unit"] * ("tally" in edition.game_class.STATE)
        + ["back"]
    )
    key: Any = None

    def describe(key: str) -> "Sequence[str]":
        if key in ("start", "intro"):
            return words.texts("menu." + key)
        if key == "sections":
            on = len(sections) - bin(packed >> shift).count("1")
            return words.say("menu.sections"), f"{on}/{len(sections)}"
        value = UNITS[table.unit] if key == "unit" else value_of(options, packed, key)
        return words.say("option." + key), texts(value, key)[0]

    def texts(value: object, name: str = "") -> "Sequence[str]":
        """What a value of this option, or of the chosen one, is called, and what it means."""
        name = name or key
        if words.has(f"value.{name}.{value}"):
            return words.texts(f"value.{name}.{value}")
        if isinstance(value, str):
            return words.texts("value." + value)
        return str(value), words.say("option." + name, 1)

    while True:
        key = yield choose(app, "options", keys, describe, choice=key)
        if key in (None, "back", "start"):
            return packed if key == "start" else None
        if key == "intro":
            from ui.menus import intro

            yield from intro.run(app, key, edition)
        elif key == "sections":
            from ui.menus.sections import switch

            packed = yield from switch(app, edition, packed, shift)
        elif key == "unit":
            from ui.menus.settings import choose_unit

            yield from choose_unit(app)
        else:
            values, now = list(dict(options)[key]), value_of(options, packed, key)
            numbers = sorted([value for value in values if isinstance(value, int)])
            values = [value for value in values if value not in numbers] + numbers
            title = words.say("option." + key)
            value = yield choose(app, key, values, texts, choice=now, title=title)
            if value is not None:
                packed = with_value(options, packed, key, value)
                starting.remember_options(table, edition, packed)
