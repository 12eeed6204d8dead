"""Random play in the engine's own terms, at every game and deck that is on the drive."""

import copy

from core.engine import TABLE
from core.prompt import Prompt
from ronda.random_play import ANSWERS, INTERRUPTIONS, random_action
from ronda.testing.party import Party, edition_of, options_of
from support.house_rules import example_decks, read_deck
from support.shipped import GAMES

EDITIONS = {name: edition_of(name) for name in GAMES} | {
    path.stem: read_deck(path.stem, path) for path in example_decks()
}
FROM_PHONES = ("bid", "challenge", "ballot", "vote", "aloud")
VERBS = ANSWERS + INTERRUPTIONS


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
    return random_action(party.engine, random, interruptions)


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
