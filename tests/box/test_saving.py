"""When the box saves, and what it comes back to after a power cut."""

from itertools import pairwise

import pytest

from ronda.simulator import Simulator
from support.running_box import BOARDS, dismiss, is_dark, place, play, start


def resume(box):
    assert box.line()["prompt"]["kind"] == "menu"
    box.press("go")
    return place(box)


@pytest.mark.parametrize("board", BOARDS)
def test_after_a_cut_go_resumes_at_the_same_prompt(board):
    with start(board) as box:
        for _ in range(4):
            before = play(box, 1)
            box.cut()
            assert resume(box) == before


@pytest.mark.parametrize("board", BOARDS[:2])
@pytest.mark.parametrize("gap_ms", [15, 200])
def test_no_change_waits_two_seconds_while_presses_keep_coming(board, gap_ms):
    with start(board) as box:
        saved, behind_since, saves = box.box.journal.saved, None, 0
        for step in range(20_000 // gap_ms):
            box.edge("go", step % 2 == 0)
            box.wait(gap_ms)
            if box.box.journal.saved != saved:
                saved, behind_since, saves = box.box.journal.saved, None, saves + 1
            if box.box.app.engine.pack() == saved:
                behind_since = None
            elif behind_since is None:
                behind_since = box.now - gap_ms
            assert behind_since is None or box.now - behind_since < 2000
        assert saves >= 5


@pytest.mark.parametrize("board", BOARDS[:2])
def test_no_save_comes_between_a_press_and_its_light(board):
    with start(board) as box:
        events = []

        def note(owner, method):
            real = getattr(owner, method)

            def noting(*arguments):
                result = real(*arguments)
                events.append((method, result))
                if method == "poll" and result:  # The worst moment for a save to fall due.
                    box.box.app.changed, box.box._unsaved_ms = True, 2000
                return result

            setattr(owner, method, noting)

        note(box.box.parts.buttons, "poll")
        note(box.box.app, "tick")
        note(box.box.journal, "save")
        for step in range(100):
            box.edge("go", step % 2 == 0)
            box.wait(15 + step % 7)
        before_saves = [first for first, second in pairwise(events) if second[0] == "save"]
        assert set(before_saves) == {("poll", 0)}
        assert all(second[0] == "tick" for first, second in pairwise(events) if first[1])


def test_a_box_left_alone_writes_nothing():
    with start("esp32s3_tft") as box:
        play(box)
        writes = box.nvm.writes
        box.wait(30_000)
        assert box.nvm.writes == writes


def test_the_rp2040_erases_at_most_once_in_eight_saves():
    with start() as box:
        while box.nvm.erases < 1:
            box.press("go")
            box.wait(600)
            assert box.now < 600_000
        assert box.nvm.writes > 8


@pytest.mark.parametrize("byte", [0, 1, 4, 30])
def test_a_cut_during_a_save_comes_back_at_the_prompt_before(byte):
    with start() as box:
        before = play(box)
        box.nvm.cut_after = byte
        play(box, 1)
        box.settle()
        assert box.boots == 2
        assert resume(box) == before


def test_a_cut_during_a_save_starts_the_esp32_as_new():
    with start("esp32s3_tft") as box:
        play(box)
        box.nvm.cut_after = 30
        play(box, 1)
        box.settle()
        line = box.line()
        assert (box.boots, line["prompt"]["kind"], line["state"]) == (2, "menu", {})
        assert "Traceback" not in box.serial


def test_the_buttons_are_read_between_a_save_and_the_collection_after_it():
    """Each takes an RP2040 about as long as a press may wait for its light."""
    with start() as box:
        play(box, 1)
        events = []

        def watch(owner, name):
            plain = getattr(owner, name)
            setattr(owner, name, lambda *arguments: events.append(name) or plain(*arguments))

        watch(box.box.journal, "save")
        watch(box.box.parts.buttons, "poll")
        watch(box.modules["gc"], "collect")
        play(box, 1)
        after = events[events.index("save") + 1 :]
        assert after[:2] == ["poll", "collect"]


def test_a_move_takes_one_write_however_long_it_flows_on():
    settings = {"RONDA_LANGUAGE": "en", "RONDA_DISPLAY": "none"}
    game = {"RONDA_GAME": "senor_del_tres", "RONDA_SEATS": 4}
    with Simulator("esp32s3_tft", 2, settings=settings, first_boot=game) as box:
        play(box, 0)
        for _ in range(30):
            writes, before = box.nvm.writes, play(box, 1)
            assert box.nvm.writes <= writes + 1
            if box.box.journal.saved != box.box.app.engine.pack():
                box.cut()
                assert resume(box)[1] == before[1]
                return
        pytest.fail("no move flowed on after its save")


def test_starting_and_resuming_write_nothing_even_with_phones():
    with start("esp32s3_tft", {"RONDA_PHONES": "true", "RONDA_DISPLAY": "none"}) as box:
        play(box, 1)
        writes = box.nvm.writes
        box.cut()
        resume(box)
        box.wait(3000)
        assert box.network.access_point.enabled and box.nvm.writes == writes


def test_a_secret_vote_is_written_when_it_is_complete():
    settings = {"RONDA_LANGUAGE": "en", "RONDA_DISPLAY": "none", "RONDA_PHONES": "true"}
    game = {"RONDA_GAME": "most_likely", "RONDA_SEATS": 3}
    with Simulator("esp32s3_tft", 2, settings=settings, first_boot=game) as box:
        for seat in "123":
            box.phone(seat, "open")
            box.phone(seat, "sit", int(seat))
            box.press("go")
        play(box, 1)
        assert box.line()["prompt"]["kind"] == "ballot"
        counts = [box.nvm.writes]
        for seat in "123":
            box.phone(seat, "choose", 1)
            box.wait(2000)
            counts.append(box.nvm.writes)
        assert [count - counts[0] for count in counts] == [0, 0, 0, 1]


@pytest.mark.parametrize("board", ["esp32s3_prop", "unknown"])
def test_switch_off_saves_says_so_and_sleeps_until_a_press(board):
    pins = {"LEFT": "GP10", "GO": "GP11", "RIGHT": "GP12", "RING": "GP16"}
    settings = {f"RONDA_{part}_PIN": pin for part, pin in pins.items() if board == "unknown"}
    with start(board, settings) as box:
        dismiss(box)
        before = play(box, 1)
        box.hold("right")
        while box.line()["prompt"]["cursor"] != "switch_off":
            box.press("left")
        box.edge("go", True)
        box.wait(500)
        box.edge("go", False)
        assert "safe to cut the power" in box.box.app.page.body and not box.box.journal.busy
        assert box.box.journal.saved == box.box.app.engine.pack()
        box.wait(3000)
        assert is_dark(box)
        box.press("go")
        assert place(box) == before
