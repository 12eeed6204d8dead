"""What a throw has cost so far, in which unit, and what the box says when it comes back to it."""

import pytest

from core import starting
from core.play import by_unit
from core.table import UNITS
from ronda.testing import Party
from support.house_rules import every_card, read
from support.openings import bidding, cards, senor, senor_at


def set_unit(party, name):
    party.act("set_unit", UNITS.index(name))


def hit_twice():
    """Seat 1 is the lord, and on the roller's right."""
    party = senor_at(2)
    party.throw(3, 6)
    return party


def test_at_rest_the_drinks_that_flowed_past_are_still_there():
    party = hit_twice()
    assert (party.poured, party.prompt.drinks) == ([("nine", {1: 1})], {1: 1})
    assert party.tally == {1: 2}
    party.throw(2, 5)
    assert party.poured == []


def test_something_entered_out_of_turn_has_a_bill_of_its_own():
    party = hit_twice()
    party.settle(3, 2)
    assert party.poured == []
    party.resume(party.save())
    party.go()
    assert (party.poured, party.prompt.drinks) == ([("nine", {1: 1})], {1: 1})
    assert party.view.prompt.earlier


def test_undo_brings_no_poured_drink_back_to_a_seat_that_has_gone_dry():
    party = hit_twice()
    party.throw(2, 5)
    party.go_dry(1)
    party.undo()
    assert (party.poured, party.prompt.drinks, party.tally) == ([("nine", {})], {}, {1: 2})


def test_a_seat_that_goes_dry_cannot_spend_a_shield_on_the_drink_that_was_taken_away():
    party = Party(read("based on: party_cards\n9: all drink"))
    for card in ("6", "6", "9"):
        party.draw(card)
    assert party.shield().choices == [1, 2]
    assert party.go_dry(1).choices == [2]


def test_a_shield_cannot_be_used_with_no_drink_to_cancel():
    assert cards("6S", "9").offered("use_card") == []


def test_a_caller_who_is_the_buddys_mate_is_charged_once():
    party = Party(read("based on: party_cards\nA: pick a mate"))
    party.draw("2")
    party.draw("A")
    party.pick(1)
    assert party.draw("Q").drinks == {1: 1, 2: 1}
    assert party.call_buddy().drinks == {1: 1}
    assert party.tally == {1: 2, 2: 1}


def test_a_change_of_unit_relabels_nothing():
    party = hit_twice()
    set_unit(party, "glass")
    assert (party.view.prompt.unit, party.view.poured[0][1]) == (0, 0)
    party.throw(1, 3)
    assert by_unit(party.view, 0) == (2, 0, 1)


def test_drinks_in_different_units_are_never_added_up():
    party = Party(read(every_card("drink 2, drink, drink, drink, drink, drink")))
    party.flowing = False
    party.draw("9")
    set_unit(party, "glass")
    while party.view.prompt.flows:
        party.act("flow")
    totals = [0, 0, 0]
    for _, unit, [(_, drinks, _)], _ in party.view.poured:
        totals[unit] += drinks
    assert (totals, party.prompt.drinks) == ([2, 0, 4], {1: 1})


@pytest.mark.parametrize(("unit", "drinks"), [("sip", 6), ("half", 3), ("glass", 1)])
def test_a_limit_of_15_sips_stays_15_sips_in_another_unit(unit, drinks):
    party = senor()
    party.set_limit(15)
    set_unit(party, unit)
    assert party.settle(2, 6).drinks == {2: drinks}


def test_those_who_sit_a_game_out_keep_their_tally():
    party = senor(6)
    party.settle(6, 3)
    for seats in (4, 6):
        starting.start(party.engine, party.engine.edition, seats, 0)
    assert party.tally == {6: 3}


@pytest.mark.parametrize(
    ("rank", "is_done"), [("3", True), ("5", True), ("7", True), ("4", False), ("9", False)]
)
@pytest.mark.parametrize("interruption", ["aside", "two asides", "pause"])
def test_a_screen_that_comes_back_is_no_news_but_a_race_is_still_to_run(
    rank, is_done, interruption
):
    party = cards(rank, game="kings", seats=2)
    before = party.prompt
    if interruption == "pause":
        party.step_away(2)
        party.come_back(2)
    else:
        for _ in range(1 if interruption == "aside" else 2):
            party.settle(2, 1)
        party.go()
    assert (party.prompt, party.shown, party.view.prompt.earlier) == (before, [], is_done)


def test_what_happened_during_an_aside_is_news():
    party = bidding()
    party.settle(3, 2)
    party.leave(1)
    assert [party.go()] == party.shown
    assert (party.prompt.word, party.view.prompt.earlier) == ("round_void", False)


def test_a_second_aside_charges_no_drink_that_has_not_been_shown():
    party = senor_at(3)
    party.flowing = False
    party.throw(3, 4)
    party.settle(2, 1)
    party.leave(4)
    party.settle(2, 1)
    assert party.tally == {2: 2}
    assert party.go().drinks == {1: 1}
    assert not party.view.prompt.earlier
