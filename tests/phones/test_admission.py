"""Only the box gives a phone a seat, and asking never gets in the game's way."""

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


@pytest.fixture
def in_a_lap():
    """Seat 1 has its dice on phone "1", and the box goes round seats 2 and 3."""
    with PhoneTable(phones_at=(1,)) as table:
        table.to_the_shake()
        table.press("go")
        assert (table.prompt["kind"], table.prompt["seat"]) == ("peek", 2)
        yield table


def finish_lap(box):
    while box.prompt["kind"] == "peek":
        box.press("right")


def test_a_request_waits_until_the_box_has_gone_round(in_a_lap):
    box = in_a_lap
    box.do(1, "sit", 2)
    box.wait(25_000)
    box.down("go")
    assert box.prompt["hand"] == box.dice_of(2)
    box.up("go")
    box.settle()
    assert (box.view(1)["seat"], box.view(1)["stage"]) == (1, "wait")
    finish_lap(box)
    assert box.prompt["ask"] == "admit" and box.view(1)["stage"] == "confirm"


@pytest.mark.parametrize(("phone", "seat"), [(1, 2), ("new", 1), ("new", 3)])
def test_a_phone_that_sits_down_in_a_round_gets_dice_from_the_next(in_a_lap, phone, seat):
    box = in_a_lap
    finish_lap(box)
    box.admit(phone, seat)
    assert "hand" not in box.view(phone) and "on the box" in box.view(phone)["no_hand"]
    box.choose(phone, "challenge", 2)
    box.press("go")
    assert box.view(phone)["hand"] == box.dice_of(seat)


@pytest.mark.parametrize("way_round", ["cut", "undo"])
def test_neither_a_cut_nor_an_undone_shake_gives_a_moved_phone_the_dice(in_a_lap, way_round):
    box, dice = in_a_lap, in_a_lap.dice_of(2)
    if way_round == "undo":
        box.hold("left")
        box.admit(1, 2)
        box.press("go")
        assert sorted(box.box.app.game_cursor.lap) == [0, 1, 2]
    else:
        finish_lap(box)
        box.admit(1, 2)
        box.wait(2000)
        box.cut()
        box.pick("resume")
    assert box.dice_of(2) == dice and "hand" not in box.view(1)


@pytest.mark.parametrize(
    ("phone", "seat", "asker"),
    [("a", 3, "Ana's phone"), ("a", 1, "Ana's phone"), ("new", 2, "A new phone")],
)
def test_go_alone_moves_no_seat_and_the_box_says_who_asks(box, phone, seat, asker):
    box.do("a", "name", "Ana")
    box.admit("a", 2)
    box.admit("b", 1)
    box.do(phone, "open")
    box.do(phone, "sit", seat)
    assert box.text.startswith(f"{asker} Seat {seat}")
    box.press("go")
    box.hold("go")
    assert [box.view(each)["seat"] for each in "ab"] == [2, 1] and box.state["cards_left"] == 52
    box.press("right")
    box.press("go")
    assert box.view(phone)["seat"] == seat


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


def test_a_seat_moves_to_another_phone_and_keeps_its_name(box):
    box.admit("a", 2)
    box.do("a", "name", "Ana")
    box.do("b", "open")
    box.do("b", "sit", 2)
    assert "Swap?" in box.text and box.view("a")["seat"] == 2
    box.allow()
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
