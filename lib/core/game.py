"""A game is a small state machine that answers each event with steps, which core.steps has."""

import struct

from micropython import const

from core.people import NOBODY, resolve
from core.play import CARD, DICE
from core.table import CLOCKWISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from core.actions import Action
    from core.options import Options
    from core.options import Value as Choice
    from core.play import Play
    from core.prompt import Prompt
    from core.table import Table

    Hash = Callable[[bytes], bytes]
    Outcome = Prompt | list["Step"]
    Rules = dict[str, Sequence["Step"]]

    __all__ = ["FACES", "Choice", "Game", "Hash", "Outcome", "Rules", "Runner", "Step", "take"]

    class Runner(Protocol):
        """What the modules that core.engine imports may use of the Engine."""

        table: Table
        play: Play
        game: "Game"
        prompt: Prompt
        view: Any
        revision: int
        history: list[bytes]
        marked: bytes
        keeps_prompt: bool

        @property
        def aside(self) -> int: ...

        def remember(self) -> None: ...

        def proceed(self, action: Action) -> None: ...

        def advance(self) -> None: ...


FACES = range(1, 7)
_LATEST = const(-1)


class Step:
    """One thing that a rule asks for. It is never changed once made, so rule tables can share it.

    A kind of step names its ARGUMENTS, and has their defaults as attributes of its class. A
    constructor for each kind would take much more heap.
    """

    CODE: int  # In a save, the high half of this byte is its module's number in core.restoring.
    ARGUMENTS = "word"  # These are also what a save keeps.
    REQUIRED = 1  # This many of the arguments have no default.
    SEALS = False  # Undo cannot go back past it.
    ACTORS_OWN = False  # It is dropped if the actor goes. core.seating has the other rules.

    word = ""  # the key of its texts and of its icon
    who = NOBODY
    units = 0  # what is at stake

    def __init__(self, *values: object, **details: object) -> None:
        unused = len(values) + len(details)
        for place, name in enumerate(self.ARGUMENTS.split()):
            if place < len(values) or name in details:
                setattr(self, name, values[place] if place < len(values) else details[name])
                unused -= 1
            elif place < self.REQUIRED:
                raise TypeError(f"{type(self).__name__} needs {name}")
        if unused:
            raise TypeError(f"{type(self).__name__} takes ({self.ARGUMENTS})")

    def reach(self, game: "Game") -> "Outcome":
        """The step is next in line. Return its prompt, or else the steps that take its place."""
        return []

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        """Return the steps that follow from an answer to its prompt."""
        return []

    def arguments(self, **details: object) -> "list[Any]":
        """The values of its ARGUMENTS, with any that are given here in their place."""
        values = []
        for name in self.ARGUMENTS.split():
            values.append(details.get(name, getattr(self, name)))
        return values

    def but(self, **details: object) -> "Step":
        """A copy with other arguments."""
        return type(self)(*self.arguments(**details))


class Game:
    """A game keeps its own state in `core.state` fields. docs/new-game.md describes the rest."""

    FEWEST = 2
    DIRECTION = CLOCKWISE
    OPTIONS: "Options" = ()  # at most eight, of at most eight values; the first is the default
    STATE: "Sequence[str]" = ("turn", "tally")  # what of the engine's the table may ask about
    CALLS: "Sequence[str]" = ()  # what `call(word)` lets the table enter out of turn
    RESULTS: "Sequence[str]" = ()  # the words of the prompts that judge a bid or a claim

    sha256: "Hash"  # for `take`
    typed_names: "Sequence[str]"  # by person, for house rules that name a player
    _rows: "tuple[Any, ...]" = ()  # its fields that are lists, which each view checks

    def __init__(self, table: "Table", play: "Play") -> None:
        from core.layout import lay_out

        self.table = table
        self.play = play
        self.waiting: list[Step] = []
        self.poured: list[Any] = []  # a Poured for each drink of this throw or card that is past
        lay_out(type(self), play, game=self)

    def option(self, name: str) -> "Choice":
        packed = self.play.options  # Each option has three bits, for the index of its value.
        for key, values in self.OPTIONS:
            if key == name:
                return values[(packed & 7) % len(values)]
            packed >>= 3
        raise KeyError(name)

    def people(self, who: int) -> "list[int]":
        """Those present who are meant, in seat order."""
        return resolve(who, self.table, self.play)

    @property
    def play_direction(self) -> int:
        """The way that play goes now. House rules can reverse the game's DIRECTION."""
        return self.DIRECTION

    def pass_turn(self) -> None:
        self.play.turn = self.table.round_from(self.play.turn, self.play_direction)[0]

    @property
    def short_of_players(self) -> bool:
        return len(self.table.present) < self.FEWEST

    def start(self) -> "list[Step]":
        return []

    def throws_next(self) -> bool:
        """Whether `go()` will throw, draw or spin. The hint for GO, and a shake, depend on it."""
        return True

    def facts(self) -> "dict[str, Any]":
        """The part of its own state that the whole table may know."""
        return {}

    def hand_seen_by(self, person: int) -> "list[int]":
        """The hidden dice that this person may look at."""
        return self.play.hand(person)

    def candidates(self, step: Step) -> "tuple[list[int], list[int]]":
        """Who can be chosen at a step, and who among them is dimmed."""
        return self.people(step.who), []

    def final_choices(self, step: Step) -> "Sequence[Choice] | None":
        """The answers to an `Ask` or a `Pick` that undo cannot take back.

        None means all the choices of an `Ask` that preselects nothing, and otherwise no choice.
        """
        return None

    def answer_has_gone(self, step: Step) -> bool:
        """True if the right seat at a `Pick` may be empty now. GO then answers NOBODY."""
        return False

    def calls(self) -> "Sequence[str]":
        """Those of CALLS that apply now."""
        return self.CALLS

    def turn_has_passed(self) -> bool:
        """Whether the dice or the card ended a turn, so that a newcomer beside them is next."""
        play = self.play
        return play.on_table == CARD or play.on_table == DICE and play.turn != play.actor

    def spoils_round(self) -> bool:
        """Someone has come or gone. Return True to drop the waiting steps for a new round."""
        return False

    def reseated(self, newcomer: "int | None") -> "list[Step]":
        """Someone has come or gone. Return the steps to add after those that are waiting."""
        return []

    if TYPE_CHECKING:  # `go` is always needed, and the others with the steps that call them

        def go(self) -> "list[Step]": ...

        def thrown(self, dice: "list[int]") -> "list[Step]": ...

        def drawn(self, card: int) -> "list[Step]": ...

        def offer(self, step: Any) -> "tuple[Sequence[Choice], Choice | None]": ...

        def answered(self, step: Any, choice: Any) -> "list[Step]": ...

        def call(self, word: str) -> "list[Step]": ...


def take(
    game: Game, choices: "Sequence[int]", count: int = 1, stream: int = 0, event: int = _LATEST
) -> "list[int]":
    """`count` uniform choices from a sequence, by default as the latest chance event.

    Chance is SHA-256 of the game's seed and a counter, so what it gave once it gives again.
    Each hidden hand has its own stream, so that it does not depend on who else plays.
    """
    play = game.play
    # The top few byte values would favour the first choices, so they are passed over.
    fair = 256 - 256 % len(choices)
    chosen: list[int] = []
    block = 0
    while len(chosen) < count:
        place = struct.pack("<IBB", play.counter if event == _LATEST else event, stream, block)
        for byte in game.sha256(bytes(play.seed) + place):
            if byte < fair:
                chosen.append(choices[byte % len(choices)])
                if len(chosen) == count:
                    break
        block += 1
    return chosen
