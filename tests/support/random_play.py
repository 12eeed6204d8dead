"""Random play in the engine's own terms, at every game and deck that is on the drive."""

import copy

from core.engine import TABLE
from core.prompt import Prompt
from ronda.testing.party import Party, edition_of, options_of
from support.house_rules import ROOT, read_deck
from support.shipped import GAMES

EDITIONS = {name: edition_of(name) for name in GAMES} | {
    path.stem: read_deck(path.stem, path) for path in sorted((ROOT / "decks").glob("*.txt"))
}
ANSWERS = (
    "go",
    "flow",
    "choose",
    "give",
    "give_rest",
    "looked",
    "stop",
    "shield",
    "buddy",
)
ASIDES = ("call", "settle", "use_card", "give_card")
SEATING = ("step_away", "come_back", "join", "leave")
CARE = ("go_dry", "set_limit", "set_unit", "clear_tally")
FROM_PHONES = ("bid", "challenge", "ballot", "vote", "aloud")
INTERRUPTIONS = ("undo", *ASIDES, *SEATING, *CARE)
VERBS = ANSWERS + INTERRUPTIONS
# Undo and coming back are the likeliest, so that the table neither empties nor forgets.
_WEIGHTS = {"undo": 10, "come_back": 8, "call": 4, "use_card": 4}


def any_options(edition, random):
    return {key: random.choice(values) for key, values in options_of(edition).items()}


def sit_down(edition, random, seats=4, kind=Party, seed=None, **options):
    """A party that rigs nothing, and stops at every prompt."""
    seed = random.getrandbits(128) if seed is None else seed
    party = kind(edition, seats, None, seed, **any_options(edition, random) | options)
    party.flowing = False
    return party


def offered(party, verbs=VERBS, who=TABLE):
    return [action for verb in verbs for action in party.offered(verb, who)]


def any_action(party, random, interruptions=0.25):
    """An answer to the prompt or, now and then, anything else that is on offer."""
    prompt, answers = party.view.prompt, offered(party, ANSWERS)
    if answers and random.random() >= interruptions:
        if prompt.most > 1 and random.random() < 0.5:
            people = [choice for choice in prompt.choices if isinstance(choice, int)]
            return "choose_many", random.sample(people, random.randint(1, prompt.most))
        return random.choice(answers)
    weights = [_WEIGHTS.get(verb, 1) for verb in INTERRUPTIONS]
    while True:
        if others := party.offered(random.choices(INTERRUPTIONS, weights)[0]):
            return random.choice(others)


def moments(party, random, steps):
    """Plays on, game after game, and yields before each action."""
    for _ in range(steps):
        yield
        if party.prompt.kind == "over":
            edition = party.engine.edition
            party.start(edition, None, random.getrandbits(128), **any_options(edition, random))
        else:
            party.act(*any_action(party, random))


def contents(thing):
    """A copy of all that a view or a prompt holds."""
    return {
        name: contents(value) if isinstance(value, Prompt) else copy.deepcopy(value)
        for name, value in vars(thing).items()
    }
