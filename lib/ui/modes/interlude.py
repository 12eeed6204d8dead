"""A choice that takes a while to carry out. It stays on the display meanwhile, and asks nothing."""

from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen import Scene
    from ui.shell import Shell


class Interlude(Menu):
    """It answers itself as soon as it is drawn."""

    def __init__(self, shell: "Shell", chosen: "Scene") -> None:
        super().__init__(shell, "interlude", ["ok"])
        chosen.title = shell.words.say("menu.interlude")
        chosen.hints, chosen.place = ("", "", ""), None
        self._chosen = chosen

    def scene(self) -> "Scene":
        return self._chosen

    def press(self, gesture: int) -> None:
        """It is too late to choose again."""

    def come_up(self) -> None:
        self._shell.pace.call_back(1, locks=True)

    def on_time(self) -> None:
        if self._shell.stage.drawing:
            self.come_up()
        else:
            self._shell.choose("ok")
