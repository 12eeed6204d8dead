"""The end of the game before, called back: a GO too many may have started this one."""

from ui.modes.reader import Reader
from ui.screen import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Flow, Shell


def run(shell: "Shell", ending: Scene) -> "Flow":
    title = shell.words.say("earlier", title=ending.title)
    yield Reader(shell, Scene(title, ending.headline, ending.body, accent=ending.accent))
