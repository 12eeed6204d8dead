"""A table that answers at random, the same way on every Python. It knows offers, and no game."""

import hashlib

from adapter import HeadlessGame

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

    def start(self, name: str, seats: int, any_options: bool) -> HeadlessGame:
        pick = self.below if any_options else lambda _: 0
        return HeadlessGame(name, seats, pick, sha256, self.entropy)

    def act(self, game: HeadlessGame, actions: "list[Any]") -> bool:
        """Take any of these actions. False if there is none, as at the end of a game."""
        if actions:
            game.act(actions[self.below(len(actions))])
        return bool(actions)


def sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()
