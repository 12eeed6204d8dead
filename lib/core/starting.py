"""Beginning a game, or taking up a saved one. Only menus need it, so it is not kept in play."""

from micropython import const

from core.play import Play
from core.record import fingerprint, short_fingerprint
from core.table import FORMAT, MOST_SEATS, Table
from heap import unload

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.edition import Edition
    from core.evening import Evening
    from core.game import Game

_SEED_BYTES = const(16)
_NO_STEPS = const(b"\0")


def start(evening: "Evening", edition: "Edition", seats: int, options: int) -> None:
    # Revisions go on counting, so that no answer meant for the last game lands in this one.
    revision = evening.referee.revision + 1 if evening.has_game else 0
    evening.is_first_game, evening.is_midway = not evening.last_game, True
    drop_game(evening)
    table, play = evening.table, evening._play
    if seats != table.seats:
        from core.seating import resize

        resize(table, seats)
    remember_options(table, edition, options)
    play.game, play.edition, play.options = fingerprint(edition.name), edition.mark, options
    play.seed = bytearray(evening._entropy(_SEED_BYTES))
    play.turn = play.actor = table.present[0]
    table.counted = table.cursor = table.last_topic_at = 0
    game = edition.make(table, play)
    game.waiting = game.start()
    _sit_down(evening, edition, game, revision)
    evening.is_midway = False


def load(evening: "Evening", saved: bytes) -> None:
    """Raises ValueError for a save that this firmware cannot read."""
    table, play = Table(), Play()
    steps = play.unpack(table.unpack(saved))
    if table.format != FORMAT or not steps:
        raise ValueError("not a save in a known format")
    evening.table, evening._play, evening._saved_steps = table, play, steps


def can_resume(evening: "Evening", edition: "Edition") -> bool:
    """False if its house-rule file has changed since."""
    return evening._play.edition == edition.mark


def resume(evening: "Evening", edition: "Edition") -> None:
    """Raises ValueError if the saved steps cannot be read."""
    from core import unpacking

    unload(unpacking)
    game = edition.make(evening.table, evening._play)
    game.waiting = unpacking.unpack_steps(evening._saved_steps)
    _sit_down(evening, edition, game, 0)


def drop_game(evening: "Evening") -> None:
    """Keep only the tally."""
    last, play = evening._play, Play()
    play.tally, play.halves, play.glasses = last.tally, last.halves, last.glasses
    play.points = last.points
    play.recent, play.period = last.recent, last.period
    evening._play, evening._saved_steps = play, _NO_STEPS
    evening.has_game = False


def start_afresh(evening: "Evening") -> None:
    """Forget the people and their tally. The language, the aim and the options stay."""
    table = evening.table
    table.order = list(range(MOST_SEATS))
    table.status = [0] * MOST_SEATS
    table.nudges = [0] * MOST_SEATS
    table.histogram = [0] * 6
    table.minutes = table.limit = 0
    evening._play = Play()
    drop_game(evening)


def last_options(evening: "Evening") -> int:
    return evening._play.options


def remembered_options(table: Table, edition: "Edition") -> int:
    games, key = table.remembered_games, short_fingerprint(edition.base)
    return table.remembered_options[games.index(key)] if key in games else 0


def remember_options(table: Table, edition: "Edition", options: int) -> None:
    """Keep the six most recent choices that are not all defaults."""
    key = short_fingerprint(edition.base)
    games, choices = table.remembered_games, table.remembered_options
    if key in games or options:
        stale = games.index(key) if key in games else -1
        del games[stale], choices[stale]
        games.insert(0, key)
        choices.insert(0, options)


def _sit_down(evening: "Evening", edition: "Edition", game: "Game", revision: int) -> None:
    # Imported here, so that the first menu does not wait for the engine.
    from core.referee import Referee

    evening.referee = Referee(game, evening._sha256, revision)
    evening.edition, evening.view, evening.has_game = edition, evening.referee.view(), True
