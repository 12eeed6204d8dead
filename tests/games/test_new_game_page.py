"""docs/new-game.md is followed to the letter: its example goes on a drive, and is played."""

import re
import subprocess
import sys
from ast import literal_eval
from pathlib import Path

import pytest

from core import people
from ronda.simulator import Simulator
from ronda.testing.party import options_of
from support.owner import checked, put
from support.shipped import GAMES
from support.step_kinds import FAMILY_OF, KINDS

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs" / "new-game.md").read_text(encoding="utf-8")


def block(language, number=0):
    return re.findall(rf"```{language}\n(.*?)```", PAGE, re.DOTALL)[number]


@pytest.fixture
def box(tmp_path):
    (tmp_path / "games").mkdir()
    for name, language in (("high_low.py", "python"), ("high_low.txt", "ini")):
        (tmp_path / "games" / name).write_text(block(language), encoding="utf-8")
    start = {"RONDA_GAME": "high_low", "RONDA_SEATS": 3, "RONDA_OPTIONS": "losses=2"}
    with Simulator(seed=3, drive=tmp_path, first_boot=start) as simulator:
        yield simulator


def test_the_example_plays_to_its_end_in_its_own_words(box):
    wrong, guessers, texts = dict.fromkeys("123", 0), [], set()
    while max(wrong.values()) < 2:
        box.press("go")
        box.press("right" if len(guessers) % 2 else "left")
        asked = box.line()
        guess, seat = asked["prompt"]["cursor"], asked["prompt"]["seat"]
        guessers.append(seat)
        box.press("go")
        line = box.line()
        [die] = line["prompt"]["rolled"]
        missed = guess != ("high" if die > 3 else "low")
        assert line["prompt"].get("drinks") == ({str(seat): 1} if missed else None)
        wrong[str(seat)] += missed
        texts.update(asked["text"], line["text"])
    box.press("go")
    line = box.line()
    assert (line["prompt"]["kind"], line["prompt"]["lit"]) == ("over", [seat])
    assert line["state"]["tally"] == line["state"]["losses"] == wrong
    assert guessers == [(guessers[0] + turn - 1) % 3 + 1 for turn in range(len(guessers))]
    assert {"High", "Low", "Wrong", "Right"} <= texts


def test_the_question_is_the_games_own_with_a_headline_or_without(box, tmp_path):
    box.press("go")
    seat = box.line()["prompt"]["seat"]
    assert box.line()["text"][:2] == [f"Seat {seat} calls", "High or low?"]
    words = block("ini").replace(" | | High or low?", "")
    (tmp_path / "games" / "high_low.txt").write_text(words, encoding="utf-8")
    box.wait(2000)
    box.cut()
    box.press("go")
    assert " ".join(box.line()["text"]).startswith(f"Seat {seat} calls Seat {seat} decides")


def test_the_example_survives_a_cut_and_a_guess_cannot_be_taken_back(box):
    for button in ("go", "right", "go"):
        box.press(button)
    state = box.line()["state"]
    box.hold("left")
    assert box.line()["prompt"]["kind"] != "choose"
    box.wait(2000)
    box.cut()
    box.press("go")
    assert box.line()["state"] == state


def test_the_pages_test_passes_in_a_folder_of_its_own(tmp_path):
    put(tmp_path, {"games/high_low.py": block("python"), "test_high_low.py": block("python", 1)})
    command = [sys.executable, "-P", "-m", "pytest", "-q", "--disable-plugin-autoload"]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert "2 passed" in result.stdout, result.stdout


def test_the_example_has_no_faults_and_those_on_the_page_are_what_check_says(tmp_path, capsys):
    put(tmp_path, {"games/high_low.py": block("python"), "games/high_low.txt": block("ini")})
    assert checked(tmp_path, capsys) == []
    game, words = (
        block("python").replace("+= 1", "= 16"),
        block("ini").replace("rule.called_r", "#"),
    )
    put(tmp_path, {"games/high_low.py": game, "games/high_low.txt": words})
    assert sorted(checked(tmp_path, capsys)) == sorted(block("text").splitlines())


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_the_page_names_every_kind_of_step_with_its_module_and_arguments(kind):
    name = kind.__name__
    if name in ("Owed", "Served", "Poured", "WhoseRelief", "Minority", "Back", "OldThrow"):
        assert f"`{name}`" in PAGE
        return
    module = FAMILY_OF[kind]
    [arguments] = re.findall(rf"^\| `{module}` \| `{name}\((.*?)\)`", PAGE, re.MULTILINE)
    names = [each.split("=")[0] for each in arguments.split(", ") if each]
    assert names == kind.ARGUMENTS.split()[: len(names)]
    defaults = dict(each.split("=") for each in arguments.split(", ") if "=" in each)
    required = {name: b"\1" for name in names if name not in defaults}
    step = kind(**required)
    for name, default in defaults.items():
        known = vars(people) | required
        assert getattr(step, name) == (
            known[default] if default in known else literal_eval(default)
        )
    for name in required:
        with pytest.raises(TypeError, match=name):
            kind(**{other: b"\1" for other in required if other != name})


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_has_every_game_and_option(game):
    sections = (ROOT / "docs" / "games.md").read_text(encoding="utf-8").split("\n## ")
    [section] = [each for each in sections if f"\n`{game}`, " in each]
    for key, values in options_of(game).items():
        [row] = [line for line in section.splitlines() if line.startswith(f"| `{key}` ")]
        assert row.split("|")[2].strip(" `") == str(values[0])
        assert all(f"`{value}`" in row for value in values if isinstance(value, str))
