"""The table menu: hold right at any prompt, and come back to exactly where the game was."""

from core.actions import CALL, TABLE
from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.screen import Scene
    from ui.shell import Flow, Shell

_RACE_CARDS = ("camera", "nose")
_ALWAYS = ["people", "aim", "tally", "histogram", "intro", "language", "settings", "new_game"]


def run(shell: "Shell", choice: str, long_scene: "Scene | None") -> "Flow":
    """It opens at `choice`. A scene of several pages can be read from here."""
    view, words = shell.evening.view, shell.words
    cards = [card for card in view.held if card[1] in view.present and not view.paused]
    powers = [power for power in _RACE_CARDS if any(card[2] == power for card in cards)]
    calls = _calls(shell)
    # What the box is most often told lies on both sides of where the menu opens.
    quick = powers + calls
    choices = ["back"] + list(quick)[::2] + ["help"] + ["read"] * bool(long_scene) + ["roles"]
    choices += ["enter"] * ("tally" in view.state and not view.paused) + ["cards"] * bool(cards)
    choices += _ALWAYS[:-1] + ["phones"] * bool(shell.phones) + _ALWAYS[-1:]
    choices += list(reversed(list(quick)[1::2]))

    def describe(key: str) -> "Sequence[str]":
        if key == "phones" and shell.phones:
            return shell.phones.entry()
        return words.texts(("call." if key in quick else "menu.") + key)

    while True:
        choice = yield Menu(shell, "table", choices, describe, cursor=choice)
        if choice in calls:
            shell.evening.act((CALL, choice))
            return
        if choice == "read" and long_scene:
            from ui.modes.reader import Reader

            yield Reader(shell, long_scene)
        elif choice in (None, "back") or (yield from _open(shell, choice)):
            return


def _calls(shell: "Shell") -> "list[str]":
    """Asking the referee loads its code for asides, so it is asked only if there can be any."""
    evening = shell.evening
    if not (evening.view.roles or evening.view.rule or evening.edition.game_class.CALLS):
        return []
    return [word for _, word in evening.referee.offers(TABLE, CALL) if word != "fetch"]


def _open(shell: "Shell", choice: str) -> "Flow":
    from ui.menus.entries import open_entry

    return open_entry(shell, choice)
