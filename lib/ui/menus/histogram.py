"""How often each face has come up. It is for whoever says that the box cheats."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    # The table counts six-sided dice. A game that throws others may count those itself.
    facts = app.view.facts if app.view else {}
    sides, counts = facts.get(entry) or (6, tuple(app.engine.table.histogram))
    title = app.words.count("dice_thrown", sum(counts))
    yield choose(app, entry, ["ok"], lambda _: [""], title=title, art=("bars", counts, sides))
