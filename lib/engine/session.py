"""A game in progress: works through its steps, offers one prompt at a time, and can undo."""

from engine import drinks, steps
from engine.loading import borrow, load
from engine.play import NOTHING
from engine.prompts import Prompt
from engine.record import BLOCK

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.chance import Hash
    from engine.game import Game

_UNDO_DEPTH = 8


class Session:
    def __init__(self, game: "Game", sha256: "Hash") -> None:
        self.game = game
        self.play = game.play
        self.history: list[bytes] = []
        self.sha256 = sha256
        self.advance()

    @property
    def view(self) -> int:
        """What lies on the table. It is put aside while something is entered out of turn."""
        return NOTHING if steps.Back() in self.play.steps else self.play.view

    def answer(self, answer: object = None) -> None:
        """A press that changes the game, and so one that undo takes back."""
        self.remember()
        self.proceed(answer)

    def remember(self) -> None:
        """The newest record is kept whole, and each older one as a patch on the one after it."""
        history, record = self.history, self.play.pack()
        if history:
            older = history[-1]
            patch = bytes(divmod(len(older), BLOCK))
            for start in range(0, len(older), BLOCK):
                block = older[start : start + BLOCK]
                if block != record[start : start + BLOCK]:
                    patch += bytes((start // BLOCK,)) + block
            history[-1] = patch
        history.append(record)
        del history[:-_UNDO_DEPTH]

    def proceed(self, answer: object = None) -> None:
        """Leave the prompt without a mark for undo, as when it flows on by itself."""
        game, play = self.game, self.play
        if game.short_of_players or self.prompt.kind == "over":
            return
        drinks.age_recent(game)
        if play.steps:
            step = play.steps.pop(0)
            # No answer means "go on" or "settled aloud", and then only a drink has any effect.
            if answer is not None or step.kind is steps.Served:
                following = load("engine." + step.kind.family).leave(game, step, answer)
                play.steps = following + play.steps
        # One press a throw: the GO that leaves the last consequence is also the next throw.
        if not play.steps and self.prompt.kind in ("show", "drink"):
            drinks.clear_glasses(play)
            play.view, play.actor = NOTHING, play.turn
            play.steps = game.go()  # type: ignore[attr-defined]
        self.advance()

    def undo(self) -> bool:
        if not self.history:
            return False
        with borrow("engine.save") as save:
            save.take_back(self.play, self.history)
        self.advance()
        self.prompt.repeat = False
        return True

    def advance(self) -> None:
        """Work through the waiting steps, up to the first that has something to show or ask."""
        game, play = self.game, self.play
        if game.short_of_players and not (play.steps and play.steps[0].kind is steps.Over):
            self.prompt = Prompt("show", "too_few", amount=game.FEWEST)
            return
        events, done = play.counter, []
        prompt = Prompt("show", "ready")
        while play.steps:
            step = play.steps[0]
            outcome = load("engine." + step.kind.family).reach(self, step)
            if isinstance(outcome, Prompt):
                prompt = outcome
                break
            done.append(step.kind)
            play.steps = outcome + play.steps[1:]
        if prompt.seat is None and "turn" in game.STATE:
            prompt.seat = play.actor
        prompt.fresh = play.counter != events or steps.Reveal in done
        prompt.repeat = prompt.kind == "drink" and not (steps.Drink in done or steps.Owed in done)
        more = len(play.steps) > 1 and play.steps[1].kind is not steps.Back
        waits = prompt.clock or prompt.shields or prompt.callers
        prompt.flows = more and prompt.kind in ("show", "drink") and not waits
        self.prompt = prompt
