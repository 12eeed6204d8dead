"""A table that answers at random, the same way on every Python. It knows prompts, and no game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class Player:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def below(self, bound: int) -> int:
        # Park and Miller's generator: `random` differs from one Python to the next.
        self._state = self._state * 48271 % 0x7FFFFFFF
        return self._state % bound

    def any_of(self, choices: "Any") -> "Any":
        return choices[self.below(len(choices))]

    def entropy(self, count: int) -> bytes:
        return bytes(self.below(256) for _ in range(count))

    def answer(self, prompt: "Any") -> "Any":
        if prompt.kind == "drink":
            return "shield" if prompt.shields else "buddy" if prompt.callers else None
        if prompt.kind == "peek":
            return 1
        if not prompt.choices:
            return None
        choice = self.any_of(prompt.choices)
        if prompt.kind == "deal":
            return choice, 1
        return [choice] if prompt.ask == "minority" and choice != "all" else choice


def sha256(data: bytes) -> bytes:
    import hashlib

    return hashlib.sha256(data).digest()


def new_session(name: str, seats: int, player: Player, any_options: bool) -> "Any":
    """Start a game as the box does, and leave loaded only what the box would."""
    from engine.loading import borrow, load
    from engine.play import Play
    from engine.session import Session
    from engine.table import Table

    try:
        game = load("games." + name).GAME(Table(seats), Play())
    except ImportError:  # a house-rule file
        with borrow("box.catalog") as catalog:
            game = catalog.Catalog().open(name).make(Table(seats), Play())
    for index, (_, values) in enumerate(game.OPTIONS if any_options else ()):
        game.play.options |= player.below(len(values)) << 3 * index
    with borrow("engine.starting") as starting:
        starting.begin(game, player.entropy(16))
    return Session(game, sha256)
