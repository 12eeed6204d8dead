"""The screen over time: slices, the animation, paging, and what is wiped when."""

import subprocess
import sys
from itertools import groupby

import pytest

from heap import unload_named
from support.programs import micropython
from support.screen_check import ROOT, settle
from support.stand_in_display import OLED, TFT, StandInDisplay
from ui.screen import REVEAL_MS, Scene
from ui.screen.screen import make_screen

HINTS = ("undo", "throw", "menu")
PASS_MS = 5


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture(params=[OLED, TFT], ids=["oled", "tft"])
def display(request):
    return StandInDisplay(request.param)


def showing(display, scene):
    screen = make_screen(display)
    screen.show(scene)
    settle(screen)
    return screen


def film(display, art, headline):
    """What is on the glass after each pass, from a press until the result is all there."""
    screen = showing(display, Scene("Before", "Minh", art=("dice", (5, 5)), hints=HINTS))
    screen.show(Scene("Rule", headline, art=art, icon="lord", hints=HINTS), animate=True)
    frames = []
    while screen.busy:
        screen.tick(PASS_MS)
        frames.append(sorted(map(tuple, display.up)))
    return frames


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (("dice", (3, 4)), ("dice", (6, 6))),
        (("dice", (3,)), ("dice", (1,))),
        (("dice", (1, 2, 3, 4, 5, 6)), ("dice", (2,) * 6)),
        (("card", "10H"), ("card", "KS")),
    ],
)
def test_the_animation_is_the_same_whatever_the_result_and_ends_in_time(display, one, other):
    first, second = film(display, one, "Ana\n1 sip"), film(display, other, "")
    hidden = REVEAL_MS // PASS_MS
    assert first[:hidden] == second[:hidden]
    assert first[-1] != second[-1]
    assert len(list(groupby(first[:hidden]))) >= 7
    assert all(thing[1][:4] in ("roll", "turn") for frame in first[:hidden] for thing in frame)
    assert len(first) * PASS_MS < 700


