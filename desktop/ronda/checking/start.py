"""Whether a game can start with these seats and options, by the firmware's own declarations."""

from collections.abc import Mapping
from pathlib import Path

from ronda.checking.unported import ADVICE, unported_games
from ronda.errors import RondaError
from ronda.offboard import importer


def check_start(folder: Path | None, game: str, seats: int, options: Mapping[str, str]) -> None:
    """Raises RondaError. A fault inside a house-rule file is left for the box to show."""
    for path in unported_games(folder) if folder else ():
        if path.lower() == f"games/{game.lower()}.py":
            raise RondaError(f"{path}: {ADVICE}")
    load = importer(folder)
    catalog = load("box.catalog").Catalog()
    names = {name.lower(): name for name in catalog.names()}
    if game.lower() not in names:
        raise RondaError(f"there is no game {game!r}: use one of {', '.join(names.values())}")
    try:
        game_class = catalog.open(names[game.lower()]).game_class
    except load("whole_files").DeckError:
        return
    table = load("core.table")
    fewest = max(load("core.offers").FEWEST_SEATS, game_class.FEWEST)
    if not fewest <= seats <= table.MOST_SEATS:
        raise RondaError(f"{game} needs {fewest} to {table.MOST_SEATS} seats, not {seats}")
    known = dict(game_class.OPTIONS) | {"unit": table.UNITS}
    for key in load("ui.menus.opening").read_options(game_class.OPTIONS, dict(options))[1]:
        if key not in known:
            raise RondaError(f"{game} has no option {key!r}: use {', '.join(known)}")
        values = ", ".join(sorted(map(str, known[key])))
        raise RondaError(f"{key} cannot be {options[key]!r}: use one of {values}")
