"""What the box shows in a game of hidden dice, and which presses open the hands."""

from itertools import product

import pytest

from support.guests import NAMED, NO_DISPLAY
from support.screen_check import page_faults
from ui.page import Cursor
from ui.pages import page_for


def deal(table, *hands):
    """Swap the hidden dice, by person."""
    for person, hand in enumerate(hands):
        table.app.engine.play.set_hand(person, hand)


def choice_after(table, buttons):
    """Where these presses would take the cursor from the start of the prompt that is up."""
    voice, view, cursor = table.app.voice, table.app.view, Cursor()
    cursor.choice = view.prompt.likeliest
    for button in buttons:
        vars(cursor).update(page_for(voice, view, cursor).on[button][1])
    return cursor.choice


def challenged(sit, game, hands, bid, **options):
    """Two players with these hands. The opener makes the bid, and the other doubts it."""
    table = sit(game, 2, 1, NAMED, bids="entered", **options).play_until(ask="action")
    deal(table, *hands)
    table.choose("bid", *bid, "challenge")
    table.step()
    return table


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
@pytest.mark.parametrize(("bids", "made"), [("spoken", 0), ("entered", 0), ("entered", 1)])
def test_left_leads_to_a_look_and_only_two_rights_to_a_challenge(sit, game, bids, made):
    table = sit(game, 2, 1, NO_DISPLAY, bids=bids).play_until(ask="action")
    table.do(*["press go"] * 3 * made)
    for count in range(1, 5):
        assert choice_after(table, ["left"] * count) == "peek"
        for buttons in product(("left", "right"), repeat=count):
            if choice_after(table, buttons) == "challenge":
                assert buttons[-1] == "right" and "right right" in " ".join(buttons)
    assert choice_after(table, ["left", "right", "right"]) == "peek"
    if "challenge" in table.prompt["choices"]:
        assert choice_after(table, ["right", "right"]) == "challenge"


def test_the_last_player_who_passed_too_early_gets_their_look(sit):
    table = sit("liars_dice", 3, 1, NO_DISPLAY).play_until(ask="action")
    last = table.shown[-2]["seat"]
    table.do("press left", "hold go")
    assert table.ask == "peeker"
    table.choose(last)
    table.do("down go")
    assert (table.prompt["seat"], len(table.prompt["hand"])) == (last, 5)
    assert not any("hands" in prompt for prompt in table.shown)


@pytest.mark.parametrize(
    ("claims", "claim", "safe"),
    [("entered", 31, "pass_on"), ("entered", 21, "give_up"), ("spoken", "said", "give_up")],
)
def test_left_never_lifts_mias_cup(sit, claims, claim, safe):
    table = sit("mia", 2, 1, NO_DISPLAY, claims=claims).play_until(kind="choose")
    assert choice_after(table, ["left"]) == "peek"
    table.choose(claim)
    assert {choice_after(table, ["left"] * count) for count in range(1, 6)} == {safe}
    assert choice_after(table, ["right", "left"]) == safe


@pytest.mark.parametrize(
    ("game", "options", "face", "count", "solid"),
    [
        ("liars_dice", {}, 6, "5 sixes + 3 ones", "11166666"),
        ("liars_dice", {}, 2, "1 two + 3 ones", "1112"),
        ("liars_dice", {}, 1, "3 ones", "111"),
        ("liars_dice", {"ones": "plain"}, 6, "5 sixes", "66666"),
        ("perudo", {}, 3, "0 threes + 3 ones", "111"),
    ],
)
def test_a_judged_bid_opens_on_its_count_and_marks_the_dice(sit, game, options, face, count, solid):
    table = challenged(sit, game, [(6, 6, 1, 1, 2), (6, 6, 6, 1, 4)], (8, face), **options)
    assert count in table.line["text"]
    assert ("Loses a die" in table.text) == (game == "perudo")
    dice = [piece.content for piece in table.screen.lay_out(1).pieces if piece.sheet == "dice"]
    assert (len(dice), "".join(sorted(filter(str.isdigit, dice)))) == (10, solid)
    assert page_faults(table.page) == []


@pytest.mark.parametrize("ones", ["wild", "plain"])
def test_the_counts_for_spoken_bids_say_if_ones_are_wild(sit, ones):
    table = sit("liars_dice", 2, ones=ones).play_until(ask="loser")
    assert ("Ones wild" in table.text) == (ones == "wild")


def test_the_quantity_being_chosen_is_the_largest_text_beside_the_old_bid(sit):
    table = sit("liars_dice", 2, 1, NAMED, bids="entered").play_until(ask="action")
    table.choose("bid", 3, 6, "bid")
    heights = {piece.content: piece.height for piece in table.screen.lay_out(0).pieces}
    assert heights["4×"] >= 2 * heights["3 × sixes"]


def test_palifico_is_explained_beside_whose_bid_stands(sit):
    table = challenged(sit, "perudo", [(2, 3), (2, 3)], (2, 6), dice=2).play_until(ask="action")
    assert "No wild 1s, same face" in table.text
    bidder = table.page.title
    table.do(*["press go"] * 3)
    assert f"{bidder}'s bid Ones not wild" in table.text


@pytest.mark.parametrize(("dice", "claim"), [((1, 2), 21), ((1, 3), 21), ((2, 1), 31)])
def test_21_is_marked_as_a_hand_as_a_claim_and_under_the_cup(sit, dice, claim):
    table = sit("mia", 2).play_until(kind="peek")
    deal(table, *[dice * (seat == table.prompt["seat"]) for seat in (1, 2)])
    table.do("wait 500", "down go", "wait 300")
    assert ("Mia!" in table.text) == (2 in dice)
    table.do("up go", "press right")
    table.move_to(claim)
    assert ("Mia!" in table.text) == (claim == 21)
    table.go()
    assert ("Mia!" in table.text) == (claim == 21)
    table.choose("challenge")
    assert ("Mia!" in table.text) == (2 in dice)


@pytest.mark.parametrize(
    ("settings", "path", "said"),
    [
        (NAMED, ("step_away", 2), "Bjørn stepped away"),
        (NAMED, ("leave", 2, "leave"), "Bjørn has left"),
        ({}, ("leave", 2, "leave"), "Seat 2 has left"),
    ],
)
def test_a_round_that_is_called_off_says_who_went(sit, settings, path, said):
    table = sit("liars_dice", 3, 1, settings).play_until(ask="action")
    table.menu("people", *path)
    assert table.prompt["rule"] == "round_void" and said in table.text
    table.cut_and_resume()
    assert said in table.text
