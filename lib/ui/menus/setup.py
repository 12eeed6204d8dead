"""Choosing a game. With its seats and options, that is three presses if the defaults will do."""

import gc

from core.table import UNCHOSEN
from heap import ROOM_FOR_A_GAME, FreshHeapNeeded
from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.edition import Edition
    from ui.shell import Flow, Shell


def run(shell: "Shell", place: int = 0) -> "Flow":
    """Ends when a game has begun, or on going back to the one that was being played.

    With `place`, the box has just restarted to make room for that game, or for the list.
    """
    evening = shell.evening
    if evening.has_game:
        shell.room.for_games_list(evening.edition)
    try:
        return (yield from _choose(shell, place))
    finally:
        if evening.has_game:  # If it is the old one, a look at others has taken its words away.
            shell.words.use(game=evening.edition.base)


def _choose(shell: "Shell", place: int) -> "Flow":
    evening = shell.evening
    can_go_back = evening.has_game or bool(place and evening.last_game)
    name = None
    if 0 < place <= len(shell.catalog.names()):
        name = shell.catalog.names()[place - 1]
        if (yield from _set_up(shell, name, as_before=False)):
            return True
    while True:
        evening.table.setting_up = UNCHOSEN  # If the box restarts now, it comes back here.
        menu = _games_menu(shell, name, can_go_back)
        try:
            name = yield menu
        finally:
            evening.table.setting_up = 0
        if name in (None, "back"):
            if can_go_back:
                return True
        elif name == "settings":
            from ui.menus import settings

            yield from settings.run(shell)
        elif name == "again":
            from ui.menus import launch

            if (yield from _set_up(shell, launch.last_name(shell), as_before=True)):
                return True
        else:
            if _needs_fresh_heap(shell, name):
                evening.table.setting_up = 1 + shell.catalog.names().index(name)
                from ui.modes.interlude import Interlude

                yield Interlude(shell, menu.scene())
                raise FreshHeapNeeded
            if (yield from _set_up(shell, name, as_before=False)):
                return True


def _games_menu(shell: "Shell", cursor: "str | None", can_go_back: bool) -> Menu:
    decks, words = shell.catalog.decks(), shell.words

    def describe(name: str) -> "list[str]":
        if name in decks:
            from house.folder import title

            return [title(decks[name]) or name, words.say("game.house")]
        if name in ("again", "settings"):
            return words.texts("menu." + name)
        words.use(game=name if shell.catalog.has_words(name) else "")
        return words.texts("game." + name)

    choices = ["again"] if shell.evening.last_game else []
    choices += shell.catalog.built_in + sorted(decks) + ["settings"] + ["back"] * can_go_back
    return Menu(shell, "game", choices, describe, cursor=cursor)


def _needs_fresh_heap(shell: "Shell", name: str) -> bool:
    """An RP2040 cannot hold a second game, so it saves the first and starts again without it."""
    if not shell.evening.has_game or _is_being_played(shell, name):
        return False
    gc.collect()
    return shell.parts.system.free_bytes < ROOM_FOR_A_GAME


def _is_being_played(shell: "Shell", name: str) -> bool:
    return shell.evening.has_game and shell.evening.edition.name == name


def _set_up(shell: "Shell", name: str, as_before: bool) -> "Flow":
    if _is_being_played(shell, name):
        edition: Edition | None = shell.evening.edition
    else:
        from ui.menus import launch

        edition = launch.open_edition(shell, name)
    if not edition:
        return False
    from ui.menus import seats

    return (yield from seats.run(shell, edition, as_before))
