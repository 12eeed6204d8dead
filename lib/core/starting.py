"""Beginning a game, putting it away, and taking up a saved one. Play itself needs none of this."""

from micropython import const

from core.engine import TABLE
from core.play import Play
from core.prompt import Prompt
from core.table import FORMAT, MOST_SEATS, PARTIAL, Table, fingerprint, short_fingerprint

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.engine import Edition, Engine
    from core.game import Game

_SEED_BYTES = const(16)
_NO_STEPS = const(b"\0")


def start(engine: "Engine", edition: "Edition", seats: int, options: int) -> None:
    """Put a new game on the table. The tally carries over."""
    is_first = not engine.last_game
    drop_game(engine)
    table, play = engine.table, engine.play
    if seats != table.seats:
        from core import seating

        seating.resize(table, seats)
    remember_options(table, edition, options)
    play.game, play.edition, play.options = fingerprint(edition.name), edition.mark, options
    play.seed = bytearray(engine.entropy(_SEED_BYTES))
    play.turn = play.actor = table.present[0]
    table.counted = table.cursor = table.last_topic_at = 0
    game = edition.make(table, play)
    game.sha256 = engine.sha256  # Its start may already use chance.
    game.waiting = game.start()
    _begin(engine, edition, game)
    engine.first_word = engine.prompt.word if is_first else ""


def load(engine: "Engine", saved: bytes) -> None:
    """Take the records from a save. Raises ValueError if this firmware cannot read it."""
    from core.restoring import unpack_record

    table, play = Table(), Play()
    steps = unpack_record(play, unpack_record(table, saved))
    if table.format != FORMAT or not steps:
        raise ValueError("not a save in a known format")
    drop_game(engine)
    engine.table, engine.play, engine.saved_steps = table, play, steps


def put_away(engine: "Engine") -> None:
    """Turn the game on the table back into bytes, so that its code can be dropped.

    `resume` brings it back with the same prompt, revision and undo history.
    """
    if engine.view:
        engine.saved_steps = engine.packed_steps()
        engine.keeps_prompt = True
        release(engine)


def can_resume(engine: "Engine", edition: "Edition") -> bool:
    """False if the game's house-rule file has changed since the game began."""
    return engine.play.edition == edition.mark


def resume(engine: "Engine", edition: "Edition") -> None:
    """Take up a game that was loaded or put away. Raises ValueError if its steps are broken."""
    from core.restoring import restore_steps

    game = edition.make(engine.table, engine.play)
    restore_steps(game, engine.saved_steps)
    _begin(engine, edition, game)


def drop_game(engine: "Engine") -> None:
    """Forget the game, and keep only the tally."""
    release(engine)
    last, play = engine.play, Play()
    play.tally, play.halves, play.glasses = last.tally, last.halves, last.glasses
    play.points, play.recent, play.period = last.points, last.recent, last.period
    engine.play, engine.saved_steps = play, _NO_STEPS
    engine.keeps_prompt, engine.first_word = False, ""
    engine.history.clear()


def start_afresh(engine: "Engine") -> None:
    """Forget the people and their tally. The language, the aim and the options stay."""
    table = engine.table
    table.order = list(range(MOST_SEATS))
    table.status, table.nudges = bytearray(MOST_SEATS), bytearray(MOST_SEATS)
    table.histogram = [0] * 6
    table.minutes = table.limit = 0
    table.asking &= ~PARTIAL
    engine.play = Play()
    drop_game(engine)


def last_options(engine: "Engine") -> int:
    return engine.play.options


def remembered_options(table: Table, edition: "Edition") -> int:
    games, key = table.remembered_games, short_fingerprint(edition.base)
    return table.remembered_options[games.index(key)] if key in games else 0


def remember_options(table: Table, edition: "Edition", options: int) -> None:
    """Keep the six most recent choices that are not all defaults."""
    key = short_fingerprint(edition.base)
    if edition.name != edition.base:  # The higher bits are for the sections of this list alone.
        options &= (1 << 3 * len(edition.game_class.OPTIONS)) - 1
    games, choices = table.remembered_games, table.remembered_options
    if key in games or options:
        stale = games.index(key) if key in games else -1
        del games[stale], choices[stale]
        games.insert(0, key)
        choices.insert(0, options)


def release(engine: "Engine") -> None:
    # On the board, `del` leaves the old value in its slot, where it would keep the game alive.
    engine.edition = engine.view = engine.game = None  # type: ignore[assignment]


def _begin(engine: "Engine", edition: "Edition", game: "Game") -> None:
    game.typed_names = engine.typed_names
    game.sha256 = engine.sha256
    engine.game = game
    if not engine.keeps_prompt:
        # Revisions go on counting, so that no answer meant for the last game lands in this one.
        if engine.games_started:
            engine.revision += 1
        engine.prompt = engine.main_prompt = Prompt("show", "ready")
        engine.advance()
        engine.prompt.repeat = False
    engine.keeps_prompt = False
    engine.games_started += 1
    engine.edition, engine.view = edition, engine.view_for(TABLE)
