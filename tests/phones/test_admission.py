"""Only GO on the box gives a phone a seat, and asking never gets in the game's way."""

import pytest
from phone_table import MINUTE, PhoneTable


@pytest.fixture
def box():
    with PhoneTable("party_cards", 4) as table:
        table.do("a", "open")
        yield table


def lit_pixels(box):
    return [place for place, colour in enumerate(box.ring) if colour != "000000"]


def test_a_phone_knows_nothing_of_the_game_until_go_admits_it(box):
    box.do("a", "sit", 3)
    assert (box.prompt["ask"], box.prompt["seat"]) == ("admit", 3)
    assert lit_pixels(box) == [0, 10, 11, 12, 13, 14]  # The first marks seat 1, as ever.
    assert box.view("a")["seat"] is None and "scene" not in box.view("a")
    box.do("a", "choose", "go")
    assert box.state["cards_left"] == 52
    box.press("go")
    assert box.view("a")["seat"] == 3 and box.view("a")["game"] == "Party cards"
    assert box.state["cards_left"] == 52


@pytest.mark.parametrize("refusal", ["press left", "press right", "hold left", "wait 25000"])
def test_a_request_can_be_refused_or_left_to_lapse(box, refusal):
    before = box.prompt
    box.do("a", "sit", 3)
    box.command(refusal)
    box.settle()
    assert box.prompt == before
    assert (box.view("a")["seat"], box.view("a")["wants"]) == (None, None)
    assert ("Nobody pressed" if "wait" in refusal else "said no") in box.view("a")["note"]


@pytest.mark.parametrize("delay_ms", range(0, 1600, 200))
def test_a_go_that_was_on_its_way_draws_the_card_and_admits_nobody(box, delay_ms):
    box.phones["a"].sit(3)
    box.wait(delay_ms)
    box.press("go")
    assert box.state["cards_left"] == 51
    assert box.view("a")["seat"] is None
    assert box.prompt["ask"] == "admit"


def test_a_shake_throws_and_admits_nobody():
    with PhoneTable("dice", 2, board="esp32s3_prop") as box:
        box.do("a", "open")
        box.do("a", "sit", 1)
        box.shake()
        assert box.engine.view.dice and box.view("a")["seat"] is None


def test_a_tap_on_another_phone_goes_on_with_the_game_and_the_request_comes_back(box):
    box.admit("b", box.state["turn"])
    box.do("a", "sit", 3)
    box.line()
    box.choose("b", "go")
    shown = box.line()["shown"]
    assert "drawn" in shown[0] and shown[-1]["ask"] == "admit"


def test_the_box_does_not_ask_while_it_shows_someone_their_dice():
    with PhoneTable() as box:
        box.to_the_shake()
        box.press("go")
        box.do("a", "open")
        box.down("go")
        box.do("a", "sit", 1)
        box.wait(3000)
        assert "hand" in box.prompt
        box.up("go")
        box.settle()
        assert box.prompt["ask"] == "admit" and box.view("a")["seat"] is None


def test_requests_are_put_one_at_a_time(box):
    box.do("b", "open")
    box.do("a", "sit", 1)
    box.do("b", "sit", 2)
    box.press("go")
    assert [box.view(phone)["seat"] for phone in "ab"] == [1, None]
    assert box.prompt["seat"] == 2


def test_a_phone_that_keeps_being_refused_must_wait_a_minute(box):
    for _ in range(3):
        box.do("a", "sit", 1)
        box.press("left")
    box.do("a", "sit", 1)
    assert box.prompt.get("ask") != "admit" and "Wait" in box.view("a")["note"]
    box.wait(MINUTE)
    box.do("a", "sit", 1)
    assert box.prompt["ask"] == "admit"


def test_a_seat_moves_to_another_phone_only_by_go_and_keeps_its_name(box):
    box.admit("a", 2)
    box.do("a", "name", "Ana")
    box.do("b", "open")
    box.do("b", "sit", 2)
    assert "Swap?" in box.text and box.view("a")["seat"] == 2
    box.press("go")
    assert (box.view("b")["seat"], box.view("b")["name"]) == (2, "Ana")
    assert box.view("a")["seat"] is None and "scene" not in box.view("a")


def test_a_phone_that_changes_seats_takes_its_name_along(box):
    box.do("a", "name", "Ana")
    box.admit("a", 2)
    box.admit("a", 3)
    assert [seat["name"] for seat in box.view("a")["seats"]] == [
        "Seat 1",
        "Seat 2",
        "Ana",
        "Seat 4",
    ]


@pytest.mark.parametrize("seat", [0, 5, 99])
def test_a_seat_that_is_not_there_troubles_nobody(box, seat):
    box.do("a", "sit", seat)
    assert box.prompt.get("ask") != "admit" and box.view("a")["note"] == "There is no such seat."
