"""Putting a game on the table: the saved one, or the one that settings.toml names."""

from core import starting
from core.actions import SET_UNIT
from core.options import with_value
from core.record import fingerprint
from core.table import UNITS
from house import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.edition import Edition
    from core.options import Options
    from ui.shell import Shell


def open_edition(shell: "Shell", name: str) -> "Edition | None":
    """None after a notice of what is wrong with its file."""
    try:
        edition = shell.catalog.open(name)
    except DeckError as fault:
        shell.notify("deck", fault.worded(shell.words.say))
        return None
    shell.words.use(game=edition.base)
    return edition


def last_name(shell: "Shell") -> str:
    """The name of the game that was played last, or "" if it is no longer on the drive."""
    return _find(shell, lambda name: fingerprint(name) == shell.evening.last_game)


def _find(shell: "Shell", is_wanted: "Callable[[str], bool]") -> str:
    # The house rules are listed only if need be, as that loads more code.
    found = list(filter(is_wanted, shell.catalog.built_in))
    return (found or list(filter(is_wanted, shell.catalog.decks())) or [""])[0]


def open_saved(shell: "Shell", name: str) -> "Edition | None":
    """None after a notice of why the saved game cannot go on."""
    edition = open_edition(shell, name) if name else None
    if edition and starting.can_resume(shell.evening, edition):
        return edition
    shell.notify("deck_changed" if name else "game_gone", name)
    starting.drop_game(shell.evening)
    return None


def resume(shell: "Shell", edition: "Edition | None") -> None:
    try:
        if edition:
            starting.resume(shell.evening, edition)
    except ValueError:
        shell.notify("save_unreadable")
        starting.drop_game(shell.evening)


def start_from_settings(shell: "Shell") -> None:
    settings = shell.settings
    name = _find(shell, lambda name: name.lower() == settings.game)
    if not name:
        shell.notify("bad_setting", f"RONDA_GAME = {settings.game}")
        return
    edition = open_edition(shell, name)
    if not edition:
        return
    options, faults = read_options(edition.game_class.OPTIONS, settings.options)
    for key in faults:
        shell.notify("bad_setting", f"RONDA_OPTIONS = {key}={settings.options[key]}")
    if settings.options.get("unit") in UNITS:
        shell.evening.act((SET_UNIT, UNITS.index(settings.options["unit"])))
    starting.start(shell.evening, edition, max(settings.seats, edition.game_class.FEWEST), options)


def read_options(options: "Options", typed: "dict[str, str]") -> "tuple[int, list[str]]":
    """Options as typed, in their packed form, and the keys that make no sense for this game."""
    packed = 0
    faults = [key for key, value in typed.items() if key != "unit" or value not in UNITS]
    for key, values in options:
        for value in values:
            if str(value) == typed.get(key):
                packed = with_value(options, packed, key, value)
                faults.remove(key)
    return packed, sorted(faults)
