"""A game in progress, answered with bare values. It takes games of either kind."""

from core import session
from core.actions import CHOOSE, CHOOSE_MANY, FLOW, GIVE, GO, LOOKED
from core.people import NOBODY
from core.play import NOTHING
from core.steps.hands import Peek
from core.steps.talk import Sweep
from engine.prompts import Prompt, from_core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from core.actions import Action
    from core.game import Game, Hash
    from engine.play import Play


def take_over(game: "Any") -> "tuple[Game, Play]":
    """The game as core plays it, and the record that it was made with."""
    play = getattr(game, "old_play", game.play)
    play.write_back()
    if hasattr(game, "for_core"):
        game = game.for_core()(game.table, play.record, game)
    game.old_play, game.play = play, play.record
    game.poured, game.waiting = play.keeper.poured, play.keeper.waiting
    play.keeper = game
    return game, play


class Session:
    def __init__(self, game: "Any", sha256: "Hash") -> None:
        self.game, self.sha256 = game, sha256
        core_game, self.play = take_over(game)
        core_game.sha256 = sha256
        core_game.waiting = core_game.poured + core_game.waiting  # as in a save
        self._hand_over(core_game)
        self.core = session.Session(core_game)
        self.history = self.core.history
        self._put_up()

    @property
    def view(self) -> int:
        return NOTHING if self.core.aside else self.play.record.lying

    def answer(self, answer: object = None) -> None:
        self.remember()
        self.proceed(answer)

    def remember(self) -> None:
        self.play.write_back()
        self.core.remember()

    def proceed(self, answer: "Any" = None) -> None:
        self._hand_over(self.core.game)
        up = self.core.prompt
        if self.core.game.short_of_players or up.kind == "over":
            return
        if up.allows_peek and answer == "peek":
            lookers = [person for person in self.game.table.present if self.play.hand(person)]
            self.prompt = Prompt("pick", "peeker", ask="peeker", choices=lookers, needed=True)
            self.prompt.seat = up.seat
            return
        if up.allows_peek and self.prompt.ask == "peeker":
            self.core.game.waiting.insert(0, Peek(who=answer))
            self.core.advance()
        elif answer is None and up.needed:  # It used to be passed over.
            del self.core.game.waiting[0]
            self.core.advance()
        elif up.kind == "peek":
            self._pass_box(answer)
            return
        else:
            ends_throw = up.clock and len(self.core.game.waiting) == 1
            self.core.proceed(self._action(answer))
            if ends_throw:  # On the box, the press that stops the clock is not the next throw.
                self.core.proceed((GO,))
        self._put_up()

    def undo(self) -> bool:
        if not self.history:
            return False
        self.play.write_back()
        self.core.undo()
        self._put_up()
        return True

    def advance(self) -> None:
        self._hand_over(self.core.game)
        self.core.advance()
        self._put_up()

    def through(self, desk: "Callable[[session.Session, Action], None]", *action: object) -> None:
        """Have one of core's modules carry out an action."""
        self._hand_over(self.core.game)
        desk(self.core, action)
        self._put_up()

    def _hand_over(self, game: "Game") -> None:
        """Take in what the program has changed. It knows of one unit, for the limit too."""
        self.play.write_back()
        game.table.limit_unit = game.table.unit

    def _action(self, answer: "Any") -> "Action":
        up = self.core.prompt
        if answer is None:
            return (GO,)
        if up.kind == "drink":
            return (answer,)  # "shield" or "buddy"
        if up.kind == "deal":
            return GIVE, answer[0], answer[1]
        return CHOOSE_MANY if up.ask == "minority" and answer != "all" else CHOOSE, answer

    def _pass_box(self, way: int) -> None:
        up, holder = self.core.prompt, self.prompt.seat
        assert holder is not None
        if way > 0 and holder in up.waiting_for:
            self.core.proceed((LOOKED, holder))
            self._put_up()
        else:
            self._put_up()
            self.prompt.fresh = False
            self.prompt.seat = up.answerers[max(0, list(up.answerers).index(holder) + way)]

    def _put_up(self) -> None:
        first, game = self.core.prompt, self.core.game
        # A program may read the dice until the next throw.
        game.waiting = [step for step in game.waiting if not isinstance(step, Sweep)]
        if (
            first.leads_on and not first.clock
        ):  # A program expects the question, with no cue before it.
            self.core.proceed((FLOW,))
        up = self.core.prompt
        self.prompt = from_core(up)
        self.prompt.fresh = first.fresh
        if up.stays and not up.clock:  # Only the clock and a choice of relief used to wait.
            self.prompt.flows = len(game.waiting) > 1 and self.core.aside != 2
        if up.kind == "peek":
            self.prompt.seat = up.waiting_for[0]
            self.prompt.amount = up.answerers[0] if len(up.answerers) > 1 else NOBODY
