"""Two boxes whose hands differ get the same presses. Until a hand is opened, they look alike."""

from functools import cache

import pytest

from ronda.simulator.machine import current
from support.guests import BUZZER, NO_DISPLAY, Guests
from support.ring_view import film

TABLES = [("liars_dice", "rp2040_oled"), ("perudo", "esp32s3_tft"), ("mia", "pico_oled")]


def showdown_pages(table):
    """Perudo's opens on who lost a die, and has the counts on its second page."""
    first = table.pixels
    table.do("press right")
    return first, table.pixels


@cache
def twin_seeds(game):
    """Two seeds with the same open throws, up to the first peek."""
    seen = {}
    for seed in range(100):
        table = Guests(game, 2, seed, NO_DISPLAY).play_until(kind="peek")
        table.close()
        first = seen.setdefault(repr(table.shown), seed)
        if first != seed:
            return first, seed
    raise AssertionError("no two seeds open alike")


@pytest.fixture(params=TABLES, ids=lambda table: table[0])
def twins(sit, request):
    game, board = request.param
    options = {"bids": "entered"} if game == "perudo" else {}
    return [sit(game, 2, seed, BUZZER, board, **options) for seed in twin_seeds(game)]


def alike(twins, *commands):
    for command in commands:
        seen = [
            (film(table, command), table.line, table.pixels, table.box.take_tones())
            for table in twins
        ]
        assert seen[0] == seen[1], command
        assert twins[0].box.serial == ""


def look(twins):
    """The hands differ, and only the display shows it."""
    first, second = twins
    assert film(first, "down go", "wait 200") == film(second, "down go", "wait 200")
    assert sorted(first.prompt["hand"]) != sorted(second.prompt["hand"])
    assert first.pixels != second.pixels
    alike(twins, "up go")


def test_nothing_tells_two_hands_apart_before_the_showdown(twins):
    table = twins[0]
    while table.kind != "peek":
        alike(twins, "press go")
    while table.kind == "peek":
        look(twins)
        alike(twins, "press right")
    alike(twins, "hold right")
    for entry in ("help", "roles", "tally", "histogram"):
        while table.prompt["cursor"] != entry:
            for each in twins:
                each.do("press right")
        alike(twins, "press go", "press right", "hold left")
    alike(twins, "hold right", "wait 2000", "cut", "press go")
    while "challenge" not in table.prompt["choices"]:
        alike(twins, "press go")
    for each in twins:
        each.choose("challenge")
        each.play_until(lambda prompt: "hands" in prompt)
    assert showdown_pages(twins[0]) != showdown_pages(twins[1])


def test_a_cut_with_a_hand_open_comes_back_with_it_hidden(twins):
    for table in twins:
        table.play_until(kind="peek").do("wait 2000", "down go")
    alike(twins, "cut", "up go", "down go", "wait 1500", "up go")
    assert twins[0].kind == "peek"


def test_a_hand_is_gone_before_the_next_seat_is_lit(twins):
    for table in twins:
        table.play_until(kind="peek").do("down go", "wait 200")
        table.box.edge("go", False)
        table.box.edge("right", True)
    alike(twins, "wait 40", "up right")


@pytest.mark.parametrize("board", ["rp2040_oled", "pico_oled"])
def test_an_open_hand_does_not_stay_on_the_display_over_a_restart(sit, board, monkeypatch):
    """An OLED keeps its picture while the firmware loads again, and that takes seconds."""
    table = sit("liars_dice", board=board).play_until(kind="peek")
    box, seen = table.box, []
    table.do("wait 2000", "down go")
    assert "hand" in table.prompt
    supervisor = box.modules["supervisor"]
    reload = supervisor.reload

    def find_no_room(*_):
        raise MemoryError

    def watched():
        seen.append((box.picture().getbbox(), list(current().state.displays)))
        reload()

    monkeypatch.setattr(supervisor, "reload", watched)
    table.app.start = find_no_room  # The box restarts only if there is no room to recover either.
    box.inject(MemoryError())
    box.wait(500)
    assert seen == [(None, [])], "it is dark, and CircuitPython has no display for its console"
