"""What people, cards and amounts are called."""

from engine.play import RANKS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.app import App

UNITS = ("sip", "half", "glass")


def card_name(card: int) -> str:
    return RANKS[card % 13] + "SHDC"[card // 13]


def name_of(app: "App", person: int) -> str:
    names: Sequence[str] = app.settings.names
    if person < len(names) and names[person]:
        return names[person]
    return app.words.say("seat", n=app.table.order.index(person) + 1)


def names_of(app: "App", people: "Sequence[int]") -> str:
    if len(people) > 2 and len(people) == len(app.table.present):
        return app.words.say("everyone")
    if len(people) > 1 and not app.settings.names:
        numbers = ", ".join([str(app.table.order.index(person) + 1) for person in people])
        return app.words.say("seat", 1, n=numbers)
    return ", ".join([name_of(app, person) for person in people])


def units_of(app: "App", drinks: int, points: int = 0) -> str:
    amounts = (
        [app.words.count("unit." + UNITS[app.table.unit], drinks)] if drinks or not points else []
    )
    if points:
        amounts.append(app.words.count("points", points))
    return " + ".join(amounts)
