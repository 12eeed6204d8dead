"""Telling the box what happened out of turn: a slip, a drink settled aloud, or a quick card."""

from core.offers import MOST_SETTLED
from ui.menus import choose, choose_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    view = app.view
    assert view
    if entry == "enter":
        return (yield from _enter(app))
    if entry not in ("camera", "nose"):
        return "call", entry
    cards = {holder: card for card, holder, power in view.held if power == entry}
    holders = [person for person in view.present if person in cards]
    holder = (yield from choose_seat(app, "holder", holders)) if holders[1:] else holders[0]
    return holder is not None and ("use_card", cards[holder])


def _enter(app: "App") -> "Menu":
    calls = [action[1] for action in app.engine.offers("call")] + ["settled", "back"]
    word = yield choose(app, "enter", calls, lambda call: app.words.texts("call." + call))
    if word != "settled":
        return word not in (None, "back") and ("call", word)
    person = yield from choose_seat(app, "drinker", app.engine.table.present)
    if person is None:
        return False
    amounts = list(range(1, MOST_SETTLED + 1))
    units = yield choose(app, "units", amounts, lambda count: [app.voice.units(count)])
    return units and ("settle", person, units)
