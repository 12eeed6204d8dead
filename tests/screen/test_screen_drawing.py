"""The screen over time: slices, the animation, paging, and what is wiped when."""

import subprocess
from itertools import groupby

import pytest

from ronda.screen_text import strings, texts
from support.programs import micropython
from support.screen_check import ROOT, settle
from support.stand_in_display import OLED, TFT, StandInDisplay
from ui.page import Page
from ui.screen import Screen

HINTS = ("undo", "throw", "menu")
PASS_MS = 5


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture(params=[OLED, TFT], ids=["oled", "tft"])
def display(request):
    return StandInDisplay(request.param)


def showing(display, page):
    screen = Screen(display)
    screen.show(page)
    settle(screen)
    return screen


def film(display, art, title=""):
    """What is on the glass after each pass, from a press until the art has come to rest."""
    screen = showing(display, Page(title="Before", art=("dice", (5, 5)), hints=HINTS))
    screen.show(Page(title=title, art=art, icon="lord", hints=HINTS))
    frames = []
    while screen.busy:
        screen.tick(PASS_MS)
        frames.append(sorted(map(tuple, display.up)))
    return frames


@pytest.mark.parametrize("art", [("rolling", 1), ("rolling", 2), ("rolling", 6), ("turning",)])
def test_the_animation_moves_shows_nothing_else_and_ends_in_time(display, art):
    frames = film(display, art)
    assert frames == film(StandInDisplay((display.width, display.height)), art, "Rule")
    assert len(list(groupby(frames))) >= 8
    assert all(thing[1][:4] in ("roll", "turn") for frame in frames for thing in frame)
    assert len(frames[-1]) == (art[1] if art[1:] else 1)
    assert 400 < len(frames) * PASS_MS <= 480


def test_tumbling_dice_never_blink_and_the_oled_redraws_one_a_pass():
    frames = film(StandInDisplay(OLED), ("rolling", 2))
    counts = [len(frame) for frame in frames]
    assert counts == sorted(counts)
    frames = frames[counts.index(2) :]  # They first appear together.
    assert all(
        len(set(now) - set(before)) <= 1 for before, now in zip(frames, frames[1:], strict=False)
    )


def test_show_draws_nothing_and_a_full_oled_takes_several_ticks():
    display = StandInDisplay(OLED)
    screen = Screen(display)
    screen.show(Page(body="word " * 16, hints=HINTS))
    assert screen.busy
    assert display.up == []
    letters = []
    while screen.busy:
        screen.tick(PASS_MS)
        letters.append(sum(len(thing[1]) for thing in display.drawn if thing[0] == "6x12"))
    assert letters[-1] > 80
    assert max(now - before for before, now in zip(letters, letters[1:], strict=False)) <= 21


def test_the_part_above_the_hints_is_never_seen_half_drawn(display):
    screen = showing(display, Page(title="Ace", headline="Ana", art=("dice", (1, 1))))
    screen.show(Page(title="Who drinks?", headline="Minh", body="Two sips", art=("dice", (2, 6))))
    seen = [display.up]
    while screen.busy:
        screen.tick(PASS_MS)
        seen.append(display.up)
    assert len(list(groupby(seen))) == 2


def test_a_cursor_move_redraws_only_the_name(display):
    screen = showing(display, Page(title="Who?", headline="Ana", art=("dice", (2, 6)), hints=HINTS))
    before = display.changes
    screen.show(Page(title="Who?", headline="Minh", art=("dice", (2, 6)), hints=HINTS))
    settle(screen)
    assert display.changes - before == 2
    assert texts(screen) == ["Who?", "Minh", *HINTS]


@pytest.mark.parametrize("after", [None, ("hand", (1, 1, 1, 1, 1)), ("card", "2S")])
@pytest.mark.parametrize("ticks", [2, 3, 20])
def test_a_hand_is_wiped_by_the_first_tick_even_if_half_drawn(display, after, ticks):
    screen = Screen(display)
    screen.show(Page(title="Ana", art=("hand", (2, 3, 4, 5, 6)), hints=HINTS))
    for _ in range(ticks):
        screen.tick(PASS_MS)
    assert any("dice" in thing[0] for thing in display.drawn)
    screen.show(Page(title="Ana", art=after, hints=HINTS))
    for _ in range(20):
        screen.tick(PASS_MS)
        assert not any("dice" in thing[0] and thing[1] != "1" for thing in display.up)


