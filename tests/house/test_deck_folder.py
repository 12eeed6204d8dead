"""What is in decks/: every file is a game or has its cause named, on the box and on a computer."""

import pytest

from house import folder
from ronda.checking.decks import deck_faults
from ronda.cli import main
from support.house_rules import FRIDAY, notices, start, write


def deck_paths():
    return {name: path for name, path, _ in folder.scan([])}


@pytest.fixture
def drive(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize(
    "file", ["Friday.txt", "Friday.TXT", "Friday.txt.txt", "Friday.md", "Friday"]
)
def test_a_game_is_named_by_its_file_without_the_ending(drive, file):
    write(drive, FRIDAY, file)
    assert deck_paths() == {"Friday": f"decks/{file}"}
    assert deck_faults(drive) == []


def test_what_computers_leave_behind_is_ignored(drive):
    for file in ("._friday.txt", ".DS_Store", "Thumbs.db", "desktop.ini", "~$a.txt", "a.txt~"):
        write(drive, b"\0\5\x16\7\xff", file)
    assert deck_paths() == {}


def test_a_drive_needs_no_decks_folder(drive):
    assert deck_paths() == {}
    assert deck_faults(drive) == []


@pytest.mark.parametrize(
    ("content", "title"),
    [
        ("\ufeff# name: no\r NAME :  Fête #1 # note\rK: dance", "Fête #1"),
        ("K: drink", ""),
        (FRIDAY.encode("utf-16"), ""),
        (FRIDAY * 1000, "Friday rules"),
    ],
    ids=["untidy", "none", "utf-16", "too big"],
)
def test_a_title_is_found_without_reading_the_rules(drive, content, title):
    assert folder.title(str(write(drive, content))) == title


def test_what_cannot_be_opened_has_no_title(drive):
    assert (folder.title("gone.txt"), folder.title(".")) == ("", "")


@pytest.mark.parametrize(
    ("file", "game", "cause"),
    [
        ("Kings.txt", "decks/kings.txt", 'The name "Kings" is taken.'),
        ("back.txt", "decks/back.txt", 'The name "back" is taken.'),
        ("friday.bak", "decks/friday.bak", 'The name "friday" is taken.'),
        ("old/mine.txt", "old", "This is a folder."),
    ],
)
def test_the_box_and_the_check_name_the_same_cause(tmp_path, file, game, cause):
    write(tmp_path, FRIDAY)
    write(tmp_path, FRIDAY, file)
    (message,) = deck_faults(tmp_path)
    assert message.startswith(f"decks/{file.split('/')[0]}: {cause}")
    with start(tmp_path, game) as box:
        assert notices(box) == [message]
        assert "friday" in box.line()["prompt"]["choices"]


def test_the_33rd_file_is_refused_for_all_that_follow(drive):
    for number in range(1, 33):
        write(drive, "K: drink", f"{number:03}.txt")
    assert deck_faults(drive) == []
    for number in range(33, 200):
        write(drive, "K: drink", f"{number:03}.txt")
    assert len(deck_paths()) == 33
    with pytest.raises(folder.DeckError) as refusal:
        folder.find("decks/033.txt", [])
    assert (refusal.value.cause, refusal.value.detail) == ("too_many", "32")


def test_ronda_check_reports_each_faulty_file(tmp_path, capsys):
    write(tmp_path, FRIDAY)
    write(tmp_path, FRIDAY + "9: race", "a.txt")
    write(tmp_path, "K: \x1b[2J", "b.txt")
    assert main(["check", str(tmp_path)]) == 1
    assert capsys.readouterr().out.splitlines()[:2] == [
        'decks/a.txt, line 4: "9" is given twice.',
        'decks/b.txt, line 1: Unknown word "\\x1b[2J". Your own words go after a bar, as in '
        '"K: | \\x1b[2J". A player\'s name takes an @.',
    ]


def test_ronda_check_gives_every_mistake_in_a_file(tmp_path):
    lines = [
        "based on: kings",
        "2: everyone dances, left sings, becomes buddy",
        "3: buddy drinks, madman drinks",
        "4 drink",
        "5: drink | Sk\xe5l",
        "2: drink 13",
        "doubles: drink",
    ]
    write(tmp_path, "\n".join(lines).encode("cp1252"), "a.txt")
    expected = ['Likewise line 2 ("sings").', '"madman"', '4: "4 drink"']
    expected += ["5: This is not plain", '6: "2" is given twice', "not 13", '7: "doubles" is for']
    found = deck_faults(tmp_path)
    assert [part in fault for part, fault in zip(expected, found, strict=True)] == [True] * 7


@pytest.mark.parametrize("content", ["K dance", "9: keep a sheild"])
def test_one_mistake_gives_one_message(tmp_path, content):
    write(tmp_path, content)
    assert len(deck_faults(tmp_path)) == 1
