"""From the far side: each thing that is wanted has a motion and a sound of its own."""

from functools import cache
from itertools import combinations, pairwise

import pytest

from support.guests import BUZZER, NO_DISPLAY, Guests, games
from support.ring_view import assert_no_flashing, brightest_seats, film, levels, seat_level

SEATS = 12
WATCH_MS = 4000


def drink(sit):
    table = sit("party_cards")
    table.charge(7, 2)
    return table, 7


def points(sit):
    table = sit("party_cards")
    table.menu("people", "dry", 7)
    table.charge(7, 2)
    return table, 7


def choose(sit):
    table = sit("party_cards").play_until(ask="rule")
    return table, table.prompt["seat"]


def race(sit):
    return sit("kings").play_until(rule="floor"), 7


def look(sit):
    table = sit("mia").play_until(kind="peek")
    return table, table.prompt["seat"]


def throw(sit):
    table = sit("three_man").play_until(rule="no_three")
    return table, table.state["turn"]


TASKS = (drink, points, choose, race, look, throw)


@cache
def watch(task, pixels):
    """The frames while it is up, and the seat's level every 20 ms."""
    settings = NO_DISPLAY | BUZZER | {"RONDA_RING_PIXELS": pixels}
    table, seat = task(lambda game: Guests(game, SEATS, 3, settings))
    frames = film(table, f"wait {WATCH_MS}")
    table.close()
    latest = [
        next((ring for then, ring in frames[::-1] if then <= now), frames[0][1])
        for now in range(0, WATCH_MS, 20)
    ]
    return frames, [seat_level(ring, seat, SEATS) for ring in latest]


def shape(series):
    """From its dimmest to its brightest, so that neither colour nor brightness counts."""
    low, high = min(series), max(series)
    assert high > 1.2 * low, "it must be seen to move"
    return [(level - low) / (high - low) for level in series]


@pytest.mark.parametrize("pixels", [12, 24, 60])
def test_no_two_tasks_move_alike_at_a_full_table(pixels):
    shapes = {task.__name__: shape(watch(task, pixels)[1]) for task in TASKS}
    for (one, first), (other, second) in combinations(shapes.items(), 2):
        half = len(first) // 2
        closest = min(
            sum(abs(a - b) for a, b in zip(first[:half], second[lag:], strict=False)) / half
            for lag in range(half)
        )
        assert closest > 0.15, (one, other)


@pytest.mark.parametrize("pixels", [12, 24, 60])
@pytest.mark.parametrize("task", TASKS)
def test_no_task_flashes(task, pixels):
    assert_no_flashing(watch(task, pixels)[0])


def last_notes(table):
    """Since the last long silence, with 0 for a rest."""
    table.do("wait 1000")
    tones = table.box.take_tones()
    starts = [at for at in range(1, len(tones)) if tones[at][0] - tones[at - 1][0] > 300]
    return [hz for _, hz in tones[max(starts, default=0) :]]


def test_no_two_tasks_sound_alike_even_in_one_key(sit):
    def seat_guests(game):
        return sit(game, SEATS, 3, NO_DISPLAY | BUZZER)

    dice = seat_guests("dice")
    dice.go()
    rattle, tunes = last_notes(dice), set()
    for task in TASKS:
        notes = last_notes(task(seat_guests)[0])
        while rattle[0] in notes:
            notes = notes[notes.index(rattle[0]) + len(rattle) :]
        assert any(notes)
        tunes.add(tuple((b > a) - (b < a) if b else "rest" for a, b in pairwise(notes)))
    assert len(tunes) == len(TASKS)


@pytest.mark.parametrize("pixels", [12, 24, 60])
def test_the_cursor_outshines_the_chooser(sit, pixels):
    table = sit("party_cards", SEATS, 4, NO_DISPLAY | {"RONDA_RING_PIXELS": pixels})
    table.play_until(ask="target")
    chooser = table.prompt["seat"]
    for seat in (chooser, chooser % SEATS + 1):
        table.move_to(seat)
        frames = film(table, "wait 1700")
        assert all(brightest_seats(ring, SEATS) == {seat} for _, ring in frames)


def test_a_drinker_outshines_a_dry_seat_whose_turn_it_is(sit):
    table = sit("kings", 4, 3, NO_DISPLAY).play_until(rule="waterfall")
    dry = table.state["turn"]
    table.do("hold left")
    table.menu("people", "dry", dry)
    table.go()
    assert list(table.prompt["points"]) == [str(dry)]
    for _, ring in film(table, "wait 3000"):
        assert seat_level(ring, dry, 4) < min(seat_level(ring, s, 4) for s in table.drinks)


@pytest.mark.parametrize(
    "game, seed, fields",
    [
        ("party_cards", 3, {"ask": "target"}),
        ("party_cards", 3, {"ask": "opponent"}),
        ("party_cards", 3, {"ask": "rule"}),
        ("kings", 3, {"ask": "mate"}),
        ("three_man", 1, {"kind": "deal"}),
        ("three_man", 1, {"ask": "heir"}),
        ("liars_dice", 1, {"ask": "action"}),
        ("mia", 1, {"ask": "claim"}),
        ("mia", 1, {"ask": "action"}),
    ],
)
def test_whoever_must_choose_is_lit_and_nobody_else_like_them(sit, game, seed, fields):
    table = sit(game, 4, seed, NO_DISPLAY).play_until(**fields)
    frames = [ring for _, ring in film(table, "wait 1600")]
    moving = {s for s in range(1, 5) if len({seat_level(ring, s, 4) for ring in frames}) > 1}
    assert moving == {table.prompt["seat"]}


def test_a_race_with_no_question_gives_way_to_the_next_players_light(sit):
    table = sit("kings", 4, 3, NO_DISPLAY).play_until(rule="heaven")
    assert all(seat_level(table.line["ring"], seat, 4) > 40 for seat in range(1, 5))
    assert table.do("wait 6000") == []
    assert table.state["turn"] in brightest_seats(table.line["ring"], 4)
    assert sum(level > 0 for level in levels(table.line["ring"])) <= 15


@pytest.mark.parametrize("game", games())
def test_a_hint_says_throw_or_draw_exactly_where_go_does(sit, game):
    table = sit(game, max(3, games()[game][0]), 2)
    verb = table.say("game." + table.app.engine.edition.base, 2)
    for _ in range(25):
        if table.kind == "over":
            break
        says_so, waits = verb in table.page.hints, table.kind in ("show", "drink")
        cards = {None, *(each.get("card") for each in table.shown)}
        shown = table.step()
        if waits:
            by_chance = [each for each in shown if {"rolled", "drawn"} & set(each)]
            # The end of a lasting rule has a new text too, but from a card that was drawn earlier.
            dealt = [each for each in shown if each.get("rule") != "ending"]
            by_chance += [each for each in dealt if each.get("card") not in cards]  # a new prompt
            by_chance += [each for each in shown if each.get("rule") == "bus_rider"]
            assert says_so == bool(by_chance or table.kind == "peek" or game == "spinner")
        else:
            assert not says_so
