"""Menus. Each module's `run(app)` yields prompts, and is sent what was chosen, or None for back.

They are generators, which a game may not be, because a menu is never saved.
"""

from engine.prompts import Prompt
from ui.lights import SEAT_COLOURS
from ui.naming import name_of
from ui.screen import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ui.app import App

    Describe = Callable[[Any], Sequence[str]]


class Menu(Prompt):
    """One choice at a time. `describe(choice)` gives its headline and, if it has one, a body."""

    title = ""  # by default, that of what is asked
    icon = ""
    art: "Any" = None
    preview: "Callable[[Any], None] | None" = None  # lights the ring for the choice

    def __init__(
        self,
        app: "App",
        ask: str,
        choices: "Sequence[Any]",
        describe: "Describe | None" = None,
        **details: "Any",
    ) -> None:
        super().__init__("menu", ask, ask=ask, choices=choices, cursor=choices[0])
        self._app = app
        self._describe = describe
        for name, value in details.items():
            setattr(self, name, value)

    def scene(self) -> Scene:
        app, choice, choices = self._app, self.cursor, self.choices
        words = app.words
        scene = Scene(self.title or words.say("menu." + self.ask), art=self.art, icon=self.icon)
        if self._describe and choice != "back":
            texts = self._describe(choice)
        elif self.by_seat and choice != "back":
            texts = [name_of(app, choice)]
        else:
            texts = words.texts("menu." + choice)
        scene.headline, scene.body = texts[0], texts[1] if len(texts) > 1 else ""
        if self.by_seat and choice != "back":
            scene.accent = SEAT_COLOURS[choice]
        if len(choices) > 1:
            scene.place = (choices.index(choice), len(choices))
        scene.hints = words.texts("hints.choose" if len(choices) > 1 else "hints.page")
        return scene


def page(app: "App", ask: str, body: str, headline: str = "", **details: "Any") -> Menu:
    """Something to read. Left and right turn its pages."""
    return Menu(app, ask, ["ok"], lambda _: (headline, body), **details)


def seat_menu(
    app: "App", ask: str, people: "Sequence[int]", describe: "Describe | None" = None
) -> Menu:
    return Menu(app, ask, list(people) + ["back"], describe, by_seat=True)


def recount(app: "App") -> None:
    """After a change to what becomes points: a drink that is up is worked out again."""
    if app.session and app.session.prompt.kind == "drink":
        app.session.advance()
