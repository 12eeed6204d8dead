"""Using a card that someone holds, or giving it away."""

from ui.menus import choose
from ui.menus.seats import choose_seat
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu, Page


def run(app: "App", entry: str) -> "Menu":
    voice, view = app.voice, app.view
    assert view
    cards = [held for held in view.held if held[1] in view.present]
    names = [card_name(held[0]) for held in cards]

    def describe(name: str) -> "tuple[str, str]":
        card, holder, power = cards[names.index(name)]
        return voice.own_title(card) or voice.rule_title(power), voice.name(holder)

    def preview(page: "Page", name: str) -> None:
        page.lights.append(("cue", [cards[names.index(name)][1]]))

    name = yield choose(app, entry, names + ["back"], describe, preview)
    if name not in names:
        return False
    card, holder, _ = cards[names.index(name)]
    verbs = ["use"] * (("use_card", card) in app.engine.offers("use_card")) + ["give", "back"]
    verb = yield choose(app, "card", verbs, title=describe(name)[0])
    if verb != "give":
        return verb == "use" and ("use_card", card)
    people = list(view.present)
    people.remove(holder)
    person = yield from choose_seat(app, "receiver", people)
    return person is not None and ("give_card", card, person)
