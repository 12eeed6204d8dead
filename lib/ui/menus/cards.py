"""Using a held card, or giving it away, out of turn."""

from engine.loading import borrow
from ui.lights import CUE
from ui.menus import Menu, seat_menu
from ui.naming import card_name, name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    present = app.table.present
    with borrow("engine.asides") as asides:
        cards = [each for each in asides.held_cards(app.session) if each[1] in present]
        held = {card_name(each[0]): each for each in cards}

        def describe(name: str) -> "tuple[str, str]":
            return app.words.say("rule." + held[name][2]), name_of(app, held[name][1])

        def preview(name: str) -> None:
            app.lights.mark([held[name][1]] if name in held else [], CUE)

        names = [card_name(each[0]) for each in cards]
        name = yield Menu(app, "cards", names + ["back"], describe, preview=preview)
        if name not in held:
            return False
        card, holder, _ = held[name]
        action = yield Menu(app, "card", ["use", "give", "back"], title=describe(name)[0])
        if action == "use":
            asides.use_card(app.session, card)
        elif action == "give":
            person = yield seat_menu(app, "receiver", [p for p in present if p != holder])
            if person in (None, "back"):
                return False
            asides.give_card(app.session, card, person)
        else:
            return False
    app.changed = True
    return True
