"""Someone at the simulated box who presses its buttons, and tries whatever they have not yet."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ronda.simulator import Simulator

Prompt = dict[str, Any]

STRIDE_SECONDS = 0.25
PRESS_MS = 260  # a pass sees the button down, and it is not yet a hold
COUNTDOWN_MS = 5000
MOST_MOVES = 600
MOST_PRESSES = 5000  # at one box, so that a route that has gone astray fails and does not hang
# The fields of a page that decide how it is laid out.
LOOKS = "title headline body icon art hints holds more place joint spare_title body_first".split()


class Moment(NamedTuple):
    view: Any
    page: Any
    names: dict[int, str]  # of those seated


@dataclass
class Notes:
    """What a tour has come across."""

    pages: dict[str, tuple[str, Any]] = field(default_factory=dict)  # each once, with its place
    moments: list["Moment"] = field(default_factory=list)  # every screen of a game
    keys: set[str] = field(default_factory=set)  # asked of the language file
    seen: set[Hashable] = field(default_factory=set)
    taken: Counter[Hashable] = field(default_factory=Counter)

    def is_new(self, *what: Hashable) -> bool:
        new = what not in self.seen
        self.seen.add(what)
        return new


class Guest(Simulator):
    """For speed, pages are noted and neither drawn nor lit, and the loop rests longer."""

    def __init__(self, notes: Notes, draws: bool = False, **start: Any) -> None:
        self.notes = notes
        self._draws = draws
        self._watched: Any = None
        self._presses = 0
        super().__init__(**start)

    def _find_box(self) -> None:
        super()._find_box()
        if self.box is not None and self.box is not self._watched:
            self._watched = self.box
            self._watch()

    def _watch(self) -> None:
        words, sleep = type(self.box.app.words), self.modules["time"].sleep
        texts = words.texts

        def note_key(words: Any, key: str, **values: object) -> Any:
            self.notes.keys.add(key)
            return texts(words, key, **values)

        words.texts = note_key
        if not self._draws:
            self.box.app.screen.show = self._note_page
            self.box.app.lights.paint = self.box.app.lights.acknowledge = lambda: None
        self.box.parts.rest = lambda *_, **__: sleep(STRIDE_SECONDS)

    def _note_page(self, page: Any, *_: object) -> None:
        if page.motion == "tumble":  # It has no words yet.
            return
        app, prompt = self.box.app, page.prompt
        # A tip takes the title's place, and a second look at the dice is no prompt of the game's.
        if prompt and prompt is app.view.prompt and not app._tip:
            names = {person: app.voice.name(person) for person in app.view.seated}
            self.notes.moments.append(Moment(app.view, page, names))
        place = f"{prompt.kind} {prompt.word}" if prompt else f"menu {page.ask}"
        place = "wiring test" if self.box.testing_wiring else place
        looks = [getattr(page, name) for name in LOOKS]
        self.notes.pages.setdefault(repr(looks), (place, page))

    @property
    def prompt(self) -> Prompt:
        line = self.line()
        if "error" in line:
            raise RuntimeError(line["error"])
        prompt: Prompt = line["prompt"]
        return prompt

    def press(self, button: str, ms: float = PRESS_MS) -> None:
        self._presses += 1
        if self._presses > MOST_PRESSES:
            raise RuntimeError(f"The route goes round in circles at {self.prompt}")
        super().press(button, ms)

    def hold(self, button: str) -> None:
        self.press(button, 6 * PRESS_MS)

    def notify(self, key: str, detail: str) -> None:
        """Put up a notice, and dismiss it."""
        self._clock.interrupt(lambda: self.box.app.notify(key, detail))
        self.wait(0)
        self.settle()
        self.press("go")

    def choose(self, *path: object) -> None:
        """For each choice in turn: look at all that are on offer, move to it, and press GO."""
        for choice in path:
            self.browse()
            while (prompt := self.prompt)["cursor"] != choice:
                choices, cursor = prompt["choices"], prompt["cursor"]
                # From no cursor, left leads to the last choice. Left from the first may lead back.
                here = len(choices) // 2 - 0.5 if cursor is None else choices.index(cursor)
                is_ahead = choices.index(choice) > here
                # Left never goes round to a challenge.
                goes_right = is_ahead != (cursor is None) or prompt.get("ask") == "action"
                self.press("right" if goes_right else "left")
            self.press("go")

    def menu(self, *path: object) -> None:
        """Follow a path from the table menu, and come back to the game."""
        self.hold("right")
        self.choose(*path)
        self.browse()
        while self.prompt["kind"] == "menu":
            self.hold("right")

    def browse(self) -> None:
        """Move the cursor once round the choices, unless all of them have been seen before."""
        prompt = self.prompt
        choices = prompt.get("choices", ())
        if [choice for choice in choices if self.notes.is_new(prompt.get("ask"), choice)]:
            for _ in choices:
                self.press("right")

    def play(self, until: Callable[[Prompt], object], most: int = MOST_MOVES) -> bool:
        for _ in range(most):
            if until(self.prompt):
                return True
            self.move()
        return False

    def play_to(self, *rules: str) -> None:
        if not self.play(lambda prompt: prompt.get("rule") in rules):
            raise RuntimeError(f"{rules} never came up: the box is at {self.prompt}")

    def move(self) -> None:
        """One move in a game: of those on offer, the one that has been made least."""
        prompt = self.prompt
        rule = prompt["rule"]
        if self.notes.is_new("help", rule):
            self.menu("help")
        waiting = self.box.app.page.prompt
        if waiting.topic is not None and self.notes.is_new("topics", rule):
            for _ in range(waiting.ideas[1]):
                self.press("left")
        if prompt["kind"] == "over":
            self.press("go")
            self.choose("again")
        elif prompt["kind"] == "peek":
            if self.notes.is_new("hand", self.box.app.engine.edition.name):
                self.press("go")
            self.press("right")
        elif choices := prompt.get("choices"):
            words = [choice for choice in choices if isinstance(choice, str)]
            self.choose(self._least_taken(rule, words + choices[:2] + choices[-1:]))
        elif waiting.counts_down:
            self.press("go")
            self.wait(COUNTDOWN_MS)
        else:
            buttons = ["left"] * bool(waiting.shields) + ["right"] * bool(waiting.callers)
            self.press(self._least_taken(rule, buttons + ["go"]))

    def _least_taken(self, rule: str, moves: list[Any]) -> Any:
        move = min(moves, key=lambda move: self.notes.taken[rule, move])
        self.notes.taken[rule, move] += 1
        return move
