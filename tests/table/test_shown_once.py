"""`rolled`, `drawn` and each penalty are in `shown` once, whatever comes between."""

from collections import Counter

import pytest

SENOR = "senor_del_tres"


def news(shown):
    keys = ("rolled", "drawn", "drinks")
    return [(key, each[key]) for each in shown for key in keys if key in each]


@pytest.fixture(
    params=[(SENOR, 3, 1, "rolled"), ("party_cards", 4, 7, "drawn")], ids=["dice", "card"]
)
def at_a_drink(sit, request):
    game, seats, seed, key = request.param
    return sit(game, seats, seed).play_until(lambda prompt: key in prompt, kind="drink")


@pytest.mark.parametrize(
    "detour",
    [
        ["back"],
        ["help", "ok", "back"],
        ["people", "dry", 3],
        ["settings", "limit", 60, "back", "back"],
    ],
    ids=lambda detour: detour[0],
)
def test_a_menu_shows_nothing_again(at_a_drink, detour):
    assert news(at_a_drink.menu(*detour)) == []
    assert at_a_drink.kind == "drink"


def test_a_drink_told_out_of_turn_does_not_repeat_the_one_it_interrupts(at_a_drink):
    table, count = at_a_drink, len(at_a_drink.shown)
    before, drinks = table.prompt["rule"], table.drinks
    table.charge(1, 5)
    table.go()
    assert news(table.shown[count:]) == [("drinks", {"1": 5})]
    assert (table.prompt["rule"], table.drinks) == (before, drinks)


def test_undone_and_pressed_again_it_is_the_same_and_is_shown_again(at_a_drink):
    first = at_a_drink.prompt
    undone = at_a_drink.do("hold left")
    assert not {"rolled", "drawn"} & {key for key, _ in news(undone)}
    assert at_a_drink.go() == [first]


def test_undoing_back_to_a_drink_charges_it_once(at_a_drink):
    before, drinks = at_a_drink.place, at_a_drink.drinks
    at_a_drink.go()
    undone = at_a_drink.do("hold left")
    assert at_a_drink.place == before
    assert not {"rolled", "drawn"} & {key for key, _ in news(undone)}
    assert at_a_drink.tally == drinks
    at_a_drink.go()
    assert Counter(at_a_drink.tally) == Counter(drinks) + Counter(at_a_drink.drinks)


def test_resuming_neither_throws_nor_draws_and_charges_once(at_a_drink):
    table = at_a_drink
    before, drinks = table.place, table.drinks
    shown = table.cut_and_resume()
    assert table.place == before
    assert not {"rolled", "drawn"} & {key for key, _ in news([*shown, table.prompt])}
    table.go()
    assert Counter(table.tally) == Counter(drinks) + Counter(table.drinks)


def test_a_menu_opened_among_the_consequences_loses_none_of_them(sit):
    plain, broken = (sit(SENOR, 3, seed=1).play_until(rolled=[2, 5]) for _ in range(2))
    expected = news(plain.go())
    shown = broken.do("down go", "up go", "hold right", "wait 3000")
    assert broken.ask == "table"
    assert news(shown + broken.choose("back")) == expected
    assert broken.place == plain.place


def test_undo_goes_back_eight_presses_and_they_play_out_the_same(sit):
    table = sit("party_cards", seed=7)
    places, shown = [], []
    for _ in range(8):
        places.append(table.place)
        shown += table.go()
    for place in reversed(places):
        table.do("hold left")
        assert table.place == place
    assert [each for _ in range(8) for each in table.go()] == shown


def test_undo_never_reopens_the_bidding(sit):
    table = sit("liars_dice", 3).play_until(ask="loser")
    table.choose(2)
    table.do(*["hold left"] * 3)
    assert table.ask == "loser"


def test_sleep_keeps_the_cursor_where_it_was(sit):
    table = sit("party_cards", seed=4).play_until(ask="target")
    table.move_to(3)
    before = table.place
    table.do(f"wait {16 * 60_000}")
    assert not table.line["awake"]
    table.go()
    assert table.place == before


def test_a_cursor_takes_no_write_so_a_cut_comes_back_at_the_same_question_without_it(sit):
    table = sit("party_cards", seed=4).play_until(ask="target")
    table.do("wait 2000")
    before, writes = table.place, table.box.nvm.writes
    table.move_to(3)
    table.cut_and_resume()
    assert (table.place, table.box.nvm.writes) == (before, writes)


def test_earlier_has_no_colon_on_a_screen_with_no_title(sit):
    table = sit("dice")
    app = table.box.box.app
    app.engine.view.prompt.earlier = True
    app.is_stale = True
    table.do("wait 500")
    assert table.page.title == "Earlier"
