"""Who is what: everything that tipsy people forget, one thing at a time."""

from core.people import ROLES
from core.play import FIRST_SUGGESTED_RULE, OWN_RULE
from ui.lights import CUE
from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.lights import Lights
    from ui.shell import Flow, Shell
    from ui.voice import Voice

    Fact = tuple[str, str, list[int]]  # an id, what is said of it, and whom to light


def list_facts(voice: "Voice", view: "View") -> "list[Fact]":
    away = [person for person in view.seated if person not in view.present]
    facts = _people(voice, [(role, view.holders(role)) for role in ROLES])
    if "titles" in view.facts or "direction" in view.facts:
        from ui.captions import house

        for fact in house.facts(voice, view):
            facts = [other for other in facts if other[0] != fact[0]] + [fact]
    facts += _in_force(voice, view) + _game_facts(voice, view)
    return facts + _people(voice, [("away", away), ("dry", view.dry)])


def heading(voice: "Voice", key: str) -> str:
    """The id of a role that house rules have named is that name, after an @."""
    return key[1:] if key[0] == "@" else voice.words.say("fact." + key)


def run(shell: "Shell") -> "Flow":
    facts = list_facts(shell.voice, shell.evening.view)
    by_id = {fact[0]: fact for fact in facts}

    def describe(key: str) -> "tuple[str, str]":
        return heading(shell.voice, key), by_id[key][1]

    def preview(lights: "Lights", key: str) -> None:
        lights.mark(by_id[key][2], CUE)

    yield Menu(shell, "roles", [fact[0] for fact in facts], describe, preview, reading=True)


def _people(voice: "Voice", groups: "list[tuple[str, list[int]]]") -> "list[Fact]":
    return [(key, ", ".join(map(voice.name, people)), people) for key, people in groups if people]


def _in_force(voice: "Voice", view: "View") -> "list[Fact]":
    facts = []
    if view.rule:
        is_own, number = view.rule == OWN_RULE, view.rule - FIRST_SUGGESTED_RULE
        text = voice.words.say("choice.own") if is_own else voice.idea("king", number)
        facts.append(("rule", text, view.holders("king")))
    groups = [[p for p in view.seated if view.mates[p] == group] for group in range(1, 16)]
    groups = [group for group in groups if len(group) > 1]
    if groups:
        lines = [", ".join(map(voice.name, group)) for group in groups]
        facts.append(("mates", "\n".join(lines), sum(groups, [])))
    return facts


def _game_facts(voice: "Voice", view: "View") -> "list[Fact]":
    facts: list[Fact] = []
    if "held" in view.state:
        holders = [person for person in view.seated if _cards(voice, view, person)]
        lines = [f"{voice.name(person)}: {_cards(voice, view, person)}" for person in holders]
        if holders:
            facts.append(("held", "\n".join(lines), holders))
        facts.append(("cards_left", str(view.cards_left), []))
    for key in ("losses", "dice_left"):
        if key in view.facts:
            lines = [f"{voice.name(person)}: {view.facts[key][person]}" for person in view.seated]
            facts.append((key, "\n".join(lines), []))
    if "turn" in view.state:
        return facts + [("turn", voice.name(view.turn), [view.turn])]
    return facts + [("seats", str(len(view.seated)), view.seated)]


def _cards(voice: "Voice", view: "View", person: int) -> str:
    return ", ".join(
        [voice.card_title(c, power) for c, holder, power in view.held if holder == person]
    )
