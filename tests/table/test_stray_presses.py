"""One stray press costs nothing: what undo cannot take back needs two different buttons."""

import pytest

from support.guests import NAMED, NAMES, NO_DISPLAY, SAVED_MS, games

BLUFFING = [
    ("liars_dice", {}),
    ("liars_dice", {"bids": "entered", "dice": 1}),
    ("liars_dice", {"bids": "entered", "dice": 1, "cups": "real"}),
    ("liars_dice", {"ones": "until_called"}),
    ("perudo", {}),
    ("mia", {}),
    ("mia", {"claims": "spoken"}),
]
OTHERS = [(game, {}) for game in games() if game not in dict(BLUFFING)]
FOR_GOOD = ("action", "challenger", "ones_bid")
ASLEEP_MS = 20 * 60_000


def named(case):
    return "-".join(map(str, case.values())) if isinstance(case, dict) else case


def assert_go_alone_is_harmless(table, presses=3):
    """After GO, tapped and kept down, undo leads back to where the game stood."""
    state, seen = table.state, "hands" in table.prompt
    for command in (["press go", "hold go"] * presses)[:presses]:
        if table.kind == "over":
            break
        # Among dice to keep, a hold is the one press that throws the rest, and is for good.
        shown = table.do("press go" if "kept" in table.prompt else command)
        assert seen or not any("hands" in each for each in shown)
    for _ in range(presses):
        if table.state != state:
            table.do("hold left")
    assert table.state == state


@pytest.mark.parametrize("game, options", BLUFFING + OTHERS, ids=named)
def test_go_alone_can_be_undone_from_every_prompt(sit, game, options):
    for steps in range(0, 13, 1 if game in dict(BLUFFING) else 4):
        table = sit(game, max(2, games()[game][0]), 1, NO_DISPLAY, **options)
        for _ in range(steps):
            if table.kind != "over":
                table.step()
        assert_go_alone_is_harmless(table)


def mash(table, times=4):
    shown = table.do(*["press go", "hold go"] * times)
    assert not any("hands" in each for each in shown)
    assert table.ask != "loser"


@pytest.mark.parametrize("game, options", BLUFFING, ids=named)
def test_go_alone_never_ends_the_bidding(sit, game, options):
    table = sit(game, 2, 1, NO_DISPLAY, **options).play_until(ask="action")
    mash(table)
    assert table.ask == "action"


@pytest.mark.parametrize("bids", ["spoken", "entered"])
def test_a_press_too_many_in_the_lap_shows_nobodys_dice(sit, bids):
    table = sit("liars_dice", 3, 2, NO_DISPLAY, bids=bids).play_until(kind="peek")
    table.do(*["press right"] * 4)
    for _ in range(5):
        shown = table.do("down go", "wait 900")
        assert "hand" not in table.prompt
        assert not any("hands" in each for each in shown + table.do("up go", "wait 500"))


@pytest.mark.parametrize("pause", ["cut", "sleep", "undo"])
@pytest.mark.parametrize(
    "game, options, choices",
    [
        ("liars_dice", {}, ["challenge"]),
        ("liars_dice", {"ones": "until_called"}, ["challenge", "no"]),
        ("liars_dice", {"bids": "entered", "dice": 1}, ["bid", 2, 6, "challenge", None]),
        ("mia", {}, ["throw"]),
    ],
    ids=["spoken", "ones", "entered", "mia"],
)
def test_a_cursor_on_something_final_does_not_outlast_a_pause(sit, game, options, choices, pause):
    table = sit(game, 2, 1, NO_DISPLAY, **options).play_until(ask="action")
    table.choose(*choices[:-1])
    table.move_to(choices[-1] or table.prompt["choices"][0])
    if pause == "cut":
        table.cut_and_resume()
    elif pause == "sleep":
        table.do(f"wait {ASLEEP_MS}")
        assert not table.line["awake"]
    else:
        table.do("hold left")
    mash(table, 2)
    assert table.kind == "peek" or table.ask in FOR_GOOD


def test_spoken_bidding_says_who_bids_and_has_no_cursor(sit):
    table = sit("liars_dice", 3, 2, NAMED)
    table.do(*["press go"] * 4, *["press right"] * 3)
    assert (table.ask, table.prompt["cursor"]) == ("action", None)
    assert NAMES[table.state["turn"] - 1] in table.page.headline
    assert table.page.hints[1] == ""


