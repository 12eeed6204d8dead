"""Starting a game or an evening, and remembering the options that the table chose."""

from engine.play import Play
from engine.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.game import Choice, Game, Options
    from engine.table import Table


def carry_over(last: Play) -> Play:
    """A blank play record with the evening's tally in it."""
    play = Play()
    play.tally, play.points = list(last.tally), list(last.points)
    play.recent, play.period = bytearray(last.recent), last.period
    return play


def begin(game: "Game", seed: bytes) -> None:
    table, play = game.table, game.play
    play.seed = bytearray(seed)
    table.counted = 0
    play.turn = play.actor = table.present[0]
    play.steps = game.start()


def new_evening(table: "Table") -> Play:
    """Forget the people and their tally. The language, the aim and the options stay."""
    table.order = list(range(MOST_SEATS))
    table.status = [0] * MOST_SEATS
    table.nudges = [0] * MOST_SEATS
    table.histogram = [0] * 6
    table.minutes = table.limit = 0
    return Play()


def value_of(options: "Options", packed: int, index: int) -> "Choice":
    values = options[index][1]
    return values[(packed >> 3 * index & 7) % len(values)]


def with_value(options: "Options", packed: int, index: int, value: "Choice") -> int:
    return packed & ~(7 << 3 * index) | list(options[index][1]).index(value) << 3 * index


def recall(table: "Table", key: int) -> int:
    """The options last played with, by the short fingerprint of the built-in game."""
    games = table.remembered_games
    return table.remembered_options[games.index(key)] if key in games else 0


def remember(table: "Table", key: int, options: int) -> None:
    """Keep the six most recent choices that are not all defaults."""
    games, choices = table.remembered_games, table.remembered_options
    if key in games or options:
        stale = games.index(key) if key in games else -1
        del games[stale], choices[stale]
        games.insert(0, key)
        choices.insert(0, options)
