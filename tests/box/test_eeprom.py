"""The whole box with an EEPROM."""

import pytest

from ronda.bench import saves
from support.running_box import dismiss, place, play, start

PROP = "esp32s3_prop"
DARK = {"RONDA_DISPLAY": "none"}  # Starting a display is most of a simulated start's cost.


def cut_and_resume(box):
    box.cut()
    box.press("go")
    return place(box)


@pytest.mark.parametrize("board", ["pico_oled", PROP])
def test_a_move_is_on_the_chip_within_a_fifth_of_a_second_and_nvm_is_left_alone(board):
    with start(board, DARK, eeprom=b"") as box:
        before = box.box.app.engine.pack()
        box.edge("go", True)
        box.wait(200)
        moved = box.box.app.engine.pack()
        box.edge("go", False)
        box.cut()
        assert before != moved == box.box.journal.saved and box.nvm.writes == 0


def test_no_pass_writes_more_than_a_page_or_waits_for_the_chip():
    with start(PROP, DARK) as box:
        step, passes = box.box.step, []

        def timed_step():
            now, writes = box.now, box.eeprom.writes
            step()
            passes.append((box.now - now, box.eeprom.writes - writes))

        box.box.step = timed_step
        play(box, 1)
        assert max(ms for ms, _ in passes) <= 4 and max(pages for _, pages in passes) == 1
        writes = box.eeprom.writes
        box.wait(70_000)
        assert box.eeprom.writes == writes


def test_a_torn_save_keeps_the_game_and_the_phones_seat_name_and_network():
    with start(PROP, DARK | {"RONDA_PHONES": "true"}) as box:
        for order in ("open", "sit 2"):
            box.command("phone a " + order)
        box.press("go")
        box.command("phone a name Ana")
        before, network = play(box, 1), box.network.access_point.offer
        box.eeprom.cut_after = 100
        box.command("phone a name Eva")
        box.settle()
        box.press("go")
        view = box.phones["a"].view
        assert (box.boots, place(box), box.network.access_point.offer) == (2, before, network)
        assert (view["seat"], view["name"], box.nvm.writes) == (2, "Ana", 0)


def test_a_chip_that_goes_missing_is_reported_and_its_older_save_does_not_win():
    with start(PROP, DARK) as box:
        play(box, 1)
        box.missing.add("eeprom")
        box.press("go")
        assert dismiss(box) == ["no_eeprom"]
        later = play(box, 2)
        assert cut_and_resume(box) == later
        box.missing.clear()
        assert cut_and_resume(box) == later and box.box.parts.eeprom


def test_other_data_on_the_chip_is_reported_and_kept():
    with start(PROP, DARK, eeprom=b"calibration") as box:
        assert dismiss(box) == ["no_eeprom"]
        play(box, 1)
        assert (box.eeprom.writes, box.nvm.writes > 0) == (0, True)


def test_a_save_that_hangs_twice_is_set_aside():
    with start(PROP, DARK) as box:
        play(box, 1)
        for expected in ("crashed", "save_set_aside"):
            box.hang()
            box.wait(8_100)
            box.settle()
            assert dismiss(box) == [expected]


def test_the_bench_finds_a_risk_only_without_the_chip(monkeypatch):
    monkeypatch.setattr(saves, "GAMES", ["party_cards"])
    with_chip, without = saves.cost(PROP, 2), saves.cost("esp32s3_tft", 2)
    assert with_chip.risk_ms == with_chip.nvm_writes == 0 < with_chip.wear < without.wear / 50
    assert 0 < without.risk_ms <= 150
