"""The benchmark's rows about phones, in short runs, and that their alarms can go off."""

from ronda.bench import battery, drive_space, phones
from ronda.bench.budgets import BUDGETS
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.tree import firmware_tree, owner_tree
from ronda.simulator.record import Outputs
from support.drives import ESP32
from support.fat import FatImage, new_drive


def test_ten_phones_get_their_hands_and_light_the_ring_in_time():
    with phones.PhoneTable("perudo", "bids=entered") as table:
        table.play_round()
    # A bid and a challenge reach the engine. The taps that lead to a bid do not.
    assert len(table.shakes) == 1 and len(table.taps) == 2
    assert BUDGETS["shake_to_hands_ms"].holds(table.shakes[0])
    assert BUDGETS["tap_to_ring_ms"].holds(max(table.taps))


def test_no_press_is_lost_among_ten_phones_and_a_lost_one_would_show():
    with phones.PhoneTable("dice") as table:
        assert phones.lost_presses(table, 12) == 0
        table.hold("right")
        app = table.box.app
        hear = app.button
        app.button = lambda edge: None if abs(edge) == 2 else hear(edge)  # GO is 2.
        assert phones.lost_presses(table, 4) == 2


def test_the_radio_is_charged_for_while_it_is_on():
    off = Outputs(bytes(72), ring_powered=False, display=0, tone=0, awake=True)
    board = battery.BOARDS["esp32s3_tft"]
    assert 60 <= battery.milliamps(off._replace(radio=True), board) - board.chip <= 90
    assert battery.milliamps(off, board) == board.chip


def test_the_reckoned_free_space_is_a_little_under_a_real_fat_images():
    firmware = firmware_tree(ESP32)
    manifest = manifest_bytes((digest(data), name) for name, data in firmware.items())
    image = FatImage(960, 512)
    image.write(new_drive(ESP32) | firmware | owner_tree() | {MANIFEST: manifest})
    assert 0 <= image.free - drive_space.free_on_esp32() <= 16_384
