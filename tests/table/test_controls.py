"""The three buttons: when each acts, and what it means at each kind of prompt."""

import pytest

SENOR = "senor_del_tres"


def throws(shown):
    return [each["rolled"] for each in shown if "rolled" in each]


def test_go_acts_on_the_way_down_and_only_once(sit):
    table = sit("dice")
    assert len(throws(table.do("down go"))) == 1
    assert table.do("wait 3000", "up go", "wait 1000") == []


@pytest.mark.parametrize("button, cursor", [("right", 7), ("left", 5)])
def test_left_and_right_act_on_release(sit, button, cursor):
    table = sit()
    table.go()
    table.do(f"down {button}", "wait 500")
    assert table.prompt["cursor"] == 6
    table.do(f"up {button}")
    assert table.prompt["cursor"] == cursor


def test_right_opens_the_menu_at_600_ms_and_its_release_moves_nothing(sit):
    table = sit("dice")
    assert table.do("down right", "wait 530") == []
    table.do("wait 60")
    assert table.ask == "table"
    opened = table.prompt
    table.do("wait 2000", "up right")
    assert table.prompt == opened


def test_left_undoes_one_press_at_600_ms_however_long_it_is_held(sit):
    table = sit("party_cards", seed=5)
    table.go()
    first = table.place
    table.go()
    assert table.do("down left", "wait 530") == []
    table.do("wait 60")
    assert table.place == first
    table.do("wait 2000", "up left")
    assert table.place == first


@pytest.mark.parametrize("button", ["left", "right"])
@pytest.mark.parametrize(
    "chord",
    [
        "down go, down B, up B, up go",
        "down go, down B, wait 1000, up B, up go",
        "down go, down B, up go, up B",
        "down B, down go, wait 1000, up B, up go",
    ],
)
def test_left_and_right_are_ignored_while_go_is_down(sit, button, chord):
    table = sit("mia").play_until(kind="peek")
    before = table.place
    assert table.do(*chord.replace("B", button).split(", "), "wait 700") == []
    assert table.place == before


def test_mashing_go_skips_no_result(sit):
    table = sit("dice")
    times = []
    for _ in range(30):
        if throws(table.do("down go", "up go")):
            times.append(table.box.now)
    assert len(times) >= 2
    assert times[1] - times[0] >= 700, "a tumble, and then a moment to see the dice"


@pytest.mark.parametrize("throw, rule", [([3], "elected"), ([2, 6], "ocho"), ([3, 6], "three")])
def test_mashing_go_skips_nothing_that_comes_up_by_itself(sit, throw, rule):
    table = sit(SENOR, 3, seed=3)
    presses = (table.go() for _ in range(20))
    shown = next(each for each in presses if each[1:] and each[0].get("rolled") == throw)
    assert shown[-1]["rule"] == rule
    table.do("hold left", "down go", "up go")
    assert any(shown[-1] in table.do("wait 50") for _ in range(100))
    assert table.do(*["down go", "up go"] * 2) == []


def test_one_press_throws_and_runs_through_the_consequences(sit):
    table = sit(SENOR, 3, seed=1).play_until(rolled=[2, 5])
    roller, (lord,) = table.prompt["seat"], table.state["lords"]
    shown = table.go()
    assert throws(shown) == [[4, 3]]
    assert [each["drinks"] for each in shown] == [{str(roller % 3 + 1): 1}, {str(lord): 1}]
    assert table.do("wait 3000") == []
    assert len(throws(table.go())) == 1, "no press dismisses a drink"


def test_no_press_is_spent_on_passing_the_dice(sit):
    table = sit(SENOR, 3, seed=1).play_until(rolled=[6, 5])
    turn = table.state["turn"]
    assert turn != table.prompt["seat"]
    thrown = table.go()[0]
    assert (thrown["seat"], len(thrown["rolled"])) == (turn, 2)


def test_the_tally_is_charged_when_a_drink_is_shown(sit):
    table = sit(SENOR, 3, seed=1).play_until(kind="drink")
    drinks = table.drinks
    assert table.tally == drinks
    table.do("wait 3000", "hold right", "hold right")
    assert table.tally == drinks


def test_right_moves_from_nobody_to_the_first_seat_and_wraps(sit):
    table = sit("party_cards", seed=4).play_until(ask="target")
    cursors = [table.prompt["cursor"]]
    for button in ["right"] * 5 + ["left"] * 3:
        assert table.do(f"press {button}") == []
        cursors.append(table.prompt["cursor"])
    assert cursors == [None, 1, 2, 3, 4, 1, None, 4, 3]
    table.go()
    assert table.drinks == {3: 1}


@pytest.mark.parametrize("game, seed, kind", [("party_cards", 4, "pick"), (SENOR, 4, "deal")])
def test_go_before_any_move_charges_nobody(sit, game, seed, kind):
    table = sit(game, 4 if kind == "pick" else 3, seed).play_until(kind=kind)
    tally = table.tally
    shown = table.go()
    assert table.kind == "show"
    assert table.tally == tally
    assert not any("drinks" in each for each in shown)


def test_a_pick_that_the_game_needs_cannot_be_skipped(sit):
    table = sit("liars_dice", 3).play_until(ask="loser")
    assert table.go() == []
    assert table.ask == "loser"


@pytest.fixture
def six_to_give(sit):
    table = sit(SENOR, 3, seed=4).play_until(kind="deal")
    assert (table.prompt["give"], table.prompt["cursor"]) == (6, None)
    assert table.prompt["seat"] not in table.prompt["choices"]
    return table


