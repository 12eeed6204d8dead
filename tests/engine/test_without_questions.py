"""Random play with asking off, in each game and deck."""

from random import Random

import pytest

from core import asking
from support.random_play import EDITIONS, any_action, sit_down

SETTLED_ALOUD = {"", "loser", "target", "opponent", "mate", "minority", "who_has", "most_fingers"}


@pytest.mark.parametrize("name", EDITIONS)
def test_nothing_is_asked_for_the_tally_and_go_throws_when_it_says_so(name):
    random = Random(name)
    party = sit_down(EDITIONS[name], random)
    engine = party.engine
    asking.choose(engine.table, False)
    for _ in range(80):
        prompt, events = party.view.prompt, engine.play.counter
        if prompt.kind == "over":
            break
        if prompt.by_seat and not (prompt.needed or engine.aside or party.view.hands):
            assert prompt.ask not in SETTLED_ALOUD
        assert not engine.offers("ballot")
        action = any_action(party, random, interruptions=0.15)
        party.act(*action)
        if action[0] in ("go", "stop") and prompt.throws:
            assert engine.play.counter > events
