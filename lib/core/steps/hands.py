"""Hidden dice: throwing them, looking at them, and opening them."""

from core.game import FACES, Step, take
from core.people import EVERYONE
from core.play import HANDS, NOTHING, WILD_HANDS
from core.prompt import Prompt
from core.steps.luck import count_dice

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.actions import Action
    from core.game import Game, Outcome


def count_of(game: "Game", face: int, wild_ones: bool) -> int:
    """How many of a face all the hands hold."""
    dice = list(game.play.pieces)
    return dice.count(face) + (dice.count(1) if wild_ones and face != 1 else 0)


def open_hands(game: "Game") -> "tuple[Sequence[tuple[int, Sequence[int]]], list[int], bool]":
    """What a view shows after a `Reveal`: the hands, each face's count, and if ones are wild."""
    play, hands, counts = game.play, [], []
    wild_ones = play.on_table == WILD_HANDS
    for person in filter(play.hand, game.table.seated):
        hands.append((person, tuple(play.hand(person))))
    for face in FACES:
        counts.append(count_of(game, face, wild_ones))
    return hands, counts, wild_ones


class Shake(Step):
    """Each person gets as many hidden dice as `dice` has for them, five at most."""

    CODE = 0x80
    ARGUMENTS = "dice"

    def __init__(self, dice: "Sequence[int]") -> None:
        self.dice = bytes(dice)

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        play.counter += 1
        play.shaken, play.on_table = play.counter, NOTHING
        for person, count in enumerate(self.dice):
            play.set_hand(person, take(game, FACES, count, person))
        return []


class Peek(Step):
    """Waits until those of `who` that have dice have seen them, in any order."""

    CODE = 0x81
    ARGUMENTS = "word who looked"
    REQUIRED = 0

    word = "peek"
    who = EVERYONE
    looked = b""

    def reach(self, game: "Game") -> "Outcome":
        play, table, meant = game.play, game.table, game.people(self.who)
        people, waiting = [], []
        for person in table.round_from(table.round_from(play.turn, -1)[0]):  # from the opener
            if person in meant and play.hand(person):
                people.append(person)
                if person not in list(self.looked):
                    waiting.append(person)
        if not waiting:
            return []
        return Prompt("peek", self.word, answerers=people, waiting_for=waiting, needed=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return [self.but(looked=self.looked + bytes(action[1:]))]


class Reveal(Step):
    """Opens all hands."""

    CODE = 0x82
    ARGUMENTS = "wild_ones"
    SEALS = True
    REQUIRED = 0

    wild_ones = False

    def reach(self, game: "Game") -> "Outcome":
        # Dice that are never opened are never counted: the histogram would give them away.
        count_dice(game.table, game.play.shaken, game.play.pieces)
        game.play.on_table = WILD_HANDS if self.wild_ones else HANDS
        return []
