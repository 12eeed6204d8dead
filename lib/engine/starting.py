"""Starting a game or an evening, and the options that the table chose."""

from core import options as packed_options
from core import starting
from core.evening import Evening
from core.game import Game
from core.table import Table
from engine.play import Play
from engine.session import take_over

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.options import Options, Value


def carry_over(last: Play) -> Play:
    evening = _evening(Table())
    evening._play.unpack(last.record.pack())
    starting.drop_game(evening)
    return Play(Game(evening.table, evening._play))


def begin(game: "Any", seed: bytes) -> None:
    game, play = take_over(game)
    play.seed, game.table.counted = bytearray(seed), 0
    play.turn = play.actor = game.table.present[0]
    game.waiting = game.start()


def new_evening(table: "Table") -> Play:
    starting.start_afresh(_evening(table))
    return Play()


def value_of(options: "Options", packed: int, index: int) -> "Value":
    return packed_options.value_of(options, packed, options[index][0])


def with_value(options: "Options", packed: int, index: int, value: "Value") -> int:
    return packed_options.with_value(options, packed, options[index][0], value)


def recall(table: "Table", key: int) -> int:
    return dict(zip(table.remembered_games, table.remembered_options)).get(key, 0)


def remember(table: "Table", key: int, options: int) -> None:
    """Keep the most recent choices that are not all defaults, the latest first."""
    kept = list(zip(table.remembered_games, table.remembered_options))
    if options or key in table.remembered_games:
        kept = ([(key, options)] + [pair for pair in kept if pair[0] != key])[: len(kept)]
    table.remembered_games = [game for game, _ in kept]
    table.remembered_options = [choice for _, choice in kept]


def _evening(table: "Table") -> Evening:
    """One that starts no game, and so needs no chance."""
    evening = Evening(table.seats, bytes, bytes)
    evening.table = table
    return evening
