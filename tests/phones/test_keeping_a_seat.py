"""Phones lock and reload, seats are renumbered, and the box sleeps and loses power."""

import pytest
from phone_table import MINUTE, PhoneTable

from ronda.simulator import Simulator


@pytest.fixture
def box():
    with PhoneTable(seats=4, phones_at=(1, 3)) as table:
        table.do(3, "name", "Bjørn")
        table.do(3, "language", "nb")
        yield table


def own(box):
    view = box.view(3)
    return view["seat"], view["name"], view["language"], view.get("hand")


def sleep_and_wake(box):
    for phone in (1, 3):
        box.do(phone, "lock")
    box.wait(16 * MINUTE)
    assert not box.awake
    box.press("go")
    box.do(3, "unlock")


def cut_and_resume(box):
    box.wait(2000)
    box.cut()
    box.pick("resume")


def brown_out(box):
    box.wait(2000)
    box.brownout()
    box.wait(10_000)
    box.press("go")  # past the notice


def crash(box):
    box.wait(2000)
    box.fault("HARD_FAULT")
    box.wait(2000)
    box.press("go")


def reload_without_cookie(box):
    box.do(3, "forget")


def come_back_with_another_mac(box):
    box.do(3, "lock")
    box.phones["3"].client.mac = b"\x02random"[:6]
    box.do(3, "unlock")


@pytest.mark.parametrize(
    "mishap",
    [
        sleep_and_wake,
        cut_and_resume,
        brown_out,
        crash,
        reload_without_cookie,
        come_back_with_another_mac,
    ],
)
def test_a_person_gets_their_seat_and_hand_back_with_no_press(box, mishap):
    box.to_the_shake()
    box.press("go")
    before, network = own(box), box.network.access_point.offer
    box.phones["3"].view, box.phones["3"]._seen = None, ""
    mishap(box)
    assert own(box) == before == (3, "Bjørn", "nb", box.dice_of(3))
    assert box.network.access_point.offer == network


def test_a_seat_and_a_name_from_before_the_first_game_survive_a_cut():
    with PhoneTable("", phones_at=(3,)) as box:
        assert box.prompt["ask"] == "game"
        box.do(3, "name", "Bjørn")
        box.wait(2000)
        box.cut()
        box.do(3, "open")
        assert own(box)[:2] == (3, "Bjørn")


def test_an_address_alone_gives_no_seat(box):
    address = box.phones["3"].client.address
    box.do(3, "lock")
    leases = box.network.access_point.leases
    del leases[box.phones["3"].client.mac]
    stranger = box.phones.open("x").client
    leases[stranger.mac] = address
    box.settle()
    assert stranger.address == address and box.view("x")["seat"] is None


def test_a_tap_from_before_a_cut_does_not_count_after_it():
    with PhoneTable("dice", 2, (1,)) as box:
        at = box.view(1)["at"]
        cut_and_resume(box)
        assert box.engine.view.revision == int(at.split(".")[1])
        box.post(1, "/choose", at=at, value="go")
        assert not box.engine.view.dice
        box.choose(1, "go")
        assert box.engine.view.dice


@pytest.mark.parametrize("choice", ["go", "dry"])
def test_a_tap_that_is_sent_twice_counts_once(choice):
    with PhoneTable("party_cards", 4, (1, 2, 3, 4)) as box:
        seat = box.state["turn"]
        at = box.view(seat)["at"]
        box.post(seat, "/choose", at=at, value=choice)
        box.settle()
        saved = box.engine.pack()
        box.post(seat, "/choose", at=at, value=choice)
        assert box.engine.pack() == saved
        assert (
            box.engine.view.dry == (seat - 1,) if choice == "dry" else box.state["cards_left"] == 51
        )


def test_seats_that_are_renumbered_keep_their_phones_and_who_leaves_is_forgotten(box):
    box.menu("people", "join", 1)
    assert own(box)[:2] == (4, "Bjørn")
    box.menu("people", "leave", 1, "leave")
    assert own(box)[:2] == (3, "Bjørn") and box.view(1)["seat"] is None
    box.menu("people", "leave", 3, "leave")
    assert box.view(3)["seat"] is None
    assert box.box.app.phones.voices.names() == []


