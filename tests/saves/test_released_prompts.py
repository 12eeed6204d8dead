"""Saves of format 1 at the prompts that have changed since, opened on the box.

`format-1-prompts.json` has each record, with the prompt and state that the first release gave it.
"""

import json
from pathlib import Path

import pytest

from core.play import by_unit
from format1.books import in_nibbles
from ronda.simulator import Simulator

SAVES = json.loads(Path(__file__).with_name("format-1-prompts.json").read_text(encoding="utf-8"))
# What is meant to differ from the recorded prompt.
CHANGES = {
    "a running clock": {"countdown": None},
    "resting on challenge": {"cursor": None},
    "ones were not bid": {"cursor": None},
    "mia is claimed": {"cursor": None},
    "mia is given up": {"cursor": None},
    "moved to look again": {"cursor": None},
    "moved to challenge": {"cursor": "bid"},
    "who looks": {
        "kind": "choose",
        "ask": "action",
        "rule": "action",
        "cursor": None,
        "choices": ["peek", "challenge"],
    },
    "a claim after a throw": {
        "choices": SAVES["a claim after a throw"]["prompt"]["choices"] + ["peek"]
    },
}


@pytest.fixture
def box(moment):
    nvm = bytes.fromhex(SAVES[moment]["record"]).ljust(4096, b"\xff")
    with Simulator(nvm=nvm, settings={"RONDA_LANGUAGE": "en"}) as box:
        box.press("go")
        yield box


def at(*moments):
    return pytest.mark.parametrize("moment", moments)


def after(box, *buttons):
    for button in buttons:
        box.press(button)
    return box.line()


def words(box):
    page = box.box.app.page
    return f"{page.title} {page.headline} {page.body}"


@at(*SAVES)
def test_it_opens_where_it_was(moment, box):
    line, prompt = box.line(), SAVES[moment]["prompt"] | CHANGES.get(moment, {})
    found = {key: line["prompt"].get(key) for key in prompt}
    for each in (prompt, found):
        each["choices"] = sorted(each.get("choices") or [], key=str)
    assert found == prompt
    state, drinks = SAVES[moment]["state"], prompt.get("drinks", {})
    tally = {seat: units + drinks.get(seat, 0) for seat, units in state["tally"].items()}
    assert {key: line["state"][key] for key in state} == state | {"tally": tally}


@at("resting on challenge", "ones were not bid", "mia is claimed", "moved to challenge")
def test_the_first_go_opens_no_hands(box):
    assert "hands" not in after(box, "go")["prompt"]


@at("who lost")
def test_the_loser_under_the_cursor_drinks(box):
    assert after(box, "go")["prompt"]["drinks"] == {"2": 1}


@at("a running clock")
def test_the_clock_waits_for_a_press_and_then_asks_who_failed(box):
    assert after(box, "go")["prompt"]["countdown"]
    prompt = after(box, "go")["prompt"]
    assert (prompt["ask"], prompt["cursor"]) == ("loser", 4)


@at("one look")
def test_one_look_leads_back_to_the_bidding(box):
    box.down("go")
    box.wait(1000)
    assert box.line()["prompt"]["hand"] == SAVES["open hands"]["prompt"]["hands"]["2"]
    box.up("go")
    box.settle()
    assert after(box, "right")["prompt"]["ask"] == "action"


@at("open hands", "lifted cups")
def test_a_round_that_was_opened_survives_someone_stepping_away(box):
    engine = box.box.app.engine
    engine.act(("step_away", 0))
    assert engine.view.prompt.ask == "loser"


@at("an opening throw")
def test_an_opening_throw_names_its_die(box):
    (die,) = box.box.app.engine.view.dice
    page = box.box.app.page
    assert (page.art, page.headline) == (("dice", [die]), "Seat 1")


@at("a second drink")
def test_the_first_drink_of_the_throw_is_still_told(box):
    assert "Before that" in words(box)


@at("glasses and a limit")
def test_the_tally_and_the_limit_are_in_the_unit_of_the_save(box):
    view = box.box.app.engine.view
    assert [by_unit(view, 0), by_unit(view, 1)] == [(0, 0, 4), (0, 0, 5)]
    assert (view.scorers, view.thirsty) == ((1,), (4,))


@pytest.mark.parametrize("period", range(6))
def test_more_than_a_nibble_in_any_period_is_kept(period):
    recent = [0] * 72
    recent[12 * period + 3] = 40
    nibbles = in_nibbles(recent)
    assert (max(nibbles), sum(nibbles), sum(nibbles[3::12])) == (15, 40, 40)
