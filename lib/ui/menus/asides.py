"""Telling the box what happened out of turn: a slip, a drink settled aloud, or a held card."""

from core.offers import MOST_SETTLED
from ui.menus import choose, choose_seat
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    view = app.view
    assert view
    if entry == "enter":
        return (yield from _enter(app))
    if entry == "cards":
        return (yield from _use_or_give_card(app, view))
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


def _use_or_give_card(app: "App", view: "View") -> "Menu":
    engine, voice = app.engine, app.voice
    cards = [held for held in view.held if held[1] in view.present]
    names = [card_name(held[0]) for held in cards]

    def describe(name: str) -> "tuple[str, str]":
        card, holder, power = cards[names.index(name)]
        return voice.own_title(card) or voice.rule_title(power), voice.name(holder)

    name = yield choose(
        app,
        "cards",
        names + ["back"],
        describe,
        lambda page, name: page.lights.append(("cue", [cards[names.index(name)][1]])),
    )
    if name not in names:
        return False
    card, holder, _ = cards[names.index(name)]
    verbs = ["use"] * (("use_card", card) in engine.offers("use_card")) + ["give", "back"]
    verb = yield choose(app, "card", verbs, title=describe(name)[0])
    if verb != "give":
        return verb == "use" and ("use_card", card)
    person = yield from choose_seat(app, "receiver", [p for p in view.present if p != holder])
    return person is not None and ("give_card", card, person)
