"""Telling the box what happened out of turn: a slip, or a drink that was settled aloud."""

from core.offers import MOST_SETTLED
from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    calls = [action[1] for action in app.engine.offers("call")] + ["settled", "back"]
    word = yield choose(app, entry, calls, lambda call: app.words.texts("call." + call))
    if word != "settled":
        return word not in (None, "back") and ("call", word)
    from ui.menus.seats import choose_seat

    person = yield from choose_seat(app, "drinker", app.engine.table.present)
    if person is None:
        return False
    amounts = list(range(1, MOST_SETTLED + 1))
    units = yield choose(app, "units", amounts, lambda count: [app.voice.units(count)])
    return units and ("settle", person, units)
