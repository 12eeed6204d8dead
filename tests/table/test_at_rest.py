"""What a table can read without turning a page, and what it can have back."""

import pytest

from support.guests import NAMED, NAMES

boards = pytest.mark.parametrize("board", ["rp2040_oled", "esp32s3_tft"])


def go_dry(table, seat):
    table.menu("people", "dry", seat)
    if table.kind == "menu":
        table.do("hold right")


@pytest.mark.parametrize("presses", [2, 3, 5])
def test_undo_calls_back_the_ending_that_a_mashed_go_has_passed(sit, presses):
    table = sit("senor_del_tres", 3).play_until(kind="over")
    summary, tally = table.page.body, table.tally
    table.do(*["press go"] * presses)
    assert table.kind not in ("menu", "over")
    table.do(*["hold left"] * (presses - 1))
    assert "Earlier: That's all Game over" in table.text
    assert (table.page.body, table.tally) == (summary, tally)
    table.go()
    assert table.prompt["rule"] == "starts"


def test_the_ending_is_not_called_back_once_hands_have_been_opened(sit):
    table = sit("liars_dice", 2).play_until(kind="over")
    table.do("press go", "press go")
    table.play_until(ask="loser").do("hold left")
    assert table.ask == "loser" and table.say("tip.no_undo") in table.text


@pytest.mark.parametrize("game", ["liars_dice", "perudo", "mia"])
def test_undo_takes_back_a_drink_entered_in_mid_lap_and_lands_on_no_dice(sit, game):
    table = sit(game, 3, 2).play_until(kind="peek")
    table.charge(1, 1)
    place = table.play_until(kind="choose").place
    table.do("hold left", "hold left")
    assert table.place == place[:1] + (table.state,) and not table.tally


def test_a_drink_that_is_undone_at_once_leads_back_into_the_lap(sit):
    table = sit("liars_dice", 3, 2).play_until(kind="peek", seat=3)
    table.charge(1, 1)
    table.do("hold left")
    assert (table.kind, table.prompt["seat"], table.tally) == ("peek", 3, {})


def test_who_looks_says_that_go_leads_back(sit):
    table = sit("liars_dice", 3, 2).play_until(ask="action")
    table.choose("peek")
    assert table.line["text"][-3:] == ["prev", "Back", "next"]
    table.do("press right")
    assert table.line["text"][-3:] == ["back", "OK", "next"]


@boards
def test_a_judged_perudo_round_opens_on_who_lost_a_die(sit, board):
    table = sit("perudo", 3, 1, NAMED, board, bids="entered").play_until(ask="action")
    table.choose("bid", 15, 6, "challenge", 2)
    for words in ("15 × sixes", "1 sip", "Ana", "Loses a die"):
        assert words in table.text
    assert "14 dice in play" in table.play_until(ask="action").text


@boards
def test_a_skip_that_a_drink_follows_is_told_and_undone(sit, board):
    table = sit("senor_del_tres", 5, 1, board=board).play_until(kind="deal", give=2)
    table.choose(1)
    table.do("press left", "press go")
    assert table.drinks == {1: 1} and "1 sip" in table.text and table.say("skipped") in table.text
    table.do("hold left")
    assert (table.kind, table.prompt["give"]) == ("deal", 1)
    table.do("press right")
    assert "Seat 4: Hand out 1 sip" in table.text


@boards
def test_a_race_with_a_dry_seat_in_it_tells_nobody_to_drink_up(sit, board):
    table = sit("senor_del_tres", 6, 5, board=board)
    go_dry(table, 2)
    table.play_until(rule="ocho")
    assert "drink" not in table.text.lower()
    for _ in ("the race", "who lost"):
        assert "Seat 2: 1 point; The rest: 1 sip" in table.text
        table.go()


@boards
def test_a_waterfall_with_a_dry_seat_opens_on_what_each_owes(sit, board):
    table = sit("kings", 4, 3, board=board)
    go_dry(table, 2)
    table.play_until(rule="waterfall")
    assert "Waterfall Seat 2: 1 point The rest: 1 sip" in table.text


@boards
@pytest.mark.parametrize("rule", ["waterfall", "toast"])
def test_whoever_leads_a_round_of_drinks_is_named(sit, board, rule):
    table = sit("kings", 4, 3, NAMED, board).play_until(rule=rule)
    assert NAMES[table.prompt["seat"] - 1] in table.page.body
    assert table.screen.page_count == 1


@boards
def test_a_drink_that_flowed_past_is_whole_under_the_question_after_it(sit, board):
    table = sit("three_man", 3, 3, board=board)
    table.play_until(lambda _: len(table.line["shown"]) > 1, ask="heir")
    assert "1 sip (Seven)" in table.text and "Give it away" in table.text


@pytest.mark.parametrize("rule", ["rhyme", "categories"])
def test_a_running_clock_names_whoever_is_on_it(sit, rule):
    table = sit("kings", 4, 3, NAMED).play_until(rule=rule)
    drawer = table.prompt["seat"]
    table.go()
    assert [name for name in NAMES if name in table.text] == [NAMES[drawer - 1]]
    table.do("wait 3000")
    assert [name for name in NAMES if name in table.text] == [NAMES[drawer % 4]]
