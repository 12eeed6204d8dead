"""A round of each hidden-dice game, on three phones that are separate profiles of Chromium."""

import pytest

from pictures.phone_table import BrowserTable, launch
from support.programs import chromium

SEATS = (1, 2, 3)


@pytest.fixture(scope="module")
def table():
    with launch(chromium()) as browser, BrowserTable(browser, ("Ana", "Bjørn", "Minh")) as table:
        yield table
        assert not table.faults and "Traceback" not in table.box.serial


def after(seat):
    return seat % len(SEATS) + 1


def hands_on_show(table):
    hands = {}
    for seat in SEATS:
        assert table.dice_on_show(seat) == []
        with table.finger_on_cup(seat):
            hands[seat] = table.dice_on_show(seat)
        assert table.dice_on_show(seat) == []
    return hands


def expect_loser(table, loser):
    for seat in SEATS:
        table.run_until_shown(seat, f"h1:has-text('{table.names[loser - 1]}')")
        table.run_until_shown(seat, "#cup", visible=False)
    marked = [seat for seat in SEATS if table.pages[seat].locator("#scene.drinks").count()]
    assert marked == [loser]


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
def test_all_look_at_once_and_a_challenge_is_settled_by_the_dice_they_saw(table, game):
    table.start(game, bids="entered")
    opener = table.shake_cups()
    hands = hands_on_show(table)
    assert hands == {seat: table.dealt_to(seat) for seat in SEATS}
    assert [len(hand) for hand in hands.values()] == [5, 5, 5]

    table.tap(opener, "Bid", "4")
    table.run_until_shown(opener, "#question:has-text('4 × Of what?')")
    table.tap(opener, "4 × fours")
    table.tap(after(opener), "Challenge", "Tap again to be sure")
    fours = sum(die in (1, 4) for hand in hands.values() for die in hand)  # Ones are wild.
    expect_loser(table, after(opener) if fours >= 4 else opener)
    marks = [table.pages[opener].locator(f".hands .{mark}") for mark in ("counted", "faint")]
    assert [mark.count() for mark in marks] == [fours, 15 - fours]


def test_in_mia_only_the_thrower_looks_and_a_false_claim_loses(table):
    table.start("mia")
    thrower = table.shake_cups()
    with table.finger_on_cup(thrower):
        dice = table.dice_on_show(thrower)
    assert sorted(dice) == sorted(table.dealt_to(thrower)) and len(dice) == 2
    assert [seat for seat in SEATS if table.pages[seat].locator("#cup").is_visible()] == [thrower]

    table.tap(thrower, "66")
    table.tap(after(thrower), "Challenge", "Tap again to be sure")
    is_true = sorted(dice) in ([6, 6], [1, 2])
    expect_loser(table, after(thrower) if is_true else thrower)
