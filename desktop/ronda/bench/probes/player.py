"""A table that answers at random, the same way on every Python. It knows offers, and no game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

SEATS = 12


class Player:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, bound: int) -> int:
        # Park and Miller's generator: `random` differs from one Python to the next.
        self._state = self._state * 48271 % 0x7FFFFFFF
        return self._state % bound

    def entropy(self, count: int) -> bytes:
        return bytes(self.below(256) for _ in range(count))

    def options(self, edition: "Any") -> int:
        packed = 0
        for index, (_, values) in enumerate(edition.game_class.OPTIONS):
            packed |= self.below(len(values)) << 3 * index
        return packed

    def answer(self, evening: "Any") -> bool:
        """Any of the answers on offer. False if there is none, as at the end of a game."""
        from core.prompt import offers

        actions = [action for action, _ in offers(evening.view.prompt)]
        if actions:
            evening.act(actions[self.below(len(actions))])
        return bool(actions)


def sha256(data: bytes) -> bytes:
    import hashlib

    return hashlib.sha256(data).digest()


def new_evening(name: str, seats: int, player: Player, any_options: bool) -> "Any":
    """Start a game as the box does, and leave loaded only what the box would."""
    from box.catalog import Catalog
    from core import starting
    from core.evening import Evening
    from heap import unload

    unload(starting)  # as the box does when its menu closes
    edition = Catalog().open(name)
    evening = Evening(seats, sha256, player.entropy)
    starting.start(evening, edition, seats, player.options(edition) if any_options else 0)
    return evening
