"""Every die thrown this evening, for whoever says that the box cheats."""

from ui.menus import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    counts = tuple(app.table.histogram)
    title = app.words.count("dice_thrown", sum(counts))
    yield page(app, "histogram", "", title=title, art=("bars", counts))
