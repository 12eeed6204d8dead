"""Hidden dice on phones: the look, the lap, bids and challenges."""

import pytest
from phone_table import PhoneTable


def shaken(game="liars_dice", seats=3, phones_at=(1, 2, 3), options="bids=entered"):
    box = PhoneTable(game, seats, phones_at, options=options)
    box.to_the_shake()
    box.press("go")
    return box


def after(box, seat):
    return seat % box.state["seats"] + 1


def lap(box):
    seats = []
    while box.prompt["kind"] == "peek":
        seats.append(box.prompt["seat"])
        box.press("right")
    return seats


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
def test_with_all_on_phones_one_go_leads_to_the_bidding_and_hands_stay(game):
    with shaken(game) as box:
        assert box.prompt["ask"] == "action"
        for seat in (1, 2, 3):
            assert box.view(seat)["hand"] == box.dice_of(seat) and len(box.dice_of(seat)) == 5


def test_the_box_goes_round_only_those_without_a_phone():
    with shaken(seats=5, phones_at=(1, 4)) as box:
        assert sorted(lap(box)) == [2, 3, 5]
        assert box.prompt["ask"] == "action"


def test_left_in_the_lap_passes_phones_by_too():
    with shaken(seats=4, phones_at=(2, 4)) as box:
        first = box.prompt["seat"]
        box.press("right")
        box.press("left")
        assert box.prompt["seat"] == first


def test_a_phone_that_was_locked_an_instant_before_the_shake_is_served_by_the_box():
    with PhoneTable(phones_at=(1, 2, 3)) as box:
        box.to_the_shake()
        box.phones["2"].lock()
        box.press("go")
        assert lap(box) == [2]


def test_the_lap_takes_back_a_phone_that_locks_unless_its_person_has_looked():
    with shaken(seats=4, phones_at=(1, 2, 3)) as box:
        box.choose(1, "looked")
        box.do(1, "lock")
        box.do(2, "lock")
        assert box.prompt["seat"] == 4  # Whoever holds the box keeps it.
        assert lap(box) == [4, 2]


def test_whoever_the_box_has_named_keeps_it_even_if_their_phone_wakes():
    with PhoneTable(phones_at=(1, 2, 3)) as box:
        box.to_the_shake()
        box.do(2, "lock")
        box.press("go")
        assert box.prompt["seat"] == 2
        box.do(2, "unlock")
        assert (box.prompt["kind"], box.prompt["seat"]) == ("peek", 2)
        assert box.view(2)["hand"] == box.dice_of(2)
        box.press("right")
        assert box.prompt["ask"] == "action"


def test_the_eleventh_phone_finds_no_room_and_its_person_peeks_at_the_box():
    with PhoneTable(seats=11, phones_at=range(1, 11)) as box:
        box.do(11, "open")
        assert box.view(11) is None
        box.to_the_shake()
        box.press("go")
        assert lap(box) == [11]


def test_mias_dice_are_on_the_throwers_phone_and_passed_on_dice_on_none():
    with shaken("mia", options="") as box:
        thrower = box.state["turn"]
        assert [seat for seat in (1, 2, 3) if "hand" in box.view(seat)] == [thrower]
        box.choose(thrower, 31)
        box.choose(after(box, thrower), "pass_on")
        assert box.prompt["ask"] == "claim"
        assert not any("hand" in box.view(seat) for seat in (1, 2, 3))


def test_hands_last_through_spoken_bidding_and_go_with_the_round():
    with shaken(options="") as box:
        assert all("hand" in box.view(seat) for seat in (1, 2, 3))
        box.choose(box.state["turn"], "challenge")
        box.choose(1, 2)
        assert box.prompt["drinks"] == {"2": 1}
        assert not any("hand" in box.view(seat) for seat in (1, 2, 3))


@pytest.mark.parametrize("game", ["liars_dice", "perudo"])
@pytest.mark.parametrize("seat", [1, 2, 3])
def test_with_spoken_bids_every_phone_can_challenge_with_two_taps(game, seat):
    with shaken(game, options="bids=spoken") as box:
        assert [look for name, _, look in box.view(seat)["buttons"] if name == "challenge"] == [
            "for_good"
        ]
        box.choose(seat, "challenge")
        assert box.prompt["ask"] == "loser" and box.view(seat)["scene"]["art"][0] == "showdown"


