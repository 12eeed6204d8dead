"""The step at which a player keeps some of the dice, and throws the rest or stops."""

from core import shapes
from core.game import Step
from core.play import DICE
from core.prompt import Prompt
from core.steps.talk import Seal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.actions import Action
    from core.game import Game, Outcome


class Keep(Step):
    """Dice are known by their places, from 0. The game hears only "throw" or "stop".

    Each die that is kept or let go puts a new step in this one's place, so undo takes it back.
    """

    CODE = 0xA0
    ARGUMENTS = "word kept locked throws may_stop number place"
    ACTORS_OWN = True

    kept: "Sequence[int]" = ()
    locked: "Sequence[int]" = ()  # These are kept, and cannot be let go.
    throws = 0  # This many are left. With 0, nothing is said of them.
    may_stop = True
    number = 1
    place = 6  # The cursor stays on the die that was last chosen. At first, there is none.

    dice: "list[int]"  # Only the copy that the game is given has them.

    def reach(self, game: "Game") -> "Outcome":
        if game.play.on_table != DICE:
            raise ValueError("Keep needs a Throw before it")
        step = self.view_for(game)
        choices = self._offers(game, step)
        final = [choice for choice in choices if isinstance(choice, str) and len(choices) > 1]
        # The cursor begins on the first loose die, so that a stray GO only keeps it.
        dice = [choice for choice in choices if choice not in final and choice not in step.kept]
        return Prompt(
            "choose",
            self.word,
            ask=self.word,
            choices=choices,
            likeliest=self.place if self.place in choices else (dice + choices)[0],
            final=final,
            kept=sorted(step.kept),
            left=self.throws,
            number=game.number_for(step) if hasattr(game, "number_for") else self.number,
            needed=True,
        )

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        step, choice = self.view_for(game), action[1]
        if isinstance(choice, str):
            # The next dice will be seen, and so must not be tried with another set.
            steps: list[Step] = [Seal()] * (len(self._offers(game, step)) > 1)
            return steps + game.answered(step, choice)
        kept = [place for place in step.kept if place != choice]
        return [self.but(kept=kept if choice in step.kept else kept + [choice], place=choice)]

    def view_for(self, game: "Game") -> "Any":
        """A copy with the dice, and with lists in which the kept ones begin with the locked."""
        locked = list(self.locked)
        kept = locked + [place for place in self.kept if place not in locked]
        step: Any = self.but(kept=kept, locked=locked)
        step.dice = shapes.read(game.play.faces)[0]
        return step

    def _offers(self, game: "Any", step: "Keep") -> "list[Any]":
        offered: list[Any] = []
        for choice in list(range(len(step.dice))) + ["throw"] + ["stop"] * self.may_stop:
            if hasattr(game, "allows"):
                is_allowed = game.allows(step, choice)
            else:
                is_allowed = choice != "throw" or len(step.kept) < len(step.dice)
            if is_allowed and choice not in step.locked:
                offered.append(choice)
        return offered or ["stop"]
