"""Prompts, topics and rules at the box: what reaches the display does not come again."""

import shutil
from pathlib import Path

import pytest

from core.steps.ideas import TOPIC_COUNT
from ronda import flashing
from ronda.simulator import Simulator
from ronda.testing.party import game_class
from support.house_rules import ROOT, every_card, start, write
from support.screen_check import letters_of
from support.stand_in_display import OLED
from ui.screen.layout import wrap

GAMES = ("never_have_i_ever", "most_likely")
RELEASED = Path(flashing.__file__).parent / "released"
LANGUAGES = sorted(path.stem for path in (ROOT / "languages").glob("*.txt"))


def prompts(language, game):
    return (ROOT / "prompts" / language / f"{game}.txt").read_text(encoding="utf-8").splitlines()


def box_in(language, game, drive=None, board="rp2040_oled"):
    settings, first_boot = {"RONDA_LANGUAGE": language}, {"RONDA_GAME": game, "RONDA_SEATS": 4}
    return Simulator(board, seed=1, drive=drive, settings=settings, first_boot=first_boot)


def topic(box):
    return box.line()["prompt"].get("topic")


def choose(box, *path):
    for choice in path:
        while box.line()["prompt"]["cursor"] != choice:
            box.press("left")
        box.press("go")


def same_again(box):
    box.hold("right")
    choose(box, "new_game", "again")


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("language", LANGUAGES)
def test_each_language_has_every_card_once_and_each_fits_one_page(language, game):
    cards = prompts(language, game)
    assert len(set(cards)) == len(cards) == game_class(game).slots >= 150
    assert set("".join(cards)) <= letters_of("6x12")
    assert [card for card in cards if len(wrap(card, OLED[0], (6, 12), ())) > 4] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_card_is_the_same_line_in_each_language_and_english_in_any_other(game, tmp_path):
    (tmp_path / "languages").mkdir()
    (tmp_path / "languages" / "de.txt").write_text("language = Deutsch\n")
    lines = set()
    for language, board in (("vi", "rp2040_oled"), ("es", "esp32s3_tft"), ("de", "rp2040_oled")):
        with box_in(language, game, tmp_path, board) as box:
            box.press("go")
            line = box.line()
        assert line["prompt"]["card"] in line["text"]
        lines.add(prompts(language.replace("de", "en"), game).index(line["prompt"]["card"]))
    assert len(lines) == 1


def test_topics_that_were_browsed_past_do_not_come_again(tmp_path):
    write(tmp_path, every_card("clock with a topic"))
    seen = []
    with start(tmp_path) as box:
        for game in range(4):
            box.press("go")
            seen.append(topic(box))
            for press in range(24):
                box.press("left" if press % 3 else "right")
                seen.append(topic(box))
            if game == 1:
                box.wait(3000)
                box.cut()
                box.press("go")
                assert topic(box) == seen[-1]
            same_again(box)
    assert sorted(seen) == list(range(TOPIC_COUNT))


def test_rules_that_were_shown_come_last_and_those_never_shown_are_not_used_up(tmp_path):
    write(tmp_path, every_card("make a rule"))
    seen = []
    with start(tmp_path) as box:
        for first_move in ("left", "right") * 2:
            box.press("go")
            box.press("go")  # The king's own rule.
            box.press("go")
            for button in [first_move] + ["right"] * 7:
                box.press(button)
                seen.append(topic(box))
            box.press("left")
            assert topic(box) == seen[-2]
            same_again(box)
    assert sorted(seen) == list(range(32))


def test_a_language_with_the_first_releases_32_topics_keeps_to_its_own(tmp_path):
    write(tmp_path, every_card("clock with a topic"))
    (tmp_path / "languages").mkdir()
    shutil.copy(RELEASED / "nb.txt", tmp_path / "languages" / "da.txt")
    seen = []
    with box_in("da", "friday", tmp_path) as box:
        box.press("go")
        for _ in range(32):
            seen.append(topic(box))
            box.press("right")
    assert sorted(seen) == list(range(32))


def test_a_guess_needs_two_buttons_also_after_a_cut_and_shows_its_cards():
    with box_in("en", "ride_the_bus") as box:
        while box.line()["prompt"].get("ask") != "bus_inside":
            if box.line()["prompt"]["kind"] == "choose":
                box.press("right")
            box.press("go")
        line = box.line()
        cards = line["state"]["open_cards"][str(line["prompt"]["seat"])]
        assert f"{cards[0][:-1]} - {cards[1][:-1]}" in line["text"]
        box.press("right")
        box.wait(3000)
        box.cut()
        for _ in range(3):
            box.press("go")
        assert box.line()["state"] == line["state"]