def test_go_drops_one_unit_and_kept_down_the_rest(six_to_give):
    table = six_to_give
    first, second = table.prompt["choices"]
    table.choose(first, first)
    assert (table.prompt["give"], table.prompt["cursor"]) == (4, first)
    table.move_to(second)
    shown = table.do("hold go")
    assert [each["drinks"] for each in shown if "drinks" in each] == [
        {str(first): 2, str(second): 4}
    ]
    assert throws(shown) == []


def test_one_undo_takes_back_a_deal_that_was_kept_down(six_to_give):
    table = six_to_give
    table.do("press right", "hold go", "hold left")
    assert (table.kind, table.prompt["give"]) == ("deal", 6)


def test_the_go_that_threw_a_double_deals_nothing_when_kept_down(six_to_give):
    table = six_to_give
    table.do("hold left", "down go", "wait 2500", "up go")
    assert (table.prompt["give"], table.prompt["cursor"]) == (6, None)


def test_a_peek_is_on_view_only_while_go_is_down(sit):
    table = sit("liars_dice", 3).play_until(kind="peek")
    assert "hand" not in table.prompt
    assert table.do("down go", "wait 2000") == []
    hand = table.prompt["hand"]
    assert len(hand) == 5
    table.do("up go")
    assert "hand" not in table.prompt
    table.do("down go")
    assert table.prompt["hand"] == hand


def test_the_go_that_starts_a_round_shows_no_hand_when_kept_down(sit):
    table = sit("liars_dice", 3).play_until(rule="opener")
    table.do("down go", "wait 2000")
    assert table.kind == "peek"
    assert "hand" not in table.prompt


def test_right_passes_the_box_on_and_left_goes_back(sit):
    table = sit("liars_dice", 3).play_until(kind="peek")
    opener = table.prompt["seat"]
    assert opener == table.state["turn"]
    shown = table.do("press right", "press left", "press right", "press right", "press right")
    assert [(each["seat"] - opener) % 3 for each in shown[:-1]] == [1, 0, 1, 2]
    assert table.prompt["choices"] == ["peek", "challenge"]


def test_an_entered_bid_asks_quantity_then_face_and_a_challenge_is_judged(sit):
    table = sit("liars_dice", 3, bids="entered").play_until(ask="action")
    bidder = table.prompt["seat"]
    assert table.prompt["cursor"] == "bid"
    shown = table.choose("bid", 15, 6, "challenge")
    assert [each["ask"] for each in shown] == ["quantity", "face", "action", "challenger"]
    assert bidder not in table.prompt["choices"]
    table.choose(table.prompt["choices"][0])
    assert table.prompt["counts"][5] < 15
    assert table.drinks == {bidder: 1}


@pytest.fixture
def shield_and_buddy(sit):
    """The table, who holds a shield, who is the buddy, and someone who is neither."""
    table = sit("party_cards", seed=8).play_until(rule="shield")
    holder = table.prompt["seat"]
    table.go()
    buddy = table.state["buddy"]
    return table, holder, buddy, min({1, 2, 3, 4} - {holder, buddy})


def gained(table, before):
    return {seat: gain for seat, n in table.tally.items() if (gain := n - before.get(seat, 0))}


def test_left_plays_a_shield(shield_and_buddy):
    table, holder, _, _ = shield_and_buddy
    before, held = table.tally, table.state["held"][str(holder)]
    table.charge(holder, 3)
    assert table.say("hints.relief") in table.text
    table.do("press left")
    assert table.state["held"].get(str(holder), []) == [card for card in held if card[0] != "6"]
    table.go()
    assert gained(table, before) == {}


def test_right_calls_the_buddy_who_drinks_the_same_and_calls_nobody(shield_and_buddy):
    table, _, buddy, other = shield_and_buddy
    before = table.tally
    table.charge(other, 3)
    assert table.say("hints.relief", 1) in table.text
    table.do("press right")
    assert table.drinks == {buddy: 3}
    assert table.do("press right") == []
    table.go()
    assert gained(table, before) == {other: 3, buddy: 3}


def test_go_declines_both(shield_and_buddy):
    table, holder, _, _ = shield_and_buddy
    before, held = table.tally, table.state["held"]
    table.charge(holder, 2)
    table.go()
    assert (gained(table, before), table.state["held"]) == ({holder: 2}, held)


def test_nobody_plays_another_seats_shield(shield_and_buddy):
    table, _, _, other = shield_and_buddy
    table.charge(other, 1)
    before = table.place
    assert table.do("press left") == []
    assert table.place == before


def test_the_box_asks_who_calls_the_buddy_when_several_could(sit, tmp_path):
    (tmp_path / "decks").mkdir()
    rules = [f"{rank}: everyone drinks 1" for rank in "A 3 4 5 6 7 8 9 10 J Q K".split()]
    text = "\n".join(["based on: party_cards", *rules])
    (tmp_path / "decks" / "all.txt").write_text(text, encoding="utf-8")
    table = sit("all", seed=5, drive=tmp_path).play_until(rule="buddy").play_until(kind="drink")
    buddy, before = table.state["buddy"], table.tally
    count = len(table.shown) - 1
    table.do("press right")
    assert table.kind == "pick"
    assert set(table.prompt["choices"]) == {1, 2, 3, 4} - {buddy}
    table.choose(table.prompt["choices"][0])
    penalties = [each["drinks"] for each in table.shown[count:] if "drinks" in each]
    assert penalties == [dict.fromkeys("1234", 1), {str(buddy): 1}]
    table.play_until(lambda prompt: "drawn" in prompt)
    assert gained(table, before) == {1: 1, 2: 1, 3: 1, 4: 1, buddy: 2}


def test_undone_is_said_on_a_card_whose_title_gives_way_to_its_words(sit):
    table = sit("never_have_i_ever", 4)
    for _ in range(6):
        table.play_until(lambda _: table.page.card).do("press go", "hold left")
        assert table.say("tip.undone") in table.text
        table.go()
