"""The box asks about a thing only after it has happened, and is told the commonest quickly."""

import pytest

from support.guests import BUZZER, NAMED, NAMES, NO_DISPLAY
from support.ring_view import film, lit, seat_level

SENOR = "senor_del_tres"


@pytest.mark.parametrize(
    "game, rule, options",
    [("kings", "floor", {}), (SENOR, "ocho", {}), (SENOR, "shout", {"eights": "shout"})],
)
def test_a_race_waits_for_a_press_before_it_asks_who_lost(sit, game, rule, options):
    table = sit(game, 4, 3, NO_DISPLAY, **options).play_until(rule=rule)
    assert (table.kind, table.prompt["lit"]) == ("show", [1, 2, 3, 4])
    assert table.do("wait 20000") == []
    assert [each["ask"] for each in table.go()] == ["loser"]


def test_a_duel_lights_the_two_and_then_asks_of_those_two(sit):
    table = sit("party_cards", 5, 3, NO_DISPLAY).play_until(ask="opponent")
    pair = sorted([table.prompt["seat"], table.prompt["choices"][0]])
    table.choose(table.prompt["choices"][0])
    assert (table.kind, sorted(table.prompt["lit"])) == ("show", pair)
    table.go()
    assert (table.ask, sorted(table.prompt["choices"])) == ("loser", pair)


@pytest.mark.parametrize(
    "game, seats, rule",
    [("party_cards", 5, "categories"), ("kings", 4, "rhyme"), ("kings", 4, "categories")],
)
def test_the_clock_starts_on_a_press_and_suspects_the_seat_where_it_stopped(sit, game, seats, rule):
    table = sit(game, seats, 3, NO_DISPLAY).play_until(rule=rule)
    drawer = table.prompt["seat"]
    table.do("wait 10000")
    assert "countdown" not in table.prompt
    table.go()
    assert table.prompt["countdown"]
    table.do("wait 3500", "press right", "press go")
    assert (table.ask, table.prompt["cursor"]) == ("loser", (drawer + 1) % seats + 1)


def test_the_topic_can_be_changed_before_the_clock_starts(sit):
    table = sit("party_cards", 5, 3).play_until(rule="categories")
    first = table.prompt["topic"]
    table.do("press right")
    assert table.prompt["topic"] != first
    assert table.say(f"topic.{table.prompt['topic']}") in table.text


def test_thumbs_count_down_from_three_and_are_not_at_rest_until_the_question(sit):
    table = sit(SENOR, 4, 4, doubles="thumbs").play_until(rule="thumbs")
    assert table.do("wait 10000") == []
    table.do("down go", "up go")
    sizes = []
    for count in "321":
        table.do("wait 300")
        assert count in table.line["text"]
        sizes.append(len(lit(table.line["ring"])))
        table.do("wait 500")
    assert sizes[0] > sizes[1] > sizes[2]
    table.box.settle()
    table.look()
    assert table.ask == "minority"
    table.do("hold left", "press go")
    assert table.ask == "minority"


def presses_to(table, entry):
    """To open the table menu and take an entry, by the shorter way round."""
    table.do("hold right")
    choices = table.prompt["choices"]
    place = choices.index(entry)
    table.choose(entry)
    return 2 + min(place, len(choices) - place)


@pytest.mark.parametrize(
    "game, entry",
    [("party_cards", entry) for entry in ("camera", "nose", "madman", "king")]
    + [("kings", entry) for entry in ("thumb", "question", "king")]
    + [(SENOR, "empty_glass")],
)
def test_the_commonest_things_take_five_presses_beyond_choosing_the_seat(sit, game, entry):
    table = sit(game, 5, 1, NO_DISPLAY)
    table.play_until(lambda _: table.state.get("cards_left", 0) < 12, kind="drink")
    presses = presses_to(table, entry)
    while table.kind != "drink":
        table.choose(table.prompt["choices"][0])
        presses += 1
    assert presses <= 5
    assert sum(table.drinks.values()) == 1


def test_the_menu_of_a_game_with_nothing_to_call_loads_no_asides(sit):
    table = sit("liars_dice", 3, settings=NO_DISPLAY)
    table.do("hold right")
    assert "core.asides" not in table.box.modules


def test_at_rest_a_seat_that_was_hit_twice_is_shown_the_sum(sit):
    table = sit(SENOR, 5, 1, NAMED)
    presses = (table.go() for _ in range(18))
    assert any([each.get("drinks") for each in shown] == [{"5": 1}] * 2 for shown in presses)
    assert f"{NAMES[4]} {table.say('unit.sip', 1, n=2)}" in table.text


@pytest.mark.parametrize("change", [("join", 1), ("leave", 2, "leave")])
def test_when_the_lights_move_every_seat_is_lit_and_told_to_sit_at_one(sit, change):
    table = sit("kings", 6, 8)
    table.menu("people", *change)
    seats = table.state["seats"]
    assert table.say("menu.seats", 1) in table.text
    assert all(seat_level(table.line["ring"], seat, seats) > 15 for seat in range(1, seats + 1))
    table.go()
    assert table.say("menu.seats", 1) not in " ".join(table.pages())


@pytest.mark.parametrize("is_dry", [False, True])
def test_a_drink_that_an_aside_interrupted_does_not_come_back_as_new(sit, is_dry):
    table = sit("party_cards", 4, 7, BUZZER).play_until(kind="drink")
    (seat,) = table.drinks
    if is_dry:
        table.do("hold left")
        table.menu("people", "dry", seat)
        table.go()
    title = table.page.title
    assert seat != table.state["turn"]
    table.charge(table.state["turn"], 1)
    table.do("wait 1000")
    table.box.take_tones()
    assert table.go() == []
    assert table.page.title == table.say("earlier", title=title)
    assert len({seat_level(ring, seat, 4) for _, ring in film(table, "wait 3000")}) == 1
    assert table.box.take_tones() == []


@pytest.mark.parametrize("change", [("step_away", 5), ("join", 5), ("dry", 5)])
def test_a_change_of_people_neither_sounds_nor_shows_a_drink_again(sit, change):
    table = sit("party_cards", 6, 7, BUZZER).play_until(kind="drink")
    table.do("wait 1000")
    tally = sorted(table.tally.values())
    table.box.take_tones()
    shown = table.menu("people", *change)
    assert {each["kind"] for each in shown} == {"menu"}
    assert (sorted(table.tally.values()), table.box.take_tones()) == (tally, [])