def test_tumbling_dice_never_blink_and_the_oled_redraws_one_a_pass():
    frames = film(StandInDisplay(OLED), ("dice", (3, 4)), "")[: REVEAL_MS // PASS_MS]
    counts = [len(frame) for frame in frames]
    assert counts == sorted(counts)
    assert all(
        len(set(now) - set(before)) <= 1 for before, now in zip(frames, frames[1:], strict=False)
    )


def test_show_draws_nothing_and_a_full_oled_takes_several_ticks():
    display = StandInDisplay(OLED)
    screen = make_screen(display)
    screen.show(Scene(body="word " * 16, hints=HINTS))
    assert screen.busy
    assert display.up == []
    letters = []
    while screen.busy:
        screen.tick(PASS_MS)
        letters.append(sum(len(thing[1]) for thing in display.up if thing[0] == "6x12"))
    assert letters[-1] > 80
    assert max(now - before for before, now in zip(letters, letters[1:], strict=False)) <= 21


def test_a_cursor_move_redraws_only_the_name(display):
    screen = showing(display, Scene("Who?", "Ana", art=("dice", (2, 6)), hints=HINTS))
    before = display.changes
    screen.show(Scene("Who?", "Minh", art=("dice", (2, 6)), hints=HINTS))
    settle(screen)
    assert display.changes - before == 2
    assert screen.texts == ["Who?", "Minh", *HINTS]


@pytest.mark.parametrize("after", [None, ("hand", (1, 1, 1, 1, 1)), ("card", "2S")])
@pytest.mark.parametrize("ticks", [2, 3, 20])
def test_a_hand_is_wiped_by_the_first_tick_even_if_half_drawn(display, after, ticks):
    screen = make_screen(display)
    screen.show(Scene("Ana", art=("hand", (2, 3, 4, 5, 6)), hints=HINTS))
    for _ in range(ticks):
        screen.tick(PASS_MS)
    assert any("dice" in thing[0] for thing in display.up)
    screen.show(Scene("Ana", art=after, hints=HINTS))
    for _ in range(20):
        screen.tick(PASS_MS)
        assert not any("dice" in thing[0] and thing[1] != "1" for thing in display.up)


def test_pages_turn_by_themselves_slowly_and_come_round_again(display):
    screen = showing(display, Scene(body=" ".join(f"word{number}" for number in range(60))))
    turns, first_words = [], ["word0"]
    for now in range(0, 60_000, PASS_MS):
        screen.tick(PASS_MS)
        assert not screen.busy
        if now % 500 == 0 and screen.texts and screen.texts[0].split()[0] != first_words[-1]:
            first_words.append(screen.texts[0].split()[0])
            turns.append(now)
    assert first_words[screen.pages] == "word0"
    assert turns[0] >= 2000


def test_one_page_is_left_alone(display):
    screen = showing(display, Scene("Title", "Ana"))
    before = display.changes
    screen.turn_page()
    screen.tick(60_000)
    screen.tick(60_000)
    assert display.changes == before


def test_texts_gives_wrapped_lines_whole(display):
    assert showing(display, Scene(body="Raise your glass to the host\nNow")).texts == [
        "Raise your glass to the host",
        "Now",
    ]


def test_a_failure_while_drawing_leaves_nothing_behind(display, monkeypatch):
    def put_and_fail(*arguments):
        StandInDisplay.put(display, *arguments)
        raise MemoryError

    screen = make_screen(display)
    screen.show(Scene(headline="Ana"))
    with monkeypatch.context() as patch, pytest.raises(MemoryError):
        patch.setattr(display, "put", put_and_fail)
        settle(screen)
    screen.show(Scene(headline="Minh"))
    settle(screen)
    assert [thing[1] for thing in display.up] == ["Minh"]


def test_a_charts_code_is_loaded_only_while_it_is_up(display):
    names = ("chart", "showdown", "bars")
    unload_named("ui.screen.chart ui.screen.showdown ui.screen.bars")  # Other tests leave them.
    screen = make_screen(display)
    counts = (1, 2, 3, 4, 5, 6)
    for art, expected in (
        (("showdown", counts, (("Ana", (1, 2)),), 0), {"chart", "showdown"}),
        (("bars", counts), {"chart", "bars"}),
        (None, set()),
    ):
        screen.show(Scene(art=art))
        while screen.busy:
            screen.tick(0)
        assert {name for name in names if "ui.screen." + name in sys.modules} == expected


ON_MICROPYTHON = """
import gc, sys
sys.path += ["lib", "tests"]
from support.stand_in_display import StandInDisplay
from ui.screen import Scene
from ui.screen.screen import make_screen

def play(screen, rounds):
    for number in rounds:
        name = "Nguye\\u0302\\u0303n " + str(number % 7)
        hands = ((name, (1, 2, 3)),)
        for art in (("showdown", (1,) * 6, hands, 0), ("card", "9H"), ("dice", (3, 4))):
            screen.show(Scene("Title", name, art=art, hints=("a", "b", "c")), True)
            while screen.busy:
                screen.tick(50)
    gc.collect()
    return gc.mem_alloc()

def main():
    screen = make_screen(StandInDisplay(SIZE))
    play(screen, range(14))  # Tables of modules and of pieces grow to their size.
    early = play(screen, range(140))
    growth = play(screen, range(140)) - early
    before = gc.mem_alloc()
    for _ in range(1000):
        screen.tick(5)
    garbage = gc.mem_alloc() - before
    layouts = [name for name in ("oled", "tft") if "ui.screen." + name in sys.modules]
    print(garbage, growth <= 256, *(layouts + screen.texts), sep="|")

main()
"""


@pytest.mark.parametrize(("size", "layout"), [(OLED, "oled"), (TFT, "tft")])
def test_on_micropython_one_layout_loads_nothing_grows_and_rest_allocates_nothing(size, layout):
    program = ON_MICROPYTHON.replace("SIZE", str(size))
    run = subprocess.run(
        [micropython(), "-c", program], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert run.stdout.strip() == f"0|True|{layout}|Title|Nguyễn 6|a|b|c", run.stderr
