"""The one way in: what is taken, from whom, and that a refusal changes nothing."""

import json
from itertools import permutations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core import starting
from core.engine import TABLE, RefusedError
from ronda.testing.party import DECK, Party
from support.openings import bidding, cards, lose, mia, senor, senor_at
from support.random_play import EDITIONS, VERBS, contents, moments, offered, sit_down

every_game = pytest.mark.parametrize("game", EDITIONS)


def refusal(party, action, who=TABLE, **when):
    """The reason, once it is clear that nothing has changed."""
    engine = party.engine
    before = party.save(), contents(engine.view_for(TABLE))
    with pytest.raises(RefusedError) as refused:
        engine.act(action, who, when.get("revision", engine.revision))
    assert (party.save(), contents(engine.view_for(TABLE))) == before
    return refused.value.args[0]


def who_may(party, *action):
    """The seats that are offered an action. All others are refused it."""
    assert action in party.offered(action[0])
    able = [person for person in range(12) if action in party.offered(action[0], person)]
    for person in set(range(12)) - set(able):
        assert refusal(party, action, person) == "not_yours"
    return [person + 1 for person in able]


def voting():
    party = senor(5, doubles="thumbs")
    party.throw(6, 6)
    party.race()
    return party


def raced():
    party = cards("4", game="kings")
    party.race()
    return party


def dealing():
    party = senor_at(2)
    party.throw(5, 5)
    return party


def peeking():
    party = bidding()
    lose(party, 1)
    party.go()
    return party


def test_of_two_answers_to_one_prompt_the_second_is_stale():
    party = raced()
    revision = party.view.revision
    party.pick(2)
    assert refusal(party, ("choose", 2), 3, revision=revision) == "stale"
    assert refusal(party, ("go",), revision=revision) == "stale"


def test_a_revision_comes_back_neither_by_undo_nor_in_the_next_game():
    party = cards()
    seen = [party.view.revision]
    for press in (party.go, party.undo, party.go, lambda: party.start("kings"), party.go):
        press()
        assert {refusal(party, ("go",), revision=old) for old in seen} == {"stale"}
        seen.append(party.view.revision)


@pytest.mark.parametrize("revision", ["0", -1, 1, 0.5, [0], {}])
def test_a_revision_that_never_was_is_stale(revision):
    assert refusal(cards(), ("go",), revision=revision) == "stale"


def test_a_change_that_leaves_the_prompt_up_makes_no_answer_stale():
    party = cards("A")
    revision = party.view.revision
    party.go_dry(3)
    party.set_limit(10)
    party.engine.act(("choose", 1), 0, revision)
    assert party.engine.view_for(TABLE).prompt.owed == [(1, 1, 0)]


@pytest.mark.parametrize("who", [None, "0", -2, 4, 12, 0.5, [0], {}])
def test_nothing_is_a_strangers_to_do(who):
    party = raced()
    assert offered(party, who=who) == []
    assert {refusal(party, action, who) for action in offered(party)} == {"not_yours"}


MALFORMED = json.loads(
    """[null, true, 0, 7, 1.5, "", "go", [], {}, {"0": "go"}, {"verb": "go", "who": 0}, [null],
    [[]], [{}], [["go"]], ["GO"], ["go", null], ["choose"], ["choose", "1"], ["choose", [1]],
    ["choose", -1], ["choose", 12], ["choose", 1, 1], ["choose", NaN], ["give", 0], ["give", 0, 0],
    ["give", 0, -1], ["give", 0, 6], ["give", 0, 1.5], ["give", 1, 1], ["looked"], ["looked", 5],
    ["choose_many"], ["choose_many", 1], ["choose_many", "01"], ["choose_many", {"0": 1}],
    ["choose_many", []], ["choose_many", [0, 0]], ["choose_many", [0, 1, 2]], ["undo", 2],
    ["choose_many", ["all"]], ["choose_many", [0, 7]], ["choose_many", [[0]]], ["call", []],
    ["settle", 0, 7], ["settle", 0, 1e400], ["use_card", 52], ["join", 0, 0], ["leave", 11],
    ["go_dry", -1], ["set_limit", 256], ["set_unit", 3], ["clear_tally", 0], ["shield", 0]]"""
)


@pytest.mark.parametrize("opening", [voting, dealing, peeking, mia, lambda: cards("A")])
def test_a_malformed_action_is_not_on_offer(opening):
    party = opening()
    for action in MALFORMED:
        assert refusal(party, action) == "not_offered", action


ANY_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 13) | st.floats() | st.sampled_from(VERBS),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=1), inner),
    max_leaves=4,
)
WITH_A_VERB = st.builds(
    lambda verb, details: [verb, *details],
    st.sampled_from([*VERBS, "choose_many"]),
    st.lists(ANY_JSON, max_size=3),
)


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(ANY_JSON | WITH_A_VERB)
def test_any_json_is_on_offer_or_refused(action):
    party = dealing()
    if action in [list(each) for each in offered(party)]:
        party.engine.act(action)
        party.resume(party.save())
    else:
        assert refusal(party, action) == "not_offered"


