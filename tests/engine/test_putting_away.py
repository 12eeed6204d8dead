"""Starting a game, putting it away to free its code, and bringing it back."""

import gc
import weakref
from random import Random

import pytest

from core import starting
from ronda.testing import Party
from support.openings import cards
from support.random_play import EDITIONS, any_action, contents, sit_down


def away_and_back(party, *meanwhile):
    engine, edition = party.engine, party.engine.edition
    starting.put_away(engine)
    for action in meanwhile:
        engine.act(action)
    starting.resume(engine, edition)


@pytest.mark.parametrize("game", EDITIONS)
def test_a_game_that_is_put_away_at_every_prompt_plays_like_one_that_never_is(game):
    party, twin = (sit_down(EDITIONS[game], Random(game)) for _ in range(2))
    random = Random(game)
    for _ in range(60):
        away_and_back(party)
        assert (party.save(), contents(party.view)) == (twin.save(), contents(twin.view))
        action = any_action(twin, random)
        party.act(*action)
        twin.act(*action)


def test_a_game_that_is_put_away_is_the_same_bytes_and_no_objects():
    party = cards("9")
    engine, saved = party.engine, party.save()
    objects = [weakref.ref(each) for each in (engine.game, *engine.game.waiting)]
    starting.put_away(engine)
    gc.collect()
    assert (engine.edition, engine.view, engine.pack()) == (None, None, saved)
    assert [each() for each in objects] == [None, None]


def test_someone_who_goes_dry_while_the_game_is_away_is_not_told_to_drink():
    party = cards("9")
    before = party.view
    assert before.prompt.owed == [(0, 1, 0)]
    away_and_back(party, ("go_dry", 0))
    assert not party.view.prompt.owed
    assert party.view.revision != before.revision


def test_undo_cannot_bring_back_a_tally_that_was_cleared_while_the_game_was_away():
    party = cards("9", "J")
    away_and_back(party, ("clear_tally",))
    assert (party.undo(), party.tally) == (False, {})


def test_starts_and_resumes_are_counted_and_only_the_first_game_has_a_first_word():
    party = Party("kings")
    engine = party.engine
    assert (engine.games_started, engine.first_word) == (1, "starts")
    away_and_back(party)
    assert (engine.games_started, engine.first_word) == (2, "starts")
    party.start("kings")
    assert (engine.games_started, engine.first_word) == (3, "")
    assert not party.view.can_undo
