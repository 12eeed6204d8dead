"""Nothing is there for a moment only: every page can be turned by hand, and then stays."""

import pytest

from support.guests import NAMED, NAMES, games

BOARDS = ["rp2040_oled", "esp32s3_tft"]


def pages_met(table, command):
    met = set()
    for _ in range(table.screen.page_count):
        table.do(command)
        met.add(table.screen.page_number)
    return met


@pytest.mark.parametrize("board", BOARDS)
def test_the_cursor_turns_a_showdown_to_each_hand_and_back_to_the_counts(sit, board):
    table = sit("liars_dice", 7, 2, NAMED, board).play_until(ask="loser")
    met = {table.screen.page_number}
    for seat in range(1, 8):
        table.do("press right")
        assert NAMES[seat - 1] in table.text
        met.add(table.screen.page_number)
    assert met == set(range(table.screen.page_count))
    text = table.text
    table.do("wait 15000")
    assert table.text == text
    table.do(*["press left"] * 7)
    assert (table.prompt["cursor"], table.screen.page_number) == (None, 0)


def test_left_and_right_turn_a_judged_showdown(sit):
    table = sit("liars_dice", 7, 2, bids="entered").play_until(ask="action")
    table.choose("bid", 30, 6, "challenge")
    table.step()
    every = set(range(table.screen.page_count))
    assert len(every) > 2
    assert pages_met(table, "press right") == pages_met(table, "press left") == every


@pytest.mark.parametrize("game", games())
def test_the_menu_offers_to_read_any_screen_of_several_pages(sit, game):
    table = sit(game, 7, 2, NAMED)
    for _ in range(10):
        place, is_long = table.place, table.screen.page_count > 1
        table.do("hold right")
        assert ("read" in table.prompt["choices"]) == is_long
        if is_long:
            table.choose("read")
            assert pages_met(table, "press right") == set(range(table.screen.page_count))
        table.do("hold right")
        assert table.place == place
        table.step()


def read_with_go(table):
    """The words met by pressing GO for as long as this menu is up."""
    ask, texts = table.ask, []
    while table.ask == ask:
        texts += table.line["text"]
        table.go()
    return " ".join(texts).split()


def is_within(wanted, met):
    rest = iter(met)
    return all(word in rest for word in wanted)


@pytest.mark.parametrize("board", BOARDS)
@pytest.mark.parametrize("game", ["senor_del_tres", "perudo"])
def test_go_skips_no_word_of_how_to_play(sit, game, board):
    table = sit(game, board=board)
    table.menu("intro")
    paragraphs = table.app.words.texts("intro." + game)
    assert is_within(" ".join(paragraphs).split(), read_with_go(table))


def test_go_turns_the_pages_of_who_is_what(sit):
    table = sit("liars_dice", 12, settings=NAMED)
    table.menu("roles")
    table.move_to("losses")
    assert table.screen.page_count > 1
    assert is_within([name + ":" for name in NAMES], read_with_go(table))


def test_the_tally_has_a_page_for_each_seat(sit):
    table = sit("kings", 12, settings=NAMED)
    table.menu("tally")
    for name in NAMES:
        assert name in table.text
        table.do("press right")


def test_the_end_sums_up_the_evening_in_pages_that_turn_by_hand(sit):
    table = sit("senor_del_tres", 5, 1, NAMED).play_until(kind="over")
    texts = []
    for _ in range(table.screen.page_count):
        texts.append(table.text)
        table.do("press right")
    assert all(
        f"{NAMES[seat - 1]}: {units} " in " ".join(texts) for seat, units in table.tally.items()
    )