def test_the_challenger_of_a_spoken_bid_is_asked_whether_ones_were_bid():
    with shaken(options="ones=until_called") as box:
        doubter = after(box, box.state["turn"])
        box.choose(doubter, "challenge", "yes")
        assert box.prompt["ask"] == "loser"


def test_a_second_look_lasts_through_a_bid_from_a_phone():
    with shaken() as box:
        opener = box.state["turn"]
        box.pick("peek", 3)
        box.choose(opener, "bid", 1, 2)
        box.down("go")
        assert box.prompt["hand"] == box.dice_of(3) and box.state["bid"]["seat"] == opener


def test_a_bid_reaches_the_box_whole_and_one_undo_takes_it_back():
    with shaken() as box:
        opener = box.state["turn"]
        assert box.view(after(box, opener))["choices"] == []
        box.choose(opener, "bid", 3, "back", 4)
        assert box.prompt["ask"] == "action" and box.state["bid"] is None
        box.choose(opener, 5)
        assert box.state["bid"] == {"seat": opener, "quantity": 4, "face": 5}
        assert box.view(opener)["choices"] == []
        box.hold("left")
        assert box.prompt["ask"] == "action" and box.state["bid"] is None


def test_perudo_offers_only_legal_bids():
    with shaken("perudo") as box:
        opener = box.state["turn"]
        box.choose(opener, "bid", 5)
        assert box.view(opener)["choices"] == [2, 3, 4, 5, 6]
        box.choose(opener, 4)
        box.choose(after(box, opener), "bid", 3)
        assert box.view(after(box, opener))["choices"] == [1, "challenge"]


@pytest.mark.parametrize("presses", [0, 1, 2])
def test_anyone_else_challenges_as_themselves_however_far_the_box_is_with_the_next_bid(presses):
    with shaken() as box:
        opener = box.state["turn"]
        doubter = after(box, after(box, opener))
        box.choose(opener, "bid", 1, box.dice_of(opener)[0])
        seen = box.view(doubter)["at"]
        box.phones[str(doubter)].is_locked = True  # It stays on the network, and hears no more.
        for _ in range(presses):
            box.press("go")
        box.post(doubter, "/choose", at=seen, value="challenge")
        box.settle()
        assert (box.prompt["rule"], box.prompt["drinks"]) == ("true_bid", {str(doubter): 1})


def test_a_challenge_of_a_bid_that_has_been_raised_does_not_count():
    with shaken() as box:
        opener = box.state["turn"]
        second, third = after(box, opener), after(box, after(box, opener))
        box.choose(opener, "bid", 1, 2)
        seen = box.view(third)["at"]
        box.choose(second, "bid", 2, 2)
        box.post(third, "/choose", at=seen, value="challenge")
        box.settle()
        assert box.prompt["ask"] == "action" and "Too late" in box.view(third)["note"]


def test_of_two_challenges_at_once_the_first_counts_and_the_other_is_told():
    with shaken() as box:
        opener = box.state["turn"]
        first, second = [seat for seat in (1, 2, 3) if seat != opener]
        box.choose(opener, "bid", 1, box.dice_of(opener)[0])
        box.phones[str(first)].choose("challenge")
        box.do(second, "choose", "challenge")
        assert sum(box.state["losses"].values()) == box.state["losses"][str(first)] == 1
        assert "Too late" in box.view(second)["note"] and "note" not in box.view(first)
        assert box.view(second)["scene"]["art"][0] == "showdown" and "hand" not in box.view(second)


def test_a_phone_cannot_name_someone_else_as_the_challenger():
    with shaken() as box:
        opener = box.state["turn"]
        box.choose(opener, "bid", 1, 2)
        box.pick("challenge")
        assert box.prompt["ask"] == "challenger"
        box.do(opener, "choose", after(box, opener))
        assert box.prompt["ask"] == "challenger"
        assert box.view(after(box, opener))["choices"] == ["challenge"]
