"""Switching the sections of a list off and on, before its game starts."""

from core import starting
from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.menus import App
    from ui.page import Menu


def switch(app: "App", edition: "Any", packed: int, shift: int) -> "Menu":
    """It returns the packed options, in which the sections' bits begin at `shift`."""
    words, sections = app.words, edition.sections()
    choices, number = list(range(1, len(sections) + 1)), None

    def describe(number: int) -> "tuple[str, str]":
        is_off = packed >> shift + number - 1 & 1
        is_last = not is_off and bin(packed >> shift).count("1") == len(sections) - 1
        state = words.say("switched", 2 if is_last else is_off)
        return edition.own_title(sections[number - 1][0], words), state

    while True:
        number = yield choose(app, "sections", choices + ["back"], describe, choice=number)
        if number in (None, "back"):
            return packed
        changed = packed ^ 1 << shift + number - 1
        if changed >> shift != (1 << len(sections)) - 1:
            packed = changed
            starting.remember_options(app.engine.table, edition, packed)
