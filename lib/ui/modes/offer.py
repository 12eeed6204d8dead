"""Choosing among what the game offers: an action, a number or a rule."""

from micropython import const

from core.actions import CHOOSE
from core.prompt import Prompt
from ui.gestures import HOLD_OVER, LEFT_HELD, RIGHT_HELD
from ui.modes.cursor import CursorMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.modes.game import GameMode
    from ui.screen import Scene
    from ui.shell import Shell

_REPEAT_MS = const(120)
_MANY_QUANTITIES = const(8)  # with more to choose from, a held button runs through them


def _with_peek(prompt: Prompt) -> Prompt:
    """Looking again changes nothing in the game, so the box adds that choice itself.

    It stands before a challenge: a press too many, after passing the box round, lands on it.
    """
    choices = list(prompt.choices)
    choices.insert(choices.index("challenge") if "challenge" in choices else len(choices), "peek")
    wider = Prompt(prompt.kind, prompt.word)
    for name, value in prompt.__dict__.items():
        setattr(wider, name, choices if name == "choices" else value)
    return wider


class OfferMode(CursorMode):
    _running = 0  # the way that a held button moves the cursor
    _doubtful_aim: "int | None" = None

    def __init__(self, shell: "Shell", view: "View") -> None:
        prompt = view.prompt
        self._peeks = prompt.allows_peek and bool(view.lookers)
        super().__init__(shell, view, _with_peek(prompt) if self._peeks else prompt)

    def take_over(self, previous: "GameMode") -> None:
        super().take_over(previous)
        if previous.passes_box_round:  # It is seldom put down as it was.
            self._doubtful_aim = self.shell.evening.table.aim
        if isinstance(previous, OfferMode) and previous.seat == self.seat:  # one bid, in parts
            self.cue, self.locks = "", False

    @property
    def _needs_aiming(self) -> bool:
        return self.shell.evening.table.aim == self._doubtful_aim

    def press(self, gesture: int) -> None:
        way = 1 if gesture == RIGHT_HELD else -1 if gesture == LEFT_HELD else 0
        self._running = way if way and self._can_run(way) else 0
        if self._running:
            self.on_time()
        elif gesture != HOLD_OVER:
            super().press(gesture)

    def move(self, way: int) -> None:
        if self.prompt.ideas:
            from ui.modes import ideas

            # Either way leads to a rule that has not been shown: the others are at the far end.
            super().move(1 if self.cursor == "own" else way)
            ideas.note_rule(self.shell, self.prompt, self.cursor)
        else:
            super().move(way)

    def _can_run(self, way: int) -> bool:
        """At the end of the list, a hold is undo or the menu again."""
        choices = self.prompt.choices
        is_long = self.prompt.ask == "quantity" and len(choices) > _MANY_QUANTITIES
        return is_long and self.cursor != choices[-1 if way > 0 else 0]

    def on_time(self) -> None:
        if self._running and self._can_run(self._running):
            self.step(self._running)
            self.shell.pace.call_back(_REPEAT_MS)

    def go(self) -> None:
        if self.cursor is None:
            self.shell.tip("move_first")
        elif self.cursor == "peek" and self._peeks:
            from ui.modes.look_again import look_again

            self.cursor = self.prompt.likeliest
            self.keep_cursor()
            self.seen = False
            look_again(self.shell, self.view, self)
        else:
            self.shell.act((CHOOSE, self.cursor))

    def open_menu(self, at: str = "back") -> None:
        super().open_menu("aim" if self._needs_aiming else at)

    def caption(self) -> "Scene":
        from ui.captions.offers import offer

        scene = offer(self.shell.voice, self.view, self.prompt, self.cursor)
        if self._needs_aiming and not self.view.facts.get("palifico"):
            scene.add(self.shell.words.say("passed_round"))
        return scene