def test_pages_turn_by_themselves_slowly_and_come_round_again(display):
    screen = showing(display, Page(body=" ".join(f"word{number}" for number in range(60))))
    turns, first_words = [], ["word0"]
    for now in range(0, 60_000, PASS_MS):
        screen.tick(PASS_MS)
        assert not screen.busy
        if now % 500 == 0 and texts(screen) and texts(screen)[0].split()[0] != first_words[-1]:
            first_words.append(texts(screen)[0].split()[0])
            turns.append(now)
    assert first_words[screen.page_count] == "word0"
    assert turns[0] >= 2000


def test_one_page_is_left_alone(display):
    screen = showing(display, Page(title="Title", headline="Ana"))
    before = display.changes
    screen.turn_page()
    screen.tick(60_000)
    screen.tick(60_000)
    assert display.changes == before


def test_texts_gives_wrapped_lines_whole(display):
    assert texts(showing(display, Page(body="Raise your glass to the host\nNow"))) == [
        "Raise your glass to the host",
        "Now",
    ]


def test_a_failure_while_drawing_leaves_nothing_behind(display, monkeypatch):
    def put_and_fail(*arguments):
        StandInDisplay.put(display, *arguments)
        raise MemoryError

    screen = Screen(display)
    screen.show(Page(headline="Ana"))
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(display, "put", put_and_fail)
        settle(screen)
    screen.show(Page(headline="Minh"))
    settle(screen)
    assert [thing[1] for thing in display.up] == ["Minh"]


def test_a_page_turned_by_hand_stays_up(display):
    screen = showing(display, Page(body="word " * 90))
    screen.turn_page(-1)
    settle(screen)
    for _ in range(100):
        screen.tick(1000)
    assert screen.page_number == screen.page_count - 1 > 0


def test_the_hand_in_focus_is_the_one_that_stays_up(display):
    hands = [(f"Seat {seat}", (1, 2, 3, 4, 5)) for seat in range(12)]
    for seat in range(12):
        art = ("showdown", (1,) * 6, hands, 0)
        screen = showing(display, Page(headline="Who?", body="A note", art=art, focus=seat))
        for _ in range(20):
            screen.tick(1000)
            assert f"Seat {seat}" in texts(screen)


def test_strings_gives_the_words_of_every_screenful(display):
    lines = [f"Line {number}" for number in range(20)]
    assert strings(showing(display, Page(body="\n".join(lines)))) == lines


ON_MICROPYTHON = """
import gc, sys
sys.path += ["lib", "tests"]
from support.stand_in_display import StandInDisplay
from ui.page import Page
from ui.screen import Screen

def play(screen, rounds):
    for number in rounds:
        name = "Nguye\\u0302\\u0303n " + str(number % 7)
        hands = ((name, (1, 2, 3)),)
        for art in (("showdown", (1,) * 6, hands, 0), ("card", "9H"), ("rolling", 2), None):
            screen.show(Page(title="Title", headline=name, art=art, hints=("a", "b", "c")))
            while screen.busy:
                screen.tick(50)
    gc.collect()
    return gc.mem_alloc()

def main():
    display = StandInDisplay(SIZE)
    screen = Screen(display)
    play(screen, range(14))  # Tables of modules and of pieces grow to their size.
    early = play(screen, range(140))
    growth = play(screen, range(140)) - early
    before = gc.mem_alloc()
    for _ in range(1000):
        screen.tick(5)
    garbage = gc.mem_alloc() - before
    layouts = [name for name in ("oled", "tft") if "ui.screen." + name in sys.modules]
    lines = sorted([(y, x, content) for source, content, x, y in display.up if "/" not in source])
    print(garbage, growth <= 256, *(layouts + [line[2] for line in lines]), sep="|")

main()
"""


@pytest.mark.parametrize(("size", "layout"), [(OLED, "oled"), (TFT, "tft")])
def test_on_micropython_one_layout_loads_nothing_grows_and_rest_allocates_nothing(size, layout):
    program = ON_MICROPYTHON.replace("SIZE", str(size))
    run = subprocess.run(
        [micropython(), "-c", program], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert run.stdout.strip() == f"0|True|{layout}|Title|Nguyễn 6|a|b|c", run.stderr
