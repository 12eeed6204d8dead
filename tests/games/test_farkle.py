"""Farkle as an owner would write it, with only what docs/new-game.md offers."""

from pathlib import Path

from ronda.testing import Party, load_game
from support.owner import checked, put

RULES = Path(__file__).with_name("farkle.txt")
FARKLE = load_game(RULES)


def keep(party, *places):
    for place in places:
        party.choose(place)


def test_only_dice_that_score_can_be_banked_or_thrown_past():
    party = Party(FARKLE)
    assert party.throw(1, 2, 3, 3, 4, 6).choices == [0, 1, 2, 3, 4, 5]
    assert {"throw", "stop"} <= set(party.choose(0).choices)
    assert not {"throw", "stop"} & set(party.choose(1).choices)


def test_a_throw_that_scores_nothing_loses_the_turn():
    party = Party(FARKLE)
    party.throw(1, 2, 3, 3, 4, 6)
    keep(party, 0)
    assert party.choose("throw", dice=[2, 3, 4, 6, 6]).word == "farkle"
    assert (party.scores, party.turn) == ({}, 2)


def test_six_scoring_dice_are_all_thrown_again_and_the_stake_outlasts_a_save():
    party = Party(FARKLE, goal=1000)
    party.throw(4, 4, 4, 6, 6, 6)
    keep(party, *range(6))
    party.choose("throw", dice=[5, 2, 3, 3, 4, 6])
    party.resume(party.save())
    assert party.prompt.amount == 1000
    assert party.choose(0).amount == 1050
    assert party.choose("stop").kind == "over"
    assert party.scores == {1: 1050}


def test_check_finds_only_a_word_that_is_missing_from_a_rare_branch(tmp_path, capsys):
    words = RULES.with_name("farkle_words.txt").read_bytes().replace(b"rule.won", b"#")
    put(tmp_path, {"games/farkle.py": RULES.read_bytes(), "games/farkle.txt": words})
    [fault] = checked(tmp_path, capsys)
    assert fault.endswith("games/farkle.txt has no line for rule.won")
