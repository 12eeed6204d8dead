"""Any action that an engine offers, for `ronda check` and for tests that play at random."""

from random import Random
from typing import Any

ANSWERS = ("go", "flow", "choose", "give", "give_rest", "looked", "stop", "shield", "buddy")
ASIDES = ("call", "settle", "use_card", "give_card")
SEATING = ("step_away", "come_back", "join", "leave")
CARE = ("go_dry", "set_limit", "set_unit", "clear_tally")
INTERRUPTIONS = ("undo", *ASIDES, *SEATING, *CARE)
# Undo and coming back are the likeliest, so that the table neither empties nor forgets.
_WEIGHTS = {"undo": 10, "come_back": 8, "call": 4, "use_card": 4}


def random_action(engine: Any, random: Random, interruptions: float) -> Any:
    """An answer to the prompt or, that share of the time, anything else that is on offer."""
    prompt = engine.view.prompt
    answers = [action for verb in ANSWERS for action in engine.offers(verb)]
    if answers and random.random() >= interruptions:
        if prompt.most > 1 and random.random() < 0.5:
            people = [choice for choice in prompt.choices if isinstance(choice, int)]
            return "choose_many", random.sample(people, random.randint(1, prompt.most))
        return random.choice(answers)
    weights = [_WEIGHTS.get(verb, 1) for verb in INTERRUPTIONS]
    while True:
        if others := engine.offers(random.choices(INTERRUPTIONS, weights)[0]):
            return random.choice(others)
