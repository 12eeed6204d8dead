"""Putting a game on the table: a new one, the saved one, or the one that settings.toml names."""

from engine import starting
from engine.game import Game
from engine.loading import borrow, load
from engine.save import fingerprint, short_fingerprint
from engine.steps import Served
from ui.naming import UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ui.app import App


def open_rules(app: "App", name: str) -> "Any":
    """A game's rules, or None after a notice of what is wrong with its file."""
    try:
        return app.catalog.open(name)
    except load("house").DeckError as fault:  # looked up only if something was raised
        cause = app.words.say("deck." + fault.cause, detail=fault.detail)
        place = app.words.say("deck", bool(fault.line), file=fault.path, n=fault.line)
        app.notify("deck", place + " " + cause)
        return None


def start(app: "App", rules: "Any", seats: int, options: int) -> None:
    waiting = app.play.steps
    if waiting and waiting[0].kind is Served:  # A drink that was up has been drunk.
        load("engine.drinks").leave(Game(app.table, app.play), waiting[0], None)
    table, play = app.table, starting.carry_over(app.play)
    if seats != table.seats:
        with borrow("engine.seating") as seating:
            seating.resize(table, play, seats)
    play.game, play.options = fingerprint(rules.name), options
    play.edition = rules.deck.edition if rules.deck else 0
    starting.remember(table, short_fingerprint(rules.base), options)
    game = rules.make(table, play)
    starting.begin(game, app.parts.entropy(16))
    _sit_down(app, rules, game)
    app.changed = True


def saved_name(app: "App") -> str:
    """The name of the game in the play record, or "" if it is no longer on the drive."""
    return _find(app, lambda name: fingerprint(name) == app.play.game)


def _find(app: "App", is_wanted: "Callable[[str], bool]") -> str:
    # The house rules are listed only if need be, as that loads more code.
    found = list(filter(is_wanted, app.catalog.built_in)) or filter(is_wanted, app.catalog.decks())
    return str((list(found) + [""])[0])


def resume(app: "App", name: str) -> bool:
    rules = open_rules(app, name) if name else None
    if rules and app.play.edition == (rules.deck.edition if rules.deck else 0):
        _sit_down(app, rules, rules.make(app.table, app.play))
        prompt = app.session.prompt
        prompt.repeat = False
        if 0 < app.table.cursor <= len(prompt.choices):
            prompt.cursor = prompt.choices[app.table.cursor - 1]
        return True
    app.notify("deck_changed" if name else "game_gone", name)
    app.play = starting.carry_over(app.play)
    app.changed = True
    return False


def take_back_up(app: "App") -> bool:
    """Go back to the game that was put aside for the list of games, unless its file has changed."""
    history, app.put_aside = app.put_aside, None
    if not resume(app, saved_name(app)):
        return False
    app.session.history = history
    app.session.prompt.repeat = True
    return True


def new_evening(app: "App") -> None:
    app.play, app.session, app.changed = starting.new_evening(app.table), None, True


def start_from_settings(app: "App") -> None:
    settings = app.settings
    name = _find(app, lambda name: name.lower() == settings.game)
    if not name:
        app.notify("bad_setting", "RONDA_GAME = " + settings.game)
        return
    rules = open_rules(app, name)
    if not rules:
        return
    options, faults = read_options(rules.game_class, settings.options)
    for key in faults:
        app.notify("bad_setting", f"RONDA_OPTIONS = {key}={settings.options[key]}")
    if settings.options.get("unit") in UNITS:
        app.table.unit = UNITS.index(settings.options["unit"])
    start(app, rules, max(settings.seats, rules.game_class.FEWEST), options)


def read_options(game_class: "Any", typed: "dict[str, str]") -> "tuple[int, list[str]]":
    """Options as typed, in their packed form, and the keys that make no sense for this game."""
    packed = 0
    faults = [key for key, value in typed.items() if key != "unit" or value not in UNITS]
    for index, (key, values) in enumerate(game_class.OPTIONS):
        for value in values:
            if str(value) == typed.get(key):
                packed = starting.with_value(game_class.OPTIONS, packed, index, value)
                faults.remove(key)
    return packed, sorted(faults)


def _sit_down(app: "App", rules: "Any", game: "Any") -> None:
    # Imported here, so that the first menu is up before the engine has to be compiled.
    from engine.session import Session

    app.rules, app.play, app.put_aside = rules, game.play, None
    app.session = Session(game, app.parts.sha256)
