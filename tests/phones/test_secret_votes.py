"""Thumbs as a secret vote."""

import pytest
from phone_table import PhoneTable


def at_thumbs(seats=3, phones_at=(1, 2, 3)):
    """After a double one, in Señor del Tres."""
    box = PhoneTable("senor_del_tres", seats, phones_at, options="doubles=thumbs")
    box.rig(2)
    box.play_to(lambda prompt: prompt["rule"] == "elected")
    box.rig(0)
    box.press("go")
    assert box.prompt["rule"] == "thumbs"
    return box


@pytest.mark.parametrize(
    ("votes", "drinkers"),
    [
        ("up up down", [3]),
        ("down up down", [2]),
        ("up up up", []),
        ("up down down up", [1, 2, 3, 4]),
    ],
)
def test_the_smaller_side_drinks_all_on_a_tie_and_nobody_if_all_agree(votes, drinkers):
    seats = range(1, len(votes.split()) + 1)
    with at_thumbs(len(seats), seats) as box:
        for seat, vote in reversed(list(zip(seats, votes.split(), strict=True))):
            assert box.view(seat)["choices"] == ["up", "down"] and not any(
                box.state["tally"].values()
            )
            box.choose(seat, vote)
        assert box.state["tally"] == {str(seat): int(seat in drinkers) for seat in seats}


def test_votes_at_once_all_count_and_nobody_votes_twice():
    with at_thumbs() as box:
        box.phones["1"].choose("up")
        box.do(2, "choose", "down")
        box.do(2, "choose", "up")
        assert box.view(3)["scene"]["body"].endswith("Waiting for: Seat 3")
        box.choose(3, "up")
        assert box.prompt["drinks"] == {"2": 1}


def test_the_box_takes_the_vote_of_someone_with_no_phone_and_the_ring_does_not_show_it():
    with at_thumbs(phones_at=(1, 3)) as box:
        assert (box.prompt["kind"], box.prompt["seat"], box.prompt["cursor"]) == ("ballot", 2, None)
        looks = list(box.box.app.page.lights)
        box.press("go")  # One stray GO is no vote.
        box.press("right")
        box.choose(1, "down")
        assert box.prompt["cursor"] == "up" and box.box.app.page.lights == looks
        box.press("go")
        box.choose(3, "down")
        assert box.prompt["drinks"] == {"2": 1}


def test_a_voter_keeps_the_box_and_their_choice_when_their_phone_wakes_and_others_tap():
    with at_thumbs(4, (1, 2, 3)) as box:
        box.pick("up")
        box.do(2, "lock")
        box.press("right")
        box.do(2, "unlock")
        box.choose(1, "dry")
        box.choose(3, "step_away")
        assert (box.prompt["seat"], box.prompt["cursor"]) == (2, "up")


@pytest.mark.parametrize("command", ["press go", "phone 3 lock"])
def test_the_table_never_waits_for_a_phone(command):
    with at_thumbs() as box:
        box.choose(1, "up")
        box.choose(2, "up")
        box.command(command)
        assert box.prompt["seat"] == 3
        box.pick("down")
        assert box.prompt["drinks"] == {"3": 1}


def test_aloud_leads_to_the_countdown_and_a_phone_can_name_the_minority():
    with at_thumbs(5, (1,)) as box:
        box.pick("aloud")
        box.wait(2000)
        assert box.prompt["kind"] == "show" and "Start" in box.text
        box.press("go")
        box.choose(1, 2, 4)
        assert box.prompt["drinks"] == {"2": 1, "4": 1}


def test_with_no_phone_in_use_it_is_the_countdown():
    with at_thumbs(phones_at=()) as box:
        box.wait(2000)
        box.press("go")
        assert box.prompt["ask"] == "minority"


def test_an_unfinished_vote_is_asked_again_after_a_cut_and_undo_leads_to_a_new_vote():
    with at_thumbs() as box:
        box.choose(1, "down")
        box.wait(2000)
        box.cut()
        box.pick("resume")
        box.choose(1, "down")  # One vote among many is not worth a write to nvm.
        box.choose(2, "up")
        box.choose(3, "up")
        assert box.prompt["drinks"] == {"1": 1}
        box.hold("left")
        assert all(box.view(seat)["choices"] == ["up", "down"] for seat in (1, 2, 3))


def test_someone_who_steps_away_is_not_waited_for():
    with at_thumbs(4, (1, 2, 3, 4)) as box:
        for seat, vote in ((1, "up"), (2, "up"), (3, "down")):
            box.choose(seat, vote)
        box.choose(4, "step_away")
        assert box.prompt["drinks"] == {"3": 1}


def test_the_box_finishes_a_vote_when_phones_are_turned_off():
    with at_thumbs() as box:
        box.choose(1, "down")
        box.menu("phones", "off")
        for seat in (2, 3):
            assert box.prompt["seat"] == seat
            box.pick("up")
        assert box.prompt["drinks"] == {"1": 1}


def test_undone_is_said_after_an_undo_from_a_vote_on_the_box():
    with at_thumbs(phones_at=(1, 3)) as box:
        box.hold("left")
        assert "Undone" in box.line()["text"]
