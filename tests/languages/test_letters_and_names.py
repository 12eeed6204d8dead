"""Emoji, letters that the fonts lack, and people with one name."""

import unicodedata

import pytest

from ronda.simulator import Simulator
from support.owner import checked, choose, notices, put, text
from support.screen_check import letters_of
from ui.namesakes import namesakes, told_apart
from ui.screen.layout import tidy

EMOJI = ["🍻", "👍🏽", "👨\u200d👩\u200d👧", "🇳🇴", "❤\ufe0f", "⭐", "⏰", "‼\ufe0f", "🍺 🍷"]
EMOJI += ["🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"]


@pytest.mark.parametrize("emoji", EMOJI)
@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("Skål @ alle", "Skål alle"),
        ("Skål@ alle", "Skål alle"),
        ("Skål @alle", "Skål alle"),
        ("@ Skål @", "Skål"),
        ("Skål @, alle @!", "Skål, alle!"),
        ("Skål @\n@ alle", "Skål\nalle"),
        ("@", ""),
    ],
)
def test_an_emoji_costs_no_more_than_itself(emoji, typed, shown):
    assert tidy(typed.replace("@", emoji)) == shown


def test_what_the_fonts_have_stays():
    letters = "".join(sorted(letters_of("6x12"))).strip(" ")
    assert tidy(letters + "🍻") == letters
    assert tidy("1\ufe0f\u20e3 ♥\ufe0f") == "1 ♥"


def test_the_narrow_spaces_and_unseen_marks_of_pasted_text_are_no_boxes():
    assert tidy("\ufeffSan\u200bté\u202f! 1\u20092") == "Santé ! 1 2"


def test_a_deck_with_emoji_is_no_fault_and_looks_like_one_without(tmp_path, capsys):
    pictures = []
    for emoji in ("", " 🍻"):
        rule = f"everyone drinks 1{emoji} | Cheers{emoji} | To{emoji} us{emoji}!"
        put(tmp_path, {"decks/mine.txt": "based on: dice\n" + f"7: {rule}\n8: {rule}\n"})
        assert checked(tmp_path, capsys) == []
        with Simulator(seed=1, drive=tmp_path, settings={"RONDA_GAME": "mine"}) as box:
            for _ in range(40):
                if "Cheers" not in text(box):
                    box.press("go")
            assert "Cheers" in text(box)
            pictures.append(box.picture().tobytes())
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize(
    ("name", "lines"),
    [
        ("decks/mine.txt", "# Моё\n9: everyone drinks 1 | Да 🍻\nbased on: cards"),
        ("prompts/en/most_likely.txt", "to sing\nДа 🍻"),
        ("languages/ru.txt", "# Моё\rlanguage = Да 🍻"),
        ("games/kings.txt", "# Моё\r\ngame.kings[ru] = Да 🍻"),
    ],
)
def test_check_names_the_letters_that_cannot_be_drawn(name, lines, tmp_path, capsys):
    put(tmp_path, {name: lines, "settings.toml": ""})
    assert checked(tmp_path, capsys) == [
        f"{name}, line 2: the font lacks Д \u0430, so each shows as a box"
    ]


@pytest.mark.parametrize(
    "other", ["Åse Ly", "ÅSE LY", "åse  ly", unicodedata.normalize("NFD", "Åse Ly"), "Åse Ly 🍻"]
)
def test_one_name_twice_is_flagged_and_told_apart(other, tmp_path, capsys):
    put(tmp_path, {"settings.toml": f'RONDA_NAMES = "Åse Ly, Bo, {other}"\nRONDA_GAME = "kings"'})
    [fault] = checked(tmp_path, capsys)
    assert fault.startswith("settings.toml, line 1: ")
    assert "several seats are called Åse Ly" in fault
    with Simulator(seed=1, drive=tmp_path) as box:
        assert notices(box) == ["Several seats are called Åse Ly, so the box numbers them."]
        box.hold("right")
        choose(box, "enter", "settled")
        seen = []
        for seat in (1, 2, 3):
            while box.line()["prompt"]["cursor"] != seat:
                box.press("right")
            seen.append(" ".join(text(box).lower().split()))
        assert all(map(str.__contains__, seen, ("åse ly 1", "bo", "åse ly 2")))


def test_a_number_that_someone_has_already_is_skipped():
    assert told_apart(["Ana", "ana 1", "Ana", "", ""]) == ["Ana 2", "ana 1", "Ana 3", "", ""]


def test_capitals_match_in_the_alphabets_of_europe_and_vietnam():
    letters = {each for each in letters_of("6x12") if not "\u01a6" <= each <= "\u01ae"}
    capitals = {each for each in letters - set("İƱƲƳƵ") if each.lower() != each}
    assert [each for each in capitals if not namesakes([each, each.lower()])] == []
    assert namesakes(sorted(each for each in letters if each.islower())) == []


def test_an_emoji_takes_no_room_in_a_name_and_alone_is_no_name():
    names = "Christopher👨\u200d👩\u200d👧, 🍻"
    with Simulator(seed=1, settings={"RONDA_GAME": "kings", "RONDA_NAMES": names}) as box:
        assert notices(box) == []
        box.hold("right")
        choose(box, "enter", "settled")
        seen = set()
        for _ in range(7):
            seen.update(box.line()["text"])
            box.press("right")
        assert {"Christopher", "Seat 2"} <= seen
