"""Who is what: everything that tipsy people forget, for the table menu and for phones."""

from core.people import ROLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.voice import Voice

    Fact = tuple[str, str, list[int]]  # Its id, what is said of it, and whom to light.


def list_facts(voice: "Voice", view: "View") -> "list[Fact]":
    words, seated, facts = voice.words, view.seated, view.facts
    titles = facts.get("titles", ())
    found: list[Fact] = []

    def add(key: str, people: "list[int]", text: str = "") -> None:
        if people or text:
            found.append((key, text or ", ".join(map(voice.name, people)), people))

    def by_person(people: "list[int]", values: "list[object]") -> str:
        return "\n".join(
            [f"{voice.name(person)}: {value}" for person, value in zip(people, values)]
        )

    for role in ROLES:
        if role not in [title[0] for title in titles]:
            add(role, _holders(view, role))
    for role, person, turns in titles:  # A deck's own roles, and those that end.
        from ui.pages.house import role_name

        left = "" if turns is None else words.count("turns_left", turns)
        left = words.say("lasts", 1, turns="") if turns == 0 else left
        key = role if role in ROLES else "@" + role_name(voice, role)
        add(key, [person], (voice.name(person) + "\n" + left).strip())
    if "direction" in facts:
        add("direction", [], words.say("direction", facts["direction"] != "clockwise"))
        people = [person for person in seated if facts["misses"][person]]
        misses = [words.count("turns", facts["misses"][person]) for person in people]
        add("misses", people, by_person(people, list(misses)))
    if view.rule:
        from core.shuffle import FIRST_SUGGESTED_RULE, OWN_RULE
        from ui.pages.ideas import idea

        if view.rule == OWN_RULE:
            rule = words.say("choice.own")
        else:
            rule = idea(voice, "king", view.rule - FIRST_SUGGESTED_RULE)
        add("rule", _holders(view, "king"), rule)

    groups = [[p for p in seated if view.mates[p] == group] for group in range(1, 16)]
    groups = [group for group in groups if len(group) > 1]
    lines = [", ".join(map(voice.name, group)) for group in groups]
    add("mates", sum(groups, []), "\n".join(lines))
    if "held" in view.state:
        people = [person for person in seated if person in [held[1] for held in view.held]]
        add(
            "held", people, by_person(people, [", ".join(cards_of(voice, view, p)) for p in people])
        )
        add("cards_left", [], str(view.cards_left))
    for key in ("losses", "dice_left"):
        if key in facts:
            add(key, [], by_person(seated, [facts[key][person] for person in seated]))
    if "turn" in view.state:
        add("turn", [view.turn])
    else:
        add("seats", seated, str(len(seated)))
    add("away", [person for person in seated if person not in view.present])
    add("dry", list(view.dry))
    return found


def heading(voice: "Voice", key: str) -> str:
    """The id of a role that house rules have named is that name, after an @."""
    return key[1:] if key[0] == "@" else voice.words.say("fact." + key)


def cards_of(voice: "Voice", view: "View", person: int) -> "list[str]":
    return [card_title(voice, held[0], held[2]) for held in view.held if held[1] == person]


def card_title(voice: "Voice", card: int, power: str) -> str:
    return voice.own_title(card) or voice.rule_title(power)


def _holders(view: "View", role: str) -> "list[int]":
    return [person for held, person in view.roles if held == role]
