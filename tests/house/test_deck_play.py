"""House rules on the simulated box, from the menu to the save."""

import random

import pytest

from ronda.simulator import Simulator
from support.house_rules import FRIDAY, every_card, notices, on_display, start, write
from support.screen_check import page_faults


def play_until(box, wanted):
    for _ in range(150):
        box.press("go")
        line = box.line()
        assert "error" not in line
        if wanted(line["prompt"]):
            return line
    raise AssertionError("it never came up")


def drew(rank):
    return lambda prompt: prompt.get("drawn", " ")[:-1] == rank


def test_three_lines_change_the_nine_and_nothing_else(tmp_path):
    write(tmp_path, FRIDAY)
    with start(tmp_path) as box:
        assert play_until(box, drew("9"))["prompt"]["drinks"] == dict.fromkeys("1234", 1)
        assert on_display(box) == "Cheers Everyone 1 sip Raise your glass to the host"
        assert play_until(box, drew("J"))["prompt"]["rule"] == "left"


def test_a_dice_deck_passes_the_dice_only_on_its_free_throws(tmp_path):
    write(tmp_path, "any 1: everyone else drinks 2 | Ones\nany 2: | Sing")
    seen = set()
    with start(tmp_path, seats=8) as box:
        box.line()
        while box.box.app.page.prompt.kind != "over":
            box.press("go")
            shown = box.line()["shown"]
            for prompt in [each for each in shown if "rolled" in each]:
                dice = prompt["rolled"]
                seen.add(min(*dice, 3))
                if 1 in dice:
                    assert list(prompt["drinks"].values()) == [2 * dice.count(1)] * 7
                else:
                    assert prompt["rule"] in (["@*2"] if 2 in dice else ["passes", "nothing"])
    assert seen == {1, 2, 3}


@pytest.mark.parametrize("game", ["example-cards", "example-dice"])
def test_the_examples_play_and_fit_both_displays(game):
    buttons = random.Random(1)
    pages = {}
    with start(None, game) as box:
        for _ in range(70):
            box.press(buttons.choice(["go", "go", "go", "right"]))
            line = box.line()
            assert "error" not in line
            if line["prompt"].get("rule", "").startswith("@"):
                pages[line["prompt"]["rule"]] = box.box.app.page
    assert len(pages) >= 3
    assert [fault for page in pages.values() for fault in page_faults(page)] == []


def test_an_owners_words_are_shown_as_words(tmp_path):
    write(tmp_path, every_card("drink | Ca\u0309m {who} | {0} %s \\n"))
    with start(tmp_path) as box:
        box.press("go")
        text = " ".join(box.line()["text"])
        assert "Cảm {who}" in text
        assert on_display(box).endswith("{0} %s \\n")


def choose(box, choice):
    choices = box.line()["prompt"]["choices"]
    for _ in choices:
        if box.line()["prompt"]["cursor"] != choice:
            box.press("left")
    assert box.line()["prompt"]["cursor"] == choice


def test_a_faulty_file_is_explained_and_the_others_play(tmp_path):
    write(tmp_path, FRIDAY)
    write(tmp_path, "name: Wild\n\nK: everyone dances", "wild.txt")
    with Simulator(seed=1, drive=tmp_path, settings={"RONDA_LANGUAGE": "en"}) as box:
        choose(box, "wild")
        box.press("go")
        assert notices(box) == [
            'decks/wild.txt, line 3: Unknown word "dances". Your own words go after a bar, as in '
            '"K: | everyone dances". A player\'s name takes an @.'
        ]
        choose(box, "friday")
        assert "Friday rules" in on_display(box)
        for _ in range(3):
            box.press("go")
        assert box.line()["state"]["cards_left"] == 52
        assert [name for name in box.modules if name.startswith("house.parser")] == []
        assert "core.steps.gifts" not in box.modules  # Neither the deck nor its game hands out.


@pytest.fixture
def saved(tmp_path):
    """A box with two drinks of two sips on its tally, and the path of its rules."""
    path = write(tmp_path, every_card("drink 2 | Old title"))
    with start(tmp_path) as box:
        box.press("go")
        box.press("go")
        box.wait(2000)
        yield box, path


def test_an_unchanged_deck_goes_on_after_a_power_cut(saved):
    box, _ = saved
    before = box.line()["state"], on_display(box)
    box.cut()
    box.press("go")
    assert (box.line()["state"], on_display(box)) == before


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (every_card("drink 3 | Old title"), "rules of friday have changed"),
        ("K: dance", 'line 1: Unknown word "dance"'),
        (None, "no longer on the drive"),
    ],
    ids=["edited", "broken", "deleted"],
)
def test_a_changed_deck_gives_a_message_and_keeps_the_tally(saved, content, message):
    box, path = saved
    if content:
        path.write_text(content, encoding="utf-8")
    else:
        path.unlink()
    box.cut()
    assert message in notices(box)[0]
    prompt = box.line()["prompt"]
    assert (prompt["ask"], "again" in prompt["choices"]) == ("game", False)
    assert sum(box.box.app.engine.play.tally) == 4


@pytest.mark.parametrize("content", ["é" * 200, None], ids=["edited", "deleted"])
def test_a_change_before_the_restart_shows_no_wrong_words(saved, content):
    box, path = saved
    if content:
        path.write_text(content, encoding="utf-8")
    else:
        path.unlink()
    box.press("go")
    line = box.line()
    assert "error" not in line
    assert list(line["prompt"]["drinks"].values()) == [2]
    assert box.box.app.page.title == "friday"
