"""When the box saves, and what it comes back to after a power cut."""

from itertools import pairwise

import pytest

from support.running_box import BOARDS, place, play, start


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
