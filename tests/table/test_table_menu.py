"""Hold right at any prompt, do something, and come back to exactly where the game was."""

import pytest

from support.guests import NAMED, NAMES
from support.ring_view import brightest_seats

SENOR = "senor_del_tres"
PROMPTS = {
    "show": ("party_cards", 4, 7, {}),
    "drink": ("party_cards", 4, 7, {}),
    "pick": ("party_cards", 4, 4, {}),
    "deal": (SENOR, 3, 4, {}),
    "choose": ("liars_dice", 2, 1, {}),
    "peek": ("mia", 3, 1, {}),
    "over": ("liars_dice", 2, 1, {"losses": 1, "cups": "real"}),
}


def at_a_prompt(sit, kind):
    game, seats, seed, options = PROMPTS[kind]
    table = sit(game, seats, seed, **options).play_until(kind=kind)
    if "choices" in table.prompt:
        table.do("press right")
    return table


@pytest.mark.parametrize("kind", PROMPTS)
def test_the_menu_opens_at_any_prompt_and_go_leads_back(sit, kind):
    table = at_a_prompt(sit, kind)
    before, text = table.place, table.text
    table.menu("help")
    assert len(table.text) > 30
    table.go()
    assert {each["kind"] for each in table.choose("back")} <= {"menu"}
    assert (table.place, table.text) == (before, text)


def test_every_entry_can_be_opened_and_left_with_nothing_changed(sit):
    table = sit("party_cards", seed=7).play_until(ask="target")
    table.do("press right")
    before = table.place
    table.do("hold right")
    entries = table.prompt["choices"]
    assert {"help", "roles", "enter", "cards", "people", "aim", "tally", "histogram"} < set(entries)
    for entry in entries[entries.index("help") : entries.index("switch_off")]:
        table.choose(entry)
        assert table.ask != "table"
        table.do("hold left")
        assert (table.ask, table.prompt["cursor"]) == ("table", entry)
    table.choose("new_game")
    table.do("hold left")
    assert table.place == before


@pytest.mark.parametrize(
    "detour",
    [
        ["aim", "even_out"],
        ["people", "dry", 1],
        ["settings", "limit", 60, "back", "back"],
        ["settings", "language", "vi", "back", "back"],
    ],
    ids=lambda detour: detour[1],
)
def test_a_change_of_settings_keeps_the_cursor(sit, detour):
    table = at_a_prompt(sit, "pick")
    before = table.place
    shown = table.menu(*detour)
    assert table.place == before
    assert {each["kind"] for each in shown} == {"menu"}


def test_the_countdown_stays_with_the_same_seat_over_a_menu(sit):
    table = sit("party_cards", seed=1).play_until(countdown=True)
    table.do("press right", "press right", "wait 50")
    answering = brightest_seats(table.line["ring"], 4)
    table.menu("back")
    assert brightest_seats(table.line["ring"], 4) == answering


def facts(table):
    table.menu("roles")
    said = {}
    for choice in table.prompt["choices"]:
        table.move_to(choice)
        said[choice] = " ".join(table.pages())
    return said


def test_who_is_what_names_roles_held_cards_and_the_pile(sit):
    table = sit("party_cards", seed=1, settings=NAMED).play_until(ask="rule")
    table.do("press right")
    rule = table.say(f"king.{table.prompt['topic']}")
    table.play_until(rule="buddy")
    state, said = table.state, facts(table)
    assert NAMES[state["buddy"] - 1] in said["buddy"]
    assert NAMES[state["madman"] - 1] in said["madman"]
    assert all(NAMES[int(seat) - 1] in said["held"] for seat in state["held"])
    assert str(state["cards_left"]) in said["cards_left"]
    assert rule in said["rule"]


def test_who_is_what_names_the_lords_and_the_rounds_lost(sit):
    table = sit(SENOR, 3, seed=3, settings=NAMED).play_until(rule="elected")
    said = facts(table)["lord"]
    assert [seat for seat in (1, 2, 3) if NAMES[seat - 1] in said] == table.state["lords"]
    table = sit("liars_dice", 2, settings=NAMED, cups="real").play_until(ask="loser")
    table.choose(2)
    assert "Bjørn: 1" in facts(table)["losses"]


def test_a_held_card_is_given_away_and_used_out_of_turn(sit):
    table = sit("party_cards", seed=2).play_until(rule="nose")
    card, receiver = table.prompt["drawn"], table.prompt["seat"] % 4 + 1
    turn = table.state["turn"]
    table.menu("cards", card, "give", receiver)
    assert table.state["held"] == {str(receiver): [card]}
    table.menu("cards", card, "use")
    assert set(table.prompt["choices"]) == {1, 2, 3, 4} - {receiver}
    loser = table.prompt["choices"][0]
    table.choose(loser)
    table.go()
    assert (table.tally, table.state["held"], table.state["turn"]) == ({loser: 1}, {}, turn)


def test_the_histogram_counts_each_die_once_though_it_was_undone(sit):
    table = sit("dice", dice=3)
    table.do("press go", "press go", "hold left", "press go")
    table.menu("histogram")
    assert table.say("dice_thrown", 1, n=6) in table.text


def test_re_aiming_is_offered_after_the_box_has_gone_round(sit):
    table = sit("liars_dice", 2).play_until(ask="action")
    assert table.say("passed_round") in " ".join(table.pages())
    table.do("hold right")
    assert table.prompt["cursor"] == "aim"


def test_left_at_a_peek_never_moves_on(sit):
    table = sit("mia").play_until(kind="peek")
    table.do("press left")
    assert table.kind == "peek"
