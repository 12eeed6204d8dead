"""Telling the box what happened out of turn: a slip, a drink settled aloud, or a held card."""

from core.offers import MOST_SETTLED
from ui.menus import choose, choose_seat
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.page import Menu


def enter(app: "App") -> "Menu":
    engine = app.engine
    calls = [action[1] for action in engine.offers("call")] + ["settled", "back"]
    word = yield choose(app, "enter", calls, lambda call: app.words.texts("call." + call))
    if word in (None, "back"):
        return False
    if word != "settled":
        engine.act(("call", word))
        return True
    person = yield from choose_seat(app, "drinker", engine.table.present)
    if person is None:
        return False
    amounts = list(range(1, MOST_SETTLED + 1))
    units = yield choose(app, "units", amounts, lambda count: [app.voice.units(count)])
    if units:
        engine.act(("settle", person, units))
    return units


def use_or_give_card(app: "App") -> "Menu":
    engine, voice, view = app.engine, app.voice, app.view
    assert view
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
    if verb == "use":
        engine.act(("use_card", card))
    elif verb == "give":
        person = yield from choose_seat(app, "receiver", [p for p in view.present if p != holder])
        if person is None:
            return False
        engine.act(("give_card", card, person))
    return verb in ("use", "give")