def test_an_action_means_the_same_after_a_trip_through_json():
    sent, direct = dealing(), dealing()
    sent.engine.act(json.loads('["give", 2.0, 5]'), 1)
    direct.give(3, 5)
    assert sent.save() == direct.save()


@pytest.mark.parametrize("action", [*MALFORMED, ["go"], ["undo"]], ids=json.dumps)
def test_between_games_only_the_books_can_be_kept(action):
    party = cards("9")
    starting.drop_game(party.engine)
    before = party.save()
    with pytest.raises(RefusedError, match="not_offered"):
        party.engine.act(action)
    assert party.save() == before


def test_between_games_a_person_may_go_dry_but_not_clear_the_tally():
    party = cards("9")
    starting.drop_game(party.engine)
    party.engine.act(("go_dry", 1), 1)
    with pytest.raises(RefusedError, match="not_yours"):
        party.engine.act(("clear_tally",), 1)
    party.start("kings")
    assert (party.view.dry, party.tally) == ((1,), {1: 1})


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_several_people_answer_one_prompt_in_any_order(order):
    party, in_turn = peeking(), peeking()
    revision = party.view.revision
    for done, person in enumerate(order):
        assert set(party.engine.view_for(TABLE).prompt.waiting_for) == set(order[done:])
        for early in order[:done]:
            assert refusal(party, ("looked", early), early) == "not_offered"
        party.engine.act(("looked", person), person, revision)
    assert refusal(party, ("looked", 0), 0, revision=revision) == "stale"
    in_turn.pass_round()
    assert party.save() == in_turn.save()


def test_a_peek_cannot_be_skipped_or_answered_for_another_and_leaves_no_undo_mark():
    party = peeking()
    assert refusal(party, ("go",)) == "not_offered"
    assert who_may(party, "looked", 1) == [2]
    party.pass_round()
    party.undo()
    assert party.prompt.drinks == {1: 1}


def test_the_next_throw_or_card_is_for_whoever_has_the_turn():
    assert who_may(cards("9"), "go") == [2]
    assert who_may(senor_at(3), "go") == [3]
    assert who_may(Party("dice", 3), "go") == [1, 2, 3]


def test_what_the_actor_decides_is_theirs_alone():
    assert who_may(cards("A"), "choose", 2) == [1]
    assert who_may(cards("K"), "choose", "own") == [1]
    assert who_may(dealing(), "give", 0, 2) == [2]
    assert who_may(mia(), "choose", 65) == [1]


def test_anyone_present_can_tell_who_lost():
    party = raced()
    party.step_away(3)
    assert who_may(party, "choose", 0) == [1, 2, 4]


def test_cards_and_the_buddy_are_for_those_who_have_them():
    party = cards("2", "6S", "Q")
    assert who_may(party, "shield", 1) == who_may(party, "buddy", 1) == [2]
    assert who_may(party, "use_card", DECK.index("6S")) == [2]
    assert who_may(party, "give_card", DECK.index("6S"), 0) == [2]


def test_each_person_steps_away_comes_back_and_goes_dry_for_themselves():
    party = senor()
    assert who_may(party, "step_away", 2) == who_may(party, "go_dry", 2) == [3]
    party.step_away(3)
    assert who_may(party, "come_back", 2) == [3]


@pytest.mark.parametrize(
    "action",
    [
        ("undo",),
        ("settle", 0, 1),
        ("leave", 0),
        ("join", 4, 0),
        ("set_limit", 5),
        ("set_unit", 1),
        ("clear_tally",),
    ],
    ids=str,
)
def test_what_binds_everyone_is_done_at_the_box(action):
    assert who_may(senor(), *action) == []


def test_a_needed_question_that_was_entered_out_of_turn_gives_way_to_the_next():
    party = senor_at(3)
    party.throw(2, 5)
    party.call("empty_glass")
    assert party.settle(1, 2).drinks == {1: 2}
    assert (party.go().drinks, party.tally) == ({4: 1}, {1: 2, 4: 1})


@every_game
def test_all_that_is_offered_to_anyone_is_taken_from_them(game):
    random = Random(game)
    party, trial = (sit_down(EDITIONS[game], random) for _ in range(2))
    for _ in moments(party, random, 30):
        saved, who = party.save(), random.choice([TABLE, *party.view.seated])
        trial.resume(saved)
        for verb in VERBS:
            # The long lists differ only in a number or a person.
            offers = trial.offered(verb, who)
            for action in random.sample(offers, min(4, len(offers))):
                trial.act(*action, who=who)
                trial.resume(saved)
        assert all(action in offered(party) for action in offered(party, who=who))


@every_game
def test_a_prompt_never_changes_once_it_is_up(game):
    random = Random(game)
    party = sit_down(EDITIONS[game], random)
    views = [(party.view, contents(party.view)) for _ in moments(party, random, 150)]
    assert all(contents(view) == then for view, then in views)
