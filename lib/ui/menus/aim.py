"""Pointing the ring: all of it after the box was turned, or one seat's light for a long table."""

from engine.table import MOST_SEATS
from ui.lights import CHOICE, CIRCLE, CURSOR
from ui.menus import Menu, seat_menu
from ui.naming import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    table = app.table
    action = yield Menu(app, "aim", ["turn_ring", "move_light", "even_out", "back"])
    person: Any = table.order[0] if action == "turn_ring" else None
    if action == "move_light":
        person = yield seat_menu(app, "move_light", table.seated)
    if action == "even_out":
        table.nudges = [0] * MOST_SEATS
    elif person in (None, "back") or not (yield from _turn(app, person, action == "turn_ring")):
        return False
    app.changed, app.passed_round = True, False
    return True


def _turn(app: "App", person: int, whole_ring: bool) -> "Flow":
    """The choice is how many pixels clockwise. The table itself changes only on GO."""
    table = app.table
    pixels: int = app.parts.ring.count
    start = table.aim if whole_ring else table.nudges[person]
    first = (start * pixels + CIRCLE // 2) // CIRCLE

    def place(angle: int) -> None:
        if whole_ring:
            table.aim = angle
        else:
            table.nudges[person] = angle

    def angle_at(step: int) -> int:
        return ((first + step) * CIRCLE + pixels // 2) // pixels % CIRCLE

    def preview(step: int) -> None:
        place(angle_at(step))
        app.lights.arrange(table)
        place(start)
        app.lights.mark(table.seated, CHOICE)
        app.lights.mark([person], CURSOR)

    texts = (name_of(app, person), app.words.say("menu.point_at", 1))
    step = yield Menu(app, "point_at", list(range(pixels)), lambda _: texts, preview=preview)
    if step is not None:
        place(angle_at(step))
    return step is not None
