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
    if "direction" in facts or "held" in view.state or view.rule or any(view.mates):
        from ui import card_facts

        card_facts.list_facts(voice, view, add, holders.get("king", []))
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


def heading(voice: "Voice", key: str) -> str:
    """The id of a role that house rules have named is that name, after an @. That of a lasting
    rule ends in a dot and its number.
    """
    return key[1:] if key[0] == "@" else voice.words.say("fact." + key.partition(".")[0])
