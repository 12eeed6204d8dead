"""Telling the box what happened out of turn: a slip, a call, or an outcome settled aloud."""

from engine.loading import borrow
from ui.menus import Menu, seat_menu
from ui.naming import units_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow

MOST_UNITS = 6  # what a double six hands out


def run(app: "App") -> "Flow":
    with borrow("engine.asides") as asides:
        choices = asides.calls(app.session) + ["settled", "back"]
        word = yield Menu(app, "enter", choices, lambda call: app.words.texts("call." + call))
        if word in (None, "back"):
            return False
        if word == "settled":
            person = yield seat_menu(app, "drinker", app.table.present)
            if person in (None, "back"):
                return False
            amounts = list(range(1, MOST_UNITS + 1))
            units = yield Menu(app, "units", amounts, lambda number: [units_of(app, number)])
            if not units:
                return False
            asides.settle(app.session, person, units)
        else:
            asides.call(app.session, word)
    app.changed = True
    return True
