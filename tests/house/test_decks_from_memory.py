"""House rules as hosts type them with no look at the manual."""

import pytest

from core.people import ACTOR, EVERYONE, OTHERS
from core.steps.contests import Point, Race
from core.steps.drinks import Drink
from core.steps.ideas import Clock
from core.steps.roles import Role
from house.parser.kind import list_base
from ronda.checking import Note
from ronda.checking.decks import deck_faults
from ronda.simulator import Simulator
from ronda.testing import Party
from support.house_rules import every_card, fault, meaning, on_display, read, spelt_out, write

CARDS, DICE = "based on: cards\n", "based on: dice\n"


def box_for(drive, language="en", **settings):
    first_boot = {"RONDA_GAME": "friday", "RONDA_SEATS": 4}
    settings["RONDA_LANGUAGE"] = language
    return Simulator(seed=1, drive=drive, settings=settings, first_boot=first_boot)


@pytest.mark.parametrize(
    "line",
    "Ace - Waterfall/A=waterfall/Ace\tWaterfall/Ace (Waterfall)/Ace-Waterfall/Ace — Waterfall!/"
    "Ace is for waterfall/- **Ace** -> Waterfall/1. Ace: waterfall/Aces waterfall".split("/"),
)
def test_any_usual_mark_stands_for_the_colon(line, tmp_path):
    assert meaning("Ring of Fire rules\n" + line) == meaning("A: waterfall")
    assert not list_base(str(write(tmp_path, line)))


@pytest.mark.parametrize(
    ("typed", "keys"),
    [
        ("Snake eyes/1 and 1/double ones/snake eyes (2)", ["1+1"]),
        ("boxcars/double 6/double 6s/a pair of sixes/two sixes/6-6/6 & 6/12 (boxcars)", ["6+6"]),
        ("1 and 2/2 & 1/a one and a two", ["1+2"]),
        ("any 3/any three/any 3s", ["any 3"]),
        ("7 or 11/seven or eleven/roll a 7 or an 11", ["11", "7"]),
        ("any pair/any doubles", ["doubles"]),
        ("4 and 5/4 - 5", ["4", "5"]),
    ],
)
def test_a_throw_has_its_usual_names(typed, keys):
    for key in typed.split("/"):
        for mark in (": ", " - "):
            assert sorted(read(DICE + key + mark + "drink").rules) == keys, key


@pytest.mark.parametrize(
    ("rule", "steps"),
    [
        ("You", [(Point, "@9", OTHERS, 1)]),
        ("me", [(Drink, "@9", ACTOR, 1)]),
        ("floor 2", [(Race, "@9", EVERYONE, 2)]),
        ("social", [(Drink, "@9", EVERYONE, 1)]),
        ("Thumb Master (watch out)", [(Role, "thumb", ACTOR, "@9")]),
        ("rhyme, loser drinks 3", [(Clock, "@9", False, b""), (Race, "@9", EVERYONE, 3)]),
        ("categories", [(Clock, "@9", True, b""), (Race, "@9", EVERYONE, 1)]),
        ("categories, drink", [(Clock, "@9", True, b""), (Drink, "@9", ACTOR, 1)]),
    ],
)
def test_a_common_name_stands_for_its_steps(rule, steps):
    assert spelt_out(read(CARDS + "9: " + rule).own["9"]) == steps


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (DICE + "1 and 2: drink\n4 and 5: race", "pair"),
        (DICE + "1-3: drink", "start"),
        (CARDS + "7s - drink", "spades"),
        (CARDS + "4 - Floor: last one drinks 2", "word"),
        (CARDS + "4: you, left drinks", "step"),
        (CARDS + "4: Ana drinks", "word"),
        (DICE + "7: the last one ends the game", "cards_only"),
    ],
)
def test_what_could_mean_two_things_is_refused(content, cause):
    assert fault(content)[1] == cause


def test_a_common_name_is_shown_in_the_boxs_words_and_the_tables_language(tmp_path):
    write(tmp_path, every_card("Thumb master"))
    with box_for(tmp_path, "es") as box:
        box.press("go")
        assert on_display(box).startswith("El pulgar Vigila a ")


@pytest.mark.parametrize(
    ("seats", "away", "opposite"), [(2, [], 1), (4, [], 2), (5, [], 2), (6, [], 3), (5, [1], 3)]
)
def test_the_player_opposite_is_half_way_round_those_present(seats, away, opposite):
    party = Party(read(CARDS + "9: the player opposite drinks"), seats)
    for person in away:
        party.act("step_away", person)
    party.engine.play.turn = 0
    party.draw("9")
    assert [owed[0] for owed in party.view.prompt.owed] == [opposite]


def test_a_player_is_found_by_name_and_a_stranger_costs_nothing(tmp_path):
    write(tmp_path, every_card("minh anh drinks 2"))
    with box_for(tmp_path, RONDA_NAMES="Ana, Bo, Minh Anh, Di") as box:
        box.press("go")
        assert box.line()["prompt"]["drinks"] == {"3": 2}
    write(tmp_path, every_card("@Zoe drinks 2"))
    with box_for(tmp_path, RONDA_NAMES="Ana, Bo") as box:
        box.press("go")
        assert "Nothing to do" in on_display(box)
    [note] = deck_faults(tmp_path)
    assert isinstance(note, Note)
    assert '"Zoe" is not in RONDA_NAMES' in note


def test_a_name_that_comes_in_the_middle_of_a_game_counts():
    party = Party(read(CARDS + "9: @Zoe drinks"), 4)
    party.engine.typed_names[:] = ["", "ZOE"]
    party.draw("9")
    assert [owed[0] for owed in party.view.prompt.owed] == [1]


def test_a_throw_ends_the_game_after_its_other_steps():
    party = Party(read(DICE + "boxcars: end the game, drink 2"), 4)
    party.throw(6, 6)
    assert party.view.prompt.kind == "over"
    assert sum(party.view.tally) == 2


def test_only_the_last_king_ends_the_game():
    party, kinds = Party(read(CARDS + "K: pour, the last one ends the game"), 4), []
    for _ in range(4):
        party.draw("K")
        kinds.append(party.view.prompt.kind)
    assert kinds == ["show", "show", "show", "over"]


def test_own_words_get_one_message_that_says_what_to_write(tmp_path):
    write(tmp_path, "Ace - Waterfall\n4: girls drink\n5 - Guys\n")
    [message] = deck_faults(tmp_path)
    assert 'as in "4: | girls drink"' in message
    assert message.endswith('Likewise line 3 ("Guys").')
