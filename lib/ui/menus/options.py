"""One menu for the options of every game, made from what the game declares."""

from engine.starting import value_of, with_value
from ui.menus import Menu
from ui.naming import UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ui.app import App, Flow


def run(app: "App", rules: "Any", packed: int) -> "Flow":
    """Returns the options in their packed form, or None for back."""
    options = rules.game_class.OPTIONS
    keys = [key for key, _ in options]
    choices = ["start", "intro"] + keys + (["unit"] if "tally" in rules.game_class.STATE else [])

    def describe(key: str) -> "Sequence[str]":
        if key in ("start", "intro"):
            return app.words.texts("menu." + key)
        value = (
            UNITS[app.table.unit] if key == "unit" else value_of(options, packed, keys.index(key))
        )
        return app.words.say("option." + key), value_texts(app, key, value)[0]

    key = "start"
    while True:
        key = yield Menu(app, "options", choices + ["back"], describe, cursor=key)
        if key in (None, "back", "start"):
            return packed if key == "start" else None
        if key == "intro":
            yield from app.submenu("intro", rules)
        elif key == "unit":
            yield from choose_unit(app)
        else:
            index = keys.index(key)
            value = yield value_menu(app, key, options[index][1], value_of(options, packed, index))
            if value is not None:
                packed = with_value(options, packed, index, value)


def choose_unit(app: "App") -> "Flow":
    unit = yield value_menu(app, "unit", UNITS, UNITS[app.table.unit])
    if unit:
        app.table.unit, app.changed = UNITS.index(unit), True


def value_menu(app: "App", key: str, values: "Sequence[Any]", now: "Any") -> Menu:
    choices = sorted(values) if isinstance(now, int) else list(values)
    title = app.words.say("option." + key)
    return Menu(
        app, key, choices, lambda value: value_texts(app, key, value), cursor=now, title=title
    )


def value_texts(app: "App", key: str, value: "Any") -> "Sequence[str]":
    if isinstance(value, str):
        return app.words.texts("value." + value)
    return str(value), app.words.say("option." + key, 1)
