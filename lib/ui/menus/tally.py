"""The evening's tally, a seat at a time and in seat order: it is no leaderboard."""

from ui.menus import Menu
from ui.naming import name_of, units_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    def describe(person: int) -> "tuple[str, str]":
        units = units_of(app, app.play.tally[person], app.play.points[person])
        return f"{name_of(app, person)}\n{units}", app.words.say("menu.tally", 1)

    yield Menu(app, "tally", app.table.seated, describe, by_seat=True)
