"""Who is what: everything that tipsy people forget, for the table menu and for phones."""

from core.people import ROLES
from core.prompt import Prompt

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

    for drawn, people, count in facts.get("lasting", ()):
        from ui.pages import cards as reading

        left = words.count("more_cards", count) if count else words.say("lasts", 1, turns="")
        add(f"lasting.{len(found) + 1}", people, reading.text(voice, drawn[0], drawn) + "\n" + left)
    holders: dict[str, list[int]] = {}
    for role, person in view.roles:
        holders.setdefault(role, []).append(person)
    titled = [title[0] for title in titles]
    for role in ROLES:
        if role in holders and role not in titled:
            add(role, holders[role])
    for role, person, turns in titles:  # A deck's own roles, and those that end.
        from ui.pages.house import role_name

        left = "" if turns is None else words.count("turns_left", turns)
        left = words.say("lasts", 1, turns="") if turns == 0 else left
        key = role if role in ROLES else "@" + role_name(voice, role)
        add(key, [person], (voice.name(person) + "\n" + left).strip())
    if "direction" in facts:
        add("direction", [], words.say("direction", facts["direction"] != "clockwise"))
        people, lines = [], []
        for person in seated:
            if turns := facts["misses"][person]:
                people.append(person)
                lines.append(voice.name(person) + ": " + words.count("turns", turns))
        add("misses", people, "\n".join(lines))
    if view.rule:
        from core.shuffle import FIRST_SUGGESTED_RULE, OWN_RULE
        from ui.pages.ideas import idea

        if view.rule == OWN_RULE:
            rule = words.say("choice.own")
        else:
            rule = idea(voice, "king", view.rule - FIRST_SUGGESTED_RULE)
        add("rule", holders.get("king", []), rule)

    people, lines = [], []
    for group in range(1, 16):
        mates = [person for person in seated if view.mates[person] == group]
        if len(mates) > 1:
            people += mates
            lines.append(", ".join(map(voice.name, mates)))
    add("mates", people, "\n".join(lines))
    if "held" in view.state:
        people, lines = [], []
        for person in seated:
            if cards := cards_of(voice, view, person):
                people.append(person)
                lines.append(voice.name(person) + ": " + ", ".join(cards))
        add("held", people, "\n".join(lines))
        add("cards_left", [], str(view.cards_left))
    for key in ("scores", "losses", "dice_left"):
        if key in facts:
            lines = [voice.name(person) + ": " + str(facts[key][person]) for person in seated]
            add(key, [], "\n".join(lines))
    if "turn" in view.state:
        add("turn", [view.turn])
    else:
        add("seats", seated, str(len(seated)))
    add("away", [person for person in seated if person not in view.present])
    add("dry", list(view.dry))
    return found


def explain(voice: "Voice", view: "View") -> "tuple[str, str]":
    """The titles and the help of the rule that is up, and of those whose drinks are still due."""
    from ui.pages import rule_texts

    prompts = [Prompt("drink", word, owed=owed) for word, _, owed in view.due()]
    titles: list[str] = []
    helps: list[str] = []
    for prompt in prompts[: len(prompts) - bool(view.prompt.owed)] + [view.prompt]:
        title, text = rule_texts(voice, view, prompt)[:2]
        if text not in helps:
            titles += [title] * (title not in titles)
            helps.append(text)
    return " + ".join(titles), "\n".join(helps)


def heading(voice: "Voice", key: str) -> str:
    """The id of a role that house rules have named is that name, after an @. That of a lasting
    rule ends in a dot and its number.
    """
    return key[1:] if key[0] == "@" else voice.words.say("fact." + key.partition(".")[0])


def cards_of(voice: "Voice", view: "View", person: int) -> "list[str]":
    return [card_title(voice, held[0], held[2]) for held in view.held if held[1] == person]


def card_title(voice: "Voice", card: int, power: str) -> str:
    return voice.own_title(card) or voice.rule_title(power)
