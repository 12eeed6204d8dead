"""Lists in which nothing comes twice: prompts, topics and rules, of any length up to 65,535.

No order is stored. The table record has one key, and a place in each of the lists that were used
last. Undo never touches it, and it outlasts the game.
"""

from core.game import take

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Game
    from core.table import Table

# A list is known by a byte. These are the box's own suggestions.
TOPICS, RULES = 1, 2
SUGGESTIONS = 32  # Each language suggests this many king's rules.
OWN_RULE, FIRST_SUGGESTED_RULE = 1, 2  # The play record has the king's rule as such a number.


def list_for(mark: int) -> int:
    """The byte for any other list, from a fingerprint of it."""
    return 3 + mark % 253


def item_at(key: int, count: int, place: int) -> int:
    """What stands at a place when `range(count)` is shuffled by `key`. Places go round.

    This is the swap-or-not shuffle: each round pairs all places off, and swaps about half of the
    pairs. Nothing here passes 30 bits, so the board allocates nothing.
    """
    place %= count
    for _ in range(24):
        key = (key % 1048573 * 1021 + 12345) % 1048573
        partner = (key - place) % count
        coin = (max(place, partner) + (key >> 3)) % 32749
        if coin * coin % 32719 & 1:
            place = partner
    return place


def ensure_key(game: "Game") -> None:
    """The first game that needs the key makes it, from an event that no throw uses."""
    if not game.table.shuffle_key:
        high, low = take(game, range(1, 256), 2, stream=255, event=0)
        game.table.shuffle_key = high << 8 | low


def key_of(table: "Table", which: int) -> int:
    return table.shuffle_key << 8 | which


def place_in(table: "Table", which: int) -> int:
    """The first place that has not been shown."""
    return table.list_places[table.lists.index(which)] if which in table.lists else 0


def move_to(table: "Table", which: int, place: int) -> None:
    """A new list pushes out the one that has gone longest without a move."""
    stale = table.lists.index(which) if which in table.lists else -1
    del table.lists[stale], table.list_places[stale]
    table.lists.insert(0, which)
    table.list_places.insert(0, place)


def next_place(table: "Table", which: int, count: int) -> int:
    """The first place that has not been shown, which now counts as shown."""
    place = place_in(table, which) % count
    move_to(table, which, (place + 1) % count)
    return place
