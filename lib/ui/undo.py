"""What holding left does in a game."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.menus import App
    from ui.page import Effect


def run(app: "App") -> "Effect":
    """Take back the last decision, if there is one. It returns what the box then shows."""
    engine: Any = app.engine
    if engine.view.can_undo:
        engine.act(("undo",))
        # What was entered in the middle of a lap leads back into it. Nobody need look twice.
        while app.game_cursor.all_looked and engine.view.prompt.waiting_for:
            engine.act(("looked", engine.view.prompt.waiting_for[0]))
        return "tip", "undone"
    if app.ending and engine.revision < app.ending[0] and not engine.view.hands:
        return "menu", "ending"
    return "tip", "no_undo"
