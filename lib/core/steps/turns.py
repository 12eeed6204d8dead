"""Steps of house rules that change whose turn it is, and the state that a game needs for them."""

from micropython import const

from core.game import Step
from core.people import ACTOR, NEXT, OTHERS, PREVIOUS
from core.play import CARD, DECK, IN_PILE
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

    def reach(self, game: "Any") -> "Outcome":
        turns = game.house_turns
        turns.is_reversed = not turns.is_reversed
        turns.plan_turn()
        way = "/clockwise" if game.play_direction == CLOCKWISE else "/anticlockwise"
        return [Show(self.word + way, NEXT, stays=True)]


class Again(Reverse):
    """The actor draws again. A roller throws on after any rule, so for dice it is only a cue."""

    CODE = 0xD1
    ACTORS_OWN = True

    def reach(self, game: "Any") -> "Outcome":
        game.house_turns.repeat()
        return [Show(self.word + "/once_more", ACTOR, stays=True)]


class Skip(AboutPeople):
    """`who` misses their next `turns`. If `who` is OTHERS, the actor picks one of them."""

    CODE = 0xD2
    ARGUMENTS = "word who turns"
    ACTORS_OWN = True

    who = NEXT
    turns = 1

    def reach(self, game: "Any") -> "Outcome":
        people = game.people(self.who)
        if self.who == OTHERS:
            return pick(self.word, "skipped", people, chooser=game.play.actor)
        misses = game.house_turns.misses
        for person in people:
            misses[person] = min(_MOST_MISSES, misses[person] + self.turns)
        game.house_turns.plan_turn()
        shown = people[0] if len(people) == 1 else self.who
        return [Show(self.word + "/skipped", shown, self.turns, stays=True)] if people else []

    def leave(self, game: "Any", action: "Action") -> "list[Step]":
        return [self.but(who=action[1])] if action[0] == "choose" else []


class Finale(Step):
    """If the drawn card is the last of its rank, the game ends once the card is played."""

    CODE = 0xD3

    def reach(self, game: "Any") -> "Outcome":
        play = game.play
        if IN_PILE not in list(play.pieces)[play.faces[0] % 13 : DECK : 13]:
            game.waiting.append(Over(self.word + "/over", ACTOR, stays=True))
        return []


class Turns:
    """The order of play under house rules. A game consults it as its `house_turns`."""

    is_reversed = Number()
    misses = ByPerson()

    def __init__(self, game: "Any") -> None:
        self.game, self.play = game, game.play

    def facts(self) -> "dict[str, Any]":
        way = "clockwise" if self.game.play_direction == CLOCKWISE else "anticlockwise"
        return {"direction": way, "misses": list(self.misses)}

    def people(self, who: int) -> "Any":
        """Who is NEXT or PREVIOUS. The game works out every other group itself."""
        if who == PREVIOUS:
            return self.game.table.round_from(self.play.actor, -self.game.play_direction)[:1]
        return [self.next_player()] if who == NEXT else []

    def those_after(self) -> "Any":
        """Those present, in the order of play from whoever threw or drew."""
        play = self.play
        last = play.actor_gone - 1 if play.actor_gone else play.actor
        return self.game.table.round_from(last, self.game.play_direction)

    if TYPE_CHECKING:

        def next_player(self) -> "Any": ...


class CardTurns(Turns):
    """The turn moves on as soon as a card is drawn, so each of its steps plans the turn anew."""

    goes_again = Number()
    misses_left = ByPerson()  # What `misses` will be once the planned turn has come.

    def drawn(self) -> None:
        self.misses, self.goes_again = self.misses_left, False
        self.plan_turn()

    def reseated(self) -> None:
        if self.play.on_table == CARD:
            self.plan_turn()

    def repeat(self) -> None:
        self.goes_again = True
        self.plan_turn()

    def plan_turn(self) -> None:
        play = self.play
        self.misses_left = self.misses
        stays = self.goes_again and not play.actor_gone
        play.turn = play.actor if stays else self.next_player(self.misses_left)
        if play.actor_gone:
            play.actor = play.turn

    def next_player(self, misses: "list[int] | None" = None) -> "Any":
        """Each player who is passed over on the way has one taken off in `misses`."""
        people, misses = self.those_after(), misses or list(self.misses)
        while misses[people[0]]:
            misses[people[0]] -= 1
            people.append(people.pop(0))
        return people[0]


class ThrowTurns(Turns):
    """A turn that is missed counts as one of the player's turns."""

    def thrown(self, steps: "list[Step]") -> "list[Step]":
        """If these steps pass the dice on, the dice also pass whoever misses a turn."""
        game, play = self.game, self.play
        while steps[-1].word == "passes" and self.misses[play.turn]:
            self.misses[play.turn] -= 1
            game.turns_had[play.turn] += 1
            game.pass_turn()
            if not game.find_roller():
                return [Show("nothing"), Over("over")]
        return steps

    def plan_turn(self) -> None:
        """Nothing is planned: the dice stay with the roller until a throw asks for nothing."""

    repeat = reseated = plan_turn

    def next_player(self) -> "Any":
        game, people = self.game, self.those_after()
        for person in people:
            if game.turns_had[person] < game.turns_each and not self.misses[person]:
                return person
        return people[0]
