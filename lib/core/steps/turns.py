"""Steps of house rules that change whose turn it is, and the state that a game needs for them."""

from micropython import const

from core.game import Step
from core.people import ACTOR, NEXT, OTHERS, PREVIOUS
from core.play import CARD
from core.state import ByPerson, Number
from core.steps.talk import AboutPeople, Over, Show, pick
from core.table import CLOCKWISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action
    from core.game import Outcome

_MOST_MISSES = const(15)


class Reverse(Step):
    CODE = 0xD0

    def __init__(self, word: str) -> None:
        self.word = word

    def reach(self, game: "Any") -> "Outcome":
        game.is_reversed = not game.is_reversed
        game.plan_turn()
        way = "/clockwise" if game.DIRECTION == CLOCKWISE else "/anticlockwise"
        return [Show(self.word + way, NEXT, stays=True)]


class Again(Reverse):
    """The actor draws again. A roller throws on after any rule, so for dice it is only a cue."""

    CODE = 0xD1
    ACTORS_OWN = True

    def reach(self, game: "Any") -> "Outcome":
        game.goes_again = True
        game.plan_turn()
        return [Show(self.word + "/once_more", ACTOR, stays=True)]


class Skip(AboutPeople):
    """`who` misses their next `turns`. Among OTHERS, the actor picks one."""

    CODE = 0xD2
    ARGUMENTS = "word who turns"
    ACTORS_OWN = True

    def __init__(self, word: str, who: int = NEXT, turns: int = 1) -> None:
        self.word, self.who, self.turns = word, who, turns

    def reach(self, game: "Any") -> "Outcome":
        people = game.people(self.who)
        if self.who == OTHERS:
            return pick(self.word, "skipped", people, chooser=game.play.actor)
        for person in people:
            game.misses[person] = min(_MOST_MISSES, game.misses[person] + self.turns)
        game.plan_turn()
        shown = people[0] if len(people) == 1 else self.who
        return [Show(self.word + "/skipped", shown, self.turns, stays=True)] if people else []

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        return [self.but(who=action[1])] if action[0] == "choose" else []


def with_turns(base: "Any") -> "Any":
    """A game of cards or of throws that can take these steps, and knows NEXT and PREVIOUS."""

    class Turning(base):  # type: ignore[misc]
        is_reversed = Number()
        misses = ByPerson()

        @property
        def DIRECTION(self) -> "Any":  # noqa: N802
            return -base.DIRECTION if self.is_reversed else base.DIRECTION

        def facts(self) -> "Any":
            facts = super().facts()
            facts["direction"] = "clockwise" if self.DIRECTION == CLOCKWISE else "anticlockwise"
            facts["misses"] = list(self.misses)
            return facts

        def people(self, who: int) -> "Any":
            if who == PREVIOUS:
                return self.table.round_from(self.play.actor, -self.DIRECTION)[:1]
            return [self.next_player()] if who == NEXT else super().people(who)

        def those_after(self) -> "Any":
            """Those present, in the order of play from whoever threw or drew."""
            play = self.play
            last = play.actor_gone - 1 if play.actor_gone else play.actor
            return self.table.round_from(last, self.DIRECTION)

    return _for_cards(Turning) if hasattr(base, "drawn") else _for_throws(Turning)


def _for_cards(base: "Any") -> "Any":
    class TurningCards(base):  # type: ignore[misc]
        """The turn moves on as soon as a card lies there, so each of its steps may plan it anew."""

        goes_again = Number()
        misses_left = ByPerson()  # once the turn has got to where it is planned

        def drawn(self, card: int) -> "Any":
            self.misses, self.goes_again = self.misses_left, False
            steps = super().drawn(card)
            self.plan_turn()
            return steps

        def reseated(self, newcomer: "int | None") -> "Any":
            if self.play.on_table == CARD:
                self.plan_turn()
            return super().reseated(newcomer)

        def plan_turn(self) -> None:
            play = self.play
            self.misses_left = self.misses
            stays = self.goes_again and not play.actor_gone
            play.turn = play.actor if stays else self._pass_over(self.misses_left)
            if play.actor_gone:
                play.actor = play.turn

        def next_player(self) -> int:
            return self._pass_over(list(self.misses))

        def _pass_over(self, misses: "list[int]") -> int:
            """Who plays next. Each who is passed on the way has one miss less."""
            people: list[int] = self.those_after()
            while misses[people[0]]:
                misses[people[0]] -= 1
                people.append(people.pop(0))
            return people[0]

    return TurningCards


def _for_throws(base: "Any") -> "Any":
    class TurningThrows(base):  # type: ignore[misc]
        """A turn that is missed counts as one of the player's turns."""

        def thrown(self, dice: "list[int]") -> "Any":
            steps, play = super().thrown(dice), self.play
            while steps[-1].word == "passes" and self.misses[play.turn]:
                self.misses[play.turn] -= 1
                self.turns_had[play.turn] += 1
                self.pass_turn()
                if not self.find_roller():
                    return [Show("nothing"), Over("over")]
            return steps

        def plan_turn(self) -> None:
            """The dice stay with the roller until a throw asks for nothing."""

        def next_player(self) -> "Any":
            people = self.those_after()
            due = [p for p in people if self.turns_had[p] < self.turns_each and not self.misses[p]]
            return (due or people)[0]

    return TurningThrows


STEPS = (Reverse, Again, Skip)
