"""Who is what: everything that tipsy people forget, one thing at a time."""

from engine.play import IN_PILE
from engine.steps import POWERS, ROLES
from engine.table import AWAY, DRY
from ui.lights import CUE
from ui.menus import Menu
from ui.naming import name_of, names_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow

    Fact = tuple[str, str, list[int]]  # an id, what is said of it, and whom to light


def run(app: "App") -> "Flow":
    facts = _roles(app) + _game_facts(app)
    for flag, key in ((AWAY, "away"), (DRY, "dry")):
        people = [person for person in app.table.seated if app.table.status[person] & flag]
        if people:
            facts.append((key, ", ".join([name_of(app, person) for person in people]), people))
    by_id = {fact[0]: fact for fact in facts}

    def describe(key: str) -> "tuple[str, str]":
        return app.words.say("fact." + key), by_id[key][1]

    def preview(key: str) -> None:
        app.lights.mark(by_id[key][2], CUE)

    yield Menu(app, "roles", [fact[0] for fact in facts], describe, preview=preview)


def _roles(app: "App") -> "list[Fact]":
    play, seated = app.play, app.table.seated
    facts = []
    for role in ROLES:
        people = [person for person in seated if person in play.holders(role)]
        if people:
            facts.append((role, ", ".join([name_of(app, person) for person in people]), people))
    if play.rule:
        rule = app.words.say("choice.own" if play.rule == 1 else f"king.{play.rule - 2}")
        facts.append(("rule", rule, play.holders("king")))
    groups = [[p for p in seated if play.mates[p] == group] for group in range(1, 16)]
    groups = [group for group in groups if len(group) > 1]
    if groups:
        lines = "\n".join([names_of(app, group) for group in groups])
        facts.append(("mates", lines, sum(groups, [])))
    return facts


def _game_facts(app: "App") -> "list[Fact]":
    game, play, seated = app.session.game, app.play, app.table.seated
    facts: list[Fact] = []
    if "held" in game.STATE:
        holders = [person for person in seated if play.cards_at(person + 1)]
        lines = [f"{name_of(app, person)}: {_cards(app, person)}" for person in holders]
        if holders:
            facts.append(("held", "\n".join(lines), holders))
        facts.append(("cards_left", str(len(play.cards_at(IN_PILE))), []))
    for key in ("losses", "dice_left"):
        if key in game.STATE:
            numbers = [play.score[p] if key == "losses" else game.hand_size(p) for p in seated]
            lines = [f"{name_of(app, p)}: {numbers[index]}" for index, p in enumerate(seated)]
            facts.append((key, "\n".join(lines), []))
    if "turn" in game.STATE:
        return facts + [("turn", name_of(app, play.turn), [play.turn])]
    return facts + [("seats", str(app.table.seats), seated)]


def _cards(app: "App", person: int) -> str:
    powers = [POWERS[app.play.powers[card % 13]] for card in app.play.cards_at(person + 1)]
    return ", ".join([app.words.say("rule." + power) for power in powers])
