"""A scene of the game, held still, so that left and right can turn its pages."""

from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen import Scene
    from ui.shell import Shell


class Reader(Menu):
    def __init__(self, shell: "Shell", scene: "Scene") -> None:
        super().__init__(shell, "read", ["ok"])
        scene.hints, scene.holds = shell.words.texts("hints.page"), False
        scene.place = scene.focus = None
        self._scene = scene

    def scene(self) -> "Scene":
        return self._scene
