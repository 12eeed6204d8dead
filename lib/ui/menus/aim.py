"""Pointing the ring: all of it after the box was turned, or one seat's light for a long table."""

from core.table import MOST_SEATS
from ui.lights import CIRCLE
from ui.menus import choose
from ui.menus.seats import choose_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.menus import App
    from ui.page import Menu, Page


def run(app: "App", entry: str) -> "Menu":
    table, pixels = app.engine.table, app.parts.ring.count
    verb = yield choose(app, entry, ["turn_ring", "move_light", "even_out", "back"])
    if verb == "even_out":
        table.nudges = [0] * MOST_SEATS
        return True
    person: Any = table.order[0] if verb == "turn_ring" else None
    if verb == "move_light":
        person = yield from choose_seat(app, verb, table.seated)
    if person is None:
        return False
    start = table.aim if verb == "turn_ring" else table.nudges[person]

    def changes(step: int) -> "dict[str, Any]":
        """What becomes of the table record when the light is this many pixels further on."""
        pixel = (start * pixels + CIRCLE // 2) // CIRCLE + step
        angle, nudges = (pixel * CIRCLE + pixels // 2) // pixels % CIRCLE, list(table.nudges)
        nudges[person] = angle
        return {"aim": angle} if verb == "turn_ring" else {"nudges": nudges}

    def preview(page: "Page", step: int) -> None:
        page.trial = changes(step)
        page.lights += [("choice", table.seated), ("cursor", [person])]

    texts = (app.voice.name(person), app.words.say("menu.point_at", 1))
    step = yield choose(app, "point_at", list(range(pixels)), lambda _: texts, preview)
    if step is None:
        return False
    setattr(table, *changes(step).popitem())
    return True
