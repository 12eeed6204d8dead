"""The facts that cards and house rules leave: turns, the rule, mates and held cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.view import View
    from ui.voice import Voice


def list_facts(
    voice: "Voice", view: "View", add: "Callable[..., None]", holders: "list[int]"
) -> None:
    """Give each to `add`, as its id, whom to light and its text. `holders` are the kings."""
    words, seated, facts = voice.words, view.seated, view.facts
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
        add("rule", holders, rule)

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


def cards_of(voice: "Voice", view: "View", person: int) -> "list[str]":
    return [card_title(voice, held[0], held[2]) for held in view.held if held[1] == person]


def card_title(voice: "Voice", card: int, power: str) -> str:
    return voice.own_title(card) or voice.rule_title(power)