def test_a_new_evening_forgets_phones_and_names_and_keeps_the_password(box):
    network = box.network.access_point.offer
    box.cut()
    box.pick("new_evening")
    assert own(box)[:2] == (None, "") and box.network.access_point.offer == network
    assert "Bjørn".encode() not in box.nvm.data


def test_a_name_takes_one_write_and_polling_none(box):
    box.wait(2000)
    saved, writes = box.box.journal.saved, box.nvm.writes
    box.wait(20_000)
    assert box.nvm.writes == writes
    box.do(1, "name", "Ana")
    assert box.nvm.writes == writes + 1 and box.box.journal.saved == saved


def test_the_record_leaves_the_count_of_safe_modes_whole(box):
    box.wait(2000)
    for _ in range(4):
        assert box.box
        box.fault("HARD_FAULT")  # Counting the crash against the save writes the record too.
        box.wait(5000)
    assert box.box is None


def test_renaming_without_end_cannot_wear_the_flash_out(box):
    writes = box.nvm.writes
    for number in range(80):
        box.post(1, "/name", value=f"Ana {number}")
        box.wait(600)
    assert 30 < box.nvm.writes - writes <= 61
    box.wait(MINUTE)
    assert b"Ana 79" in box.nvm.data


def test_a_damaged_record_costs_only_the_seats(box):
    box.wait(2000)
    box.nvm.data[4096 + 20] ^= 1
    box.cut()
    box.pick("resume")
    assert box.state["seats"] == 4 and box.view(3)["seat"] is None


def test_taps_keep_the_box_awake_and_a_forgotten_page_does_not():
    with PhoneTable("dice", 2, (1,)) as box:
        box.box.idle_ms = 14 * MINUTE + 50_000
        box.choose(1, "go")
        box.wait(15_000)
        assert box.awake and not box.box.app.lights.dimmed
        box.box.idle_ms = 14 * MINUTE + 50_000
        box.wait(15_000)
        assert not box.awake


def test_the_radio_rests_when_no_phone_is_there_and_is_back_for_the_next_hands(box):
    box.to_the_shake()
    for phone in (1, 3):
        box.do(phone, "lock")
    box.wait(9 * MINUTE)
    assert box.radio_is_on
    box.wait(2 * MINUTE)
    assert not box.radio_is_on
    box.press("go")
    box.do(3, "unlock")
    assert box.view(3)["hand"] == box.dice_of(3)


def test_it_is_off_by_default_and_the_tables_choice_survives_a_cut():
    with PhoneTable(settings={"RONDA_PHONES": ""}) as box:
        assert not box.radio_is_on and not {"wifi", "net"} & set(box.modules)
        box.menu("phones", "join")
        cut_and_resume(box)
        assert box.radio_is_on and box.network.access_point.offer.security == "WPA2"
        box.menu("phones", "off")
        assert not box.radio_is_on
        cut_and_resume(box)
        assert not box.radio_is_on


def test_phones_go_on_after_a_crash(box):
    box.wait(2000)
    box.inject(RuntimeError("test"))
    box.wait(1000)
    box.press("go")
    assert box.phones["3"].client.joined and own(box)[:2] == (3, "Bjørn")
    box._machine.serial.clear()


def test_a_board_without_a_radio_neither_offers_phones_nor_loads_their_code():
    settings = {"RONDA_PHONES": "true", "RONDA_GAME": "liars_dice", "RONDA_LANGUAGE": "en"}
    with Simulator("rp2040_oled", seed=1, settings=settings) as box:
        box.hold("right")
        assert "phones" not in box.line()["prompt"]["choices"]
        assert not [name for name in box.modules if "phone" in name or name.startswith("net")]
        box.command("phone a open")
        assert box.line()["phones"] == {"a": {"view": None, "received": ""}}
