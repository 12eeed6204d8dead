"""A page of a menu. ui.menus has the menus themselves."""

from core.prompt import Prompt
from ui.gestures import GO, LEFT, LEFT_HELD, RIGHT, RIGHT_HELD
from ui.lights import CHOICE, CURSOR, SEAT_COLOURS
from ui.mode import Mode
from ui.screen import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any

    from ui.lights import Lights
    from ui.screen import Art
    from ui.shell import Shell

    Describe = Callable[[Any], Sequence[str]]
    Preview = Callable[[Lights, Any], None]


class Menu(Mode):
    """One choice at a time.

    `describe(choice)` gives its headline and, if it has one, a body, and `preview(lights, choice)`
    lights the ring for it. The title is by default that of what is asked. In a menu that is for
    `reading`, GO first turns the pages of a long text.
    """

    def __init__(
        self,
        shell: "Shell",
        ask: str,
        choices: "Sequence[Any]",
        describe: "Describe | None" = None,
        preview: "Preview | None" = None,
        cursor: object = None,
        title: str = "",
        icon: str = "",
        art: "Art | None" = None,
        by_seat: bool = False,
        reading: bool = False,
    ) -> None:
        self.prompt = Prompt("menu", ask, ask=ask, choices=choices, by_seat=by_seat)
        self.cursor = cursor if cursor in choices else choices[0]
        self._shell, self._describe, self._preview = shell, describe, preview
        self._title, self._icon, self._art, self._reading = title, icon, art, reading

    def press(self, gesture: int) -> None:
        shell = self._shell
        if gesture == GO and self._reading and shell.stage.pages_left:
            shell.stage.turn_page()
        elif gesture == GO:
            shell.choose(self.cursor)
        elif gesture == LEFT_HELD:
            shell.choose(None)
        elif gesture == RIGHT_HELD:
            shell.close_menu()
        elif gesture in (LEFT, RIGHT):
            if len(self.prompt.choices) > 1:
                self.move(1 if gesture == RIGHT else -1)
                shell.redraw()
            else:
                shell.stage.turn_page(1 if gesture == RIGHT else -1)

    def scene(self) -> Scene:
        words, choice, choices = self._shell.words, self.cursor, self.prompt.choices
        title = self._title or words.say("menu." + self.prompt.ask)
        scene = Scene(title, art=self._art, icon=self._icon)
        is_person = self.prompt.by_seat and choice != "back"
        if self._describe and choice != "back":
            texts = self._describe(choice)
        else:
            texts = [self._shell.voice.name(choice)] if is_person else words.texts("menu." + choice)
        scene.headline, scene.body = texts[0], texts[1] if len(texts) > 1 else ""
        if is_person:
            scene.accent = SEAT_COLOURS[choice]
        if len(choices) > 1:
            scene.place = (choices.index(choice), len(choices))
        scene.hints = words.texts("hints.choose" if len(choices) > 1 else "hints.page")
        if self._reading:
            scene.more = words.say("hints.more")
        return scene

    def light(self, lights: "Lights") -> None:
        if self.prompt.by_seat:
            lights.mark(self.prompt.choices, CHOICE)
            lights.mark([self.cursor], CURSOR)
        if self._preview:
            self._preview(lights, self.cursor)


def page(shell: "Shell", ask: str, body: str, title: str = "", art: "Art | None" = None) -> Menu:
    """Something to read. Left and right turn its pages."""
    return Menu(shell, ask, ["ok"], lambda _: ("", body), title=title, art=art)


def seat_menu(
    shell: "Shell",
    ask: str,
    people: "Sequence[int]",
    describe: "Describe | None" = None,
    preview: "Preview | None" = None,
) -> Menu:
    return Menu(shell, ask, list(people) + ["back"], describe, preview, by_seat=True)