def look(table):
    table.do("down go", "wait 100")
    seat, hand = table.prompt["seat"], table.prompt["hand"]
    table.do("up go")
    return seat, hand


def test_looking_again_shows_the_chosen_seat_and_undo_passes_it_by(sit):
    table = sit("liars_dice", 3, 2, NO_DISPLAY).play_until(rule="opener")
    before, hands = table.place, {}
    table.go()
    while table.kind == "peek":
        hands.update([look(table)])
        table.do("press right")
    for seat, hand in hands.items():
        table.choose("peek", seat)
        assert look(table) == (seat, hand)
        table.do("press right")
        assert (table.ask, table.prompt["cursor"]) == ("action", None)
    table.do("hold left")
    assert table.place == before


@pytest.mark.parametrize("claims", ["entered", "spoken"])
def test_in_mia_only_the_thrower_looks_again(sit, claims):
    table = sit("mia", 3, 1, NO_DISPLAY, claims=claims).play_until(kind="peek")
    first = look(table)
    table.do("press right")
    table.choose("peek")
    assert look(table) == first
    table.do("press right", "press go")
    assert "peek" not in table.prompt["choices"]
    table.choose("pass_on")
    assert "peek" not in table.prompt["choices"]


def test_a_go_held_from_within_the_lock_out_shows_the_hand_when_it_ends(sit):
    table = sit("liars_dice", 3).play_until(kind="peek")
    table.do("down right", "up right", "down go")
    assert "hand" not in table.prompt
    table.do("wait 600")
    assert len(table.prompt["hand"]) == 5


def test_a_notice_that_cuts_in_leaves_no_hand_on_view(sit):
    table = sit("liars_dice", 3).play_until(kind="peek")
    table.do("down go")
    table.app.notify("battery_low")
    table.do("wait 100", "up go", "down go")
    assert table.kind == "peek"
    assert "hand" not in table.prompt


@pytest.mark.parametrize(
    "game, seats, fields",
    [("party_cards", 4, {"ask": "target"}), ("senor_del_tres", 3, {"kind": "deal"})],
)
def test_a_skip_can_be_had_back_and_the_cursor_can_return_to_it(sit, game, seats, fields):
    table = sit(game, seats, seed=4).play_until(**fields)
    before = table.place
    table.do("press right", "press left")
    assert table.place == before
    table.go()
    assert table.place != before
    table.do("hold left")
    assert table.place == before


def test_options_survive_back(sit):
    table = sit()
    table.choose("liars_dice", 3, "dice", 2, "back")
    table.do("hold left")
    table.choose("liars_dice", 3, "dice")
    assert table.prompt["cursor"] == 2


def test_go_alone_at_a_paused_game_sends_nobody_away(sit):
    table = sit("party_cards", 4, 7, NO_DISPLAY)
    table.menu("people", "leave", 2, "leave")
    table.do(f"wait {SAVED_MS}", *["press go"] * 3)
    assert (table.state["seats"], table.state["away"]) == (4, [])


def test_a_held_button_runs_through_a_long_list_of_quantities(sit):
    table = sit("perudo", 12, 1, NO_DISPLAY, bids="entered").play_until(ask="quantity")
    likely, highest = table.prompt["cursor"], table.prompt["choices"][-1]
    assert 10 <= likely <= 20, "a third of 60 dice show any face"
    table.do("down right", "wait 1600", "up right")
    reached = table.prompt["cursor"]
    assert likely + 5 < reached < highest
    table.do("wait 1000")
    assert table.prompt["cursor"] == reached
    table.do("down left", "wait 6000", "up left")
    assert table.prompt["cursor"] == 1
    table.do("hold left")
    assert table.ask == "action", "at the end of the list, a hold is undo again"


@pytest.mark.parametrize(
    ("game", "ask"), [("ride_the_bus", "bus_colour"), ("example-guess", "guess")]
)
def test_a_go_too_many_after_a_cut_makes_no_guess(sit, game, ask):
    table = sit(game).play_until(ask=ask)
    before = table.place
    table.do("press right")
    table.cut_and_resume()
    table.go()
    assert table.place == before
