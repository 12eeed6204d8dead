"""With "Ask who lost" off, the box gives its cues and leaves the outcome to the table."""

import pytest

from core import asking
from core.table import Table

OFF = {"RONDA_ASK": False}
PARTIAL = "Only a partial count"


def deck(folder, rule):
    (folder / "decks").mkdir()
    ranks = "A 2 3 4 5 6 7 8 9 10 J Q K".split()
    lines = ["based on: cards"] + [f"{rank}: {rule}" for rank in ranks]
    (folder / "decks" / "ours.txt").write_text("\n".join(lines))
    return folder


def tally_text(table):
    table.menu("tally")
    text = table.text
    table.do("hold right")
    return text


def switch(table, value):
    table.menu("settings", "ask", value)
    table.do("hold right")


@pytest.mark.parametrize(
    ("rule", "task"),
    [
        ("point", "Pick anyone"),
        ("duel", "Pick a rival"),
        ("hand out 3", "Hand out 3 sips"),
        ("pick a mate", "Pick a mate"),
        ("race", "race"),
    ],
)
def test_a_question_becomes_a_cue_whose_go_draws(sit, tmp_path, rule, task):
    table = sit("ours", drive=deck(tmp_path, rule), settings=OFF)
    table.go()
    assert (table.kind, table.ask) == ("show", None) and task in table.text
    table.go()
    assert (table.state["cards_left"], table.tally) == (50, {})


def test_a_vote_is_counted_down_but_never_draws_by_itself(sit, tmp_path):
    table = sit("ours", drive=deck(tmp_path, "thumbs"), settings=OFF)
    table.do("press go", "press go", "wait 5000")
    assert (table.prompt["rule"], table.state["cards_left"]) == ("ready", 51)


def test_what_the_game_must_know_is_still_asked(sit, tmp_path):
    table = sit("ours", drive=deck(tmp_path, "pick someone to miss a turn"), settings=OFF)
    table.go()
    assert table.ask == "skipped"


def test_a_slip_that_the_table_enters_is_still_charged(sit, tmp_path):
    table = sit("ours", drive=deck(tmp_path, "become thumb master"), settings=OFF)
    table.go()
    table.menu("thumb")
    loser = table.prompt["choices"][0]
    table.choose(loser)
    assert table.tally == {loser: 1}


def test_with_asking_on_the_go_that_skips_also_draws_and_undo_brings_the_question(sit, tmp_path):
    table = sit("ours", drive=deck(tmp_path, "point"))
    table.do("press go", "press go")
    assert table.state["cards_left"] == 50 and "Skipped" not in " ".join(table.pages())
    table.do("hold left")
    assert (table.ask, table.state["cards_left"]) == ("target", 51)


def test_a_skip_after_a_drink_rests_on_that_drink(sit, tmp_path):
    table = sit("ours", drive=deck(tmp_path, "drink 2, point"))
    table.play_until(ask="target").go()
    assert table.state["cards_left"] == 51 and "2 sips" in table.text


@pytest.mark.parametrize(("owners", "tables"), [(True, "off"), (False, "on")])
def test_the_tables_choice_overrules_the_owners_and_outlasts_a_cut(sit, owners, tables):
    table = sit("never_have_i_ever", settings={"RONDA_ASK": owners})
    switch(table, tables)
    table.cut_and_resume()
    table.do("press go", "press go")
    assert table.ask == ("who_has" if tables == "on" else None)


def test_the_tally_stays_partial_until_it_is_cleared(sit):
    table = sit("never_have_i_ever")
    assert PARTIAL not in tally_text(table)
    switch(table, "off")
    assert PARTIAL in tally_text(table)
    table.do("press go", "press go")
    switch(table, "on")
    table.cut_and_resume()
    assert PARTIAL in tally_text(table)
    table.menu("settings", "clear_tally", "clear_tally")
    table.do("hold right")
    assert PARTIAL not in tally_text(table)


@pytest.mark.parametrize("owners", [True, False])
def test_whatever_an_earlier_release_kept_in_the_byte_leaves_it_to_the_owner(owners):
    table = Table()
    for kept in [*range(128), 255]:
        table.asking = kept
        asking.follow_setting(table, owners)
        assert table.asks == owners
        asking.follow_setting(table, True)
        assert table.asking == 0
