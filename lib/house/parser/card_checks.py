"""Checks a deck in which one card can have several rules, such as those of its rank and suit."""

from core.play import DECK
from games._families.suits import keys_for
from house.parser import MOST_STEPS, MOST_UNITS, of_kind

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Rules
    from house.parser import Faults, Found


def faults(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    powers: dict[int, str] = {}  # The save has room for one power for each rank.
    keepers = [key for key in keys if of_kind(rules[key], "Hold")]
    # A card has one rule for its rank, and at most all that begin with *. Most decks are far from
    # the limit even so, and are spared a look at every card.
    most = max(map(len, rules.values())) if rules else 0
    most += sum([len(rules[key]) for key in rules if key.startswith("*")])
    for card in range(DECK) if keepers or most > MOST_STEPS else ():
        reading = keys_for(rules, card)
        blamed = [key for key in keys if key in reading]
        steps = [step for key in reading for step in rules.get(key, ())]
        if blamed and len(steps) > MOST_STEPS:
            yield blamed[-1], "steps", " + ".join([found[key][1] for key in blamed])
        for step in of_kind(steps, "Hold") if keepers else ():
            if powers.setdefault(card % 13, step.power) != step.power:
                yield ([key for key in blamed if key in keepers] or keepers)[-1], "powers", ""
    for step in rules.get("Joker", ()):
        needs_rank = step.units > MOST_UNITS and "/" not in step.word
        needs_rank = needs_rank or bool(of_kind([step], "Cup", "Finale"))
        for guess in of_kind([step], "Guess"):
            from core.steps.guesses import HEIGHT

            needs_rank = guess.question == HEIGHT
        if needs_rank:
            yield "Joker", "joker", ""
