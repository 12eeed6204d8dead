"""One menu for the options of every game, made from what the game declares."""

from core import starting
from core.actions import SET_UNIT
from core.options import value_of, with_value
from core.table import UNITS
from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.edition import Edition
    from ui.shell import Flow, Shell


def run(shell: "Shell", edition: "Edition", packed: int) -> "Flow":
    """Returns the options in their packed form, or None for back. Either way they are kept."""
    options = edition.game_class.OPTIONS
    keys = [key for key, _ in options]
    choices = ["start", "intro"] + keys + (["unit"] if "tally" in edition.game_class.STATE else [])

    def describe(key: str) -> "Sequence[str]":
        if key in ("start", "intro"):
            return shell.words.texts("menu." + key)
        value = UNITS[shell.evening.table.unit] if key == "unit" else value_of(options, packed, key)
        return shell.words.say("option." + key), value_texts(shell, key, value)[0]

    key = "start"
    while True:
        key = yield Menu(shell, "options", choices + ["back"], describe, cursor=key)
        if key in (None, "back", "start"):
            starting.remember_options(shell.evening.table, edition, packed)
            return packed if key == "start" else None
        if key == "intro":
            from ui.menus import intro

            yield from intro.run(shell, edition)
        elif key == "unit":
            yield from choose_unit(shell)
        else:
            value = yield value_menu(shell, key, dict(options)[key], value_of(options, packed, key))
            if value is not None:
                packed = with_value(options, packed, key, value)


def choose_unit(shell: "Shell") -> "Flow":
    unit = yield value_menu(shell, "unit", UNITS, UNITS[shell.evening.table.unit])
    if unit:
        shell.evening.act((SET_UNIT, UNITS.index(unit)))


def value_menu(shell: "Shell", key: str, values: "Sequence[Any]", now: "Any") -> Menu:
    choices = sorted(values) if isinstance(now, int) else list(values)
    title = shell.words.say("option." + key)
    return Menu(
        shell, key, choices, lambda value: value_texts(shell, key, value), cursor=now, title=title
    )


def value_texts(shell: "Shell", key: str, value: "Any") -> "Sequence[str]":
    if isinstance(value, str):
        return shell.words.texts("value." + value)
    return str(value), shell.words.say("option." + key, 1)
