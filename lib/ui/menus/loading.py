"""Bringing a game or a file of words in from the drive, with a notice for whatever is wrong."""

from micropython import const

import heap
from core.table import fingerprint, short_fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.engine import Edition
    from ui.menus import App

_SPARE_NAMES = const(220)


def put_away(app: "App") -> None:
    """Turn the last game back into bytes and drop its code. A small heap has no room for two."""
    from core import starting

    starting.put_away(app.engine)
    heap.drop(b"game")


def open_edition(app: "App", catalog: "Any", name: str) -> "Edition | None":
    engine, catalog.typed_names = app.engine, app.settings.names
    if not (engine.edition and engine.last_game == fingerprint(name)):
        put_away(app)
    if not engine.games_started and name not in catalog.built_in:
        # The board's table of names takes 7.7 KB in one piece at its 1,261st, which every deck
        # passes. Beside the parser no such gap may be left, so these names make it grow first.
        for number in range(_SPARE_NAMES):
            hasattr(app, str(number))
    try:
        edition: Edition = engine.edition or catalog.open(name)
    except (Exception, SystemExit) as error:
        if hasattr(error, "worded"):  # It is a DeckError, whose module most games never load.
            app.notify("deck", error.worded(app.words.say))
        else:
            from ui.menus import broken

            broken.notify(app, error, name if name in catalog.built_in else "")
        return None
    app.words.use(game=edition.base)
    return edition


def start(app: "App", edition: "Edition", seats: int, options: int) -> bool:
    """It returns False after a notice that the game fails. The evening is then as it was."""
    from core import starting

    saved = app.engine.pack()
    try:
        starting.start(app.engine, edition, seats, options)
    except Exception as error:
        from ui.menus import broken

        broken.notify(app, error, edition.base)
        starting.load(app.engine, saved)
        return False
    return True


def last_name(app: "App", catalog: "Any") -> str:
    """The name of the game that was played last, or "" if it is no longer on the drive."""
    # House rules are listed only if need be, as that loads more code.
    last, names = app.engine.last_game, catalog.built_in
    for name in names if last in map(fingerprint, names) else catalog.decks():
        if fingerprint(name) == last:
            return str(name)
    return ""


def open_saved(app: "App", catalog: "Any") -> "Edition | None":
    """The game that was played last. It is None after a notice of why it cannot go on."""
    name = last_name(app, catalog)
    edition = open_edition(app, catalog, name) if name else None
    from core import starting

    if edition and starting.can_resume(app.engine, edition):
        return edition
    app.notify("deck_changed" if name else "game_gone", name)
    starting.drop_game(app.engine)
    return None


def resume(app: "App", edition: "Edition | None") -> None:
    from core import starting

    try:
        if edition:
            starting.resume(app.engine, edition)
    except ValueError:
        app.notify("save_unreadable")
        starting.drop_game(app.engine)


def use(app: "App", folder: str, code: str) -> None:
    """Change to the language that the table has chosen, and keep that choice."""
    table = app.engine.table
    table.language = fingerprint(code)
    table.language_setting = short_fingerprint(app.settings.language or "")
    app.words.use(code)
    proofread(app, folder, code)


def proofread(app: "App", folder: str, name: str) -> None:
    """Show the first fault in a file of words, on the serial console too."""
    from ui.word_files import needs_proofreading

    path = f"{folder}/{name}.txt"
    if needs_proofreading(path):
        from ui.proofreader import first_fault

        fault = first_fault(path, app.parts.feed_watchdog)
        if fault:
            message = fault.worded(app.words.say)
            print(message)
            app.notify("deck", message)
