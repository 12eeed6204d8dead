"""hw/radio.py on the simulated board, and which boards get it."""

import pytest

from hw.boards import BY_ID, load
from ronda.flashing.tree import firmware_tree
from ronda.simulator import BOARDS, Simulator
from ronda.simulator.client import Client
from support.sketch import value

RADIO_MODULES = {"hw.radio", "wifi", "socketpool", "net"}


def on_the_board(box, call, ms=10):
    """Call this on the firmware's thread, between two passes."""
    box._clock.interrupt(call)
    box.wait(ms)


def test_the_network_is_wpa2_for_ten_phones_at_modest_power(box):
    point = box.network.access_point
    assert point.offer == (b"Ronda", b"salud-1234", "WPA2", 10)
    assert (point.address, point.tx_power) == ("192.0.2.1", 11)
    assert not Client(box).join("Ronda", "wrong password")
    assert [Client(box).join() for _ in range(11)] == [True] * 10 + [False]


def test_a_mac_is_known_for_the_last_eight_addresses(box, join):
    phones, radio = [join() for _ in range(10)], value(box, "radio")
    macs = [radio.mac_of(phone.address) for phone in phones]
    assert macs == [None, None] + [phone.mac for phone in phones[2:]]
    assert radio.count_phones() == 10
    addresses = [phone.address for phone in phones]
    assert phones[9].join() and phones[0].join()
    assert phones[9].address == addresses[9] and phones[0].address not in addresses


def test_it_stops_and_starts_again_at_once_and_the_record_shows_it(box, phone):
    main, record = box.modules["__main__"], box.start_record()
    phone.request("GET", "/")
    phone.connect()
    box.wait(10)
    on_the_board(box, lambda: (main.server.close(), main.radio.stop()))
    assert (phone.joined, phone.join(), box.network.endpoints) == (False, False, [])
    assert (main.radio.is_on, main.radio.count_phones()) == (False, 0)
    on_the_board(box, lambda: setattr(main, "server", main.start()))
    assert phone.join() and phone.request("GET", "/").status == 200
    assert box.network.access_point.tx_power == 11
    assert [outputs.radio for _, outputs in record.changes] == [True, False, True]


def test_a_server_that_cannot_have_its_port_keeps_no_socket(box):
    def start_another():
        with pytest.raises(OSError, match="EADDRINUSE"):
            value(box, "start")()

    on_the_board(box, start_another)
    assert len(box.network.endpoints) == 2


@pytest.mark.parametrize("password", ["", "short"])
def test_a_bad_password_leaves_the_radio_off(box, password):
    with pytest.raises(ValueError, match="password"):
        value(box, "radio").start("Ronda", password)
    assert not box.network.access_point.enabled


def test_the_address_is_set_before_the_network_starts(box, monkeypatch):
    point, radio = box.network.access_point, value(box, "radio")
    on_the_board(box, radio.stop)
    was_broadcasting = []
    monkeypatch.setattr(point, "set_address", lambda _: was_broadcasting.append(point.broadcasting))
    point.address = "192.168.4.1"
    on_the_board(box, lambda: radio.start("Ronda", "salud-1234"))
    assert was_broadcasting == [False]
    assert radio.address == "192.168.4.1", "the chip kept its own, so phones must be sent there"


def test_a_network_that_does_not_come_up_leaves_the_radio_off(box, monkeypatch):
    monkeypatch.setattr(type(box.network.access_point), "is_up", False)

    def start_again():
        with pytest.raises(OSError, match="did not start"):
            value(box, "radio").start("Ronda", "salud-1234")

    on_the_board(box, start_again, 1100)
    assert not box.network.access_point.enabled


def test_a_cut_drops_every_phone(box, phone):
    box.cut()
    assert not phone.joined
    assert phone.join() and phone.request("GET", "/").status == 200


@pytest.mark.parametrize("board", [name for name in BOARDS if name != "unknown"])
def test_radio_code_is_loaded_only_when_asked_for(board):
    with Simulator(board, seed=1) as box:
        has_radio = BOARDS[board].chip.name == "ESP32S3"
        assert (box.box.parts.radio is not None) == has_radio
        assert RADIO_MODULES & set(box.modules) == ({"hw.radio"} if has_radio else set())
        assert not box.network.access_point.enabled


@pytest.mark.parametrize("usb", [False, True])
def test_the_radio_is_off_while_the_box_sleeps(usb):
    with Simulator("esp32s3_tft", seed=1, usb=usb) as box:
        parts = box.box.parts
        on_the_board(box, lambda: parts.radio.start("Ronda", "salud-1234"))
        assert box.network.access_point.enabled
        box.box.idle_ms = 15 * 60_000
        box.wait(1000)
        assert not box.network.access_point.enabled


@pytest.mark.parametrize("board_id", [*BY_ID, "some_other_board"])
def test_only_boards_with_a_radio_are_flashed_its_code(board_id):
    tree = firmware_tree(board_id, source=True, libraries=False)
    shipped = [name for name in tree if name == "hw/radio.py" or name.startswith("lib/net/")]
    assert (
        bool(shipped)
        == ("esp32" in board_id)
        == hasattr(load(BY_ID.get(board_id, "unknown")), "RADIO")
    )
    assert ("hw/radio.py" in tree) == ("lib/net/server.py" in tree)
