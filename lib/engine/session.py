"""A game in progress: works through its steps, offers one prompt at a time, and can undo."""

from engine import drinks, steps
from engine.actions import act
from engine.answers import consequences
from engine.play import NOTHING
from engine.prompts import Prompt, prompt_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Hash
    from engine.game import Game

UNDO_DEPTH = 8


class Session:
    def __init__(self, game: "Game", sha256: "Hash") -> None:
        self.game = game
        self.play = game.play
        self.history: list[bytes] = []
        self._sha256 = sha256
        self.advance()

    @property
    def in_aside(self) -> bool:
        """Something is being entered out of turn."""
        return steps.Back in [step.kind for step in self.play.steps]

    @property
    def view(self) -> int:
        return NOTHING if self.in_aside else self.play.view

    def answer(self, answer: object = None) -> None:
        """A press that changes the game, and so one that undo takes back."""
        self.remember()
        self.proceed(answer)

    def remember(self) -> None:
        self.history.append(self.play.pack())
        del self.history[:-UNDO_DEPTH]

    def proceed(self, answer: object = None) -> None:
        """Leave the prompt without a mark for undo, as when it flows on by itself."""
        game, play = self.game, self.play
        if game.short_of_players or self.prompt.kind == "over":
            return
        drinks.age_recent(game)
        if play.steps:
            following = consequences(game, play.steps.pop(0), answer)
            play.steps = following + play.steps
        # One press a throw: the GO that leaves the last consequence is also the next throw.
        if not play.steps and self.prompt.kind in ("show", "drink"):
            drinks.clear_glasses(play)
            play.view, play.actor = NOTHING, play.turn
            play.steps = game.go()
        self.advance()

    def undo(self) -> bool:
        if not self.history:
            return False
        self.play.unpack(self.history.pop())
        self.advance()
        self.prompt.repeat = False
        return True

    def advance(self) -> None:
        """Work through the waiting steps, up to the first that has something to show or ask."""
        game, play = self.game, self.play
        if game.short_of_players and not (play.steps and play.steps[0].kind is steps.Over):
            self.prompt = Prompt("show", "too_few", amount=game.FEWEST)
            return
        done = []
        prompt = None
        while play.steps and not prompt:
            step = play.steps[0]
            automatic = step.kind in _AUTOMATIC
            prompt = None if automatic else prompt_for(game, step)
            if not prompt:
                play.steps.pop(0)
            if automatic:
                done.append(step.kind)
                following = act(game, step, self._sha256)
                play.steps = following + play.steps
        if steps.Reveal in done or steps.Seal in done:
            self.history.clear()
        self.prompt = prompt = prompt or Prompt("show", "ready")
        if prompt.seat is None and "turn" in game.STATE:
            prompt.seat = play.actor
        prompt.fresh = any(kind in _SURPRISES for kind in done)
        prompt.repeat = prompt.kind == "drink" and not (steps.Drink in done or steps.Owed in done)
        more = len(play.steps) > 1 and play.steps[1].kind is not steps.Back
        waits = prompt.clock or prompt.shields or prompt.callers
        prompt.flows = more and prompt.kind in ("show", "drink") and not waits


_SURPRISES = (steps.Throw, steps.Draw, steps.Spin, steps.Reveal)
_AUTOMATIC = _SURPRISES + (
    steps.Lot,
    steps.Shake,
    steps.Seal,
    steps.Quiet,
    steps.Role,
    steps.Hold,
    steps.Cup,
    steps.Drink,
    steps.Owed,
    steps.Back,
)
