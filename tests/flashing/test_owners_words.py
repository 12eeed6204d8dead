"""Lines that an owner put into a shipped language file outlive a flash."""

import pytest

from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.words import OWN_WORDS, SHIPPED_SUMS, lines_of, own_words, released
from ronda.simulator import Simulator
from support.drives import blank, flash
from support.owner import checked, notices, put, text
from support.screen_check import ROOT

EN, ES = "languages/en.txt", "languages/es.txt"
SHIPPED = {name: (ROOT / name).read_bytes() for name in (EN, ES)}
OLD_GAME = ROOT / "tests" / "compatibility"


def append(file, lines):
    file.write_bytes(file.read_bytes() + lines)


def game_shown(drive, language):
    settings = {"RONDA_LANGUAGE": language}
    with Simulator("pico_oled", seed=1, firmware=drive, settings=settings) as box:
        assert notices(box) == []
        while box.line()["prompt"]["cursor"] != "high_low":
            box.press("right")
        return text(box)


def test_a_first_release_game_keeps_its_words_through_every_flash(tmp_path, capsys):
    drive = blank(tmp_path)
    files = {name: released(name) for name in (EN, ES)}
    put(drive, files | {MANIFEST: manifest_bytes((digest(files[name]), name) for name in files)})
    put(drive, {"games/high_low.py": (OLD_GAME / "high_low_ported.txt").read_bytes()})
    added = (OLD_GAME / "high_low_words.txt").read_bytes()
    append(drive / EN, added)
    append(drive / ES, b"game.high_low = Alto o bajo\r\n")
    assert flash(drive) == 0
    assert (drive / EN).read_bytes() == SHIPPED[EN]
    kept = lines_of(added) | {b"game.high_low[es]": b"Alto o bajo"}
    assert lines_of((drive / OWN_WORDS).read_bytes()) == kept

    append(drive / "languages/nb.txt", "game.high_low = Høy eller lav".encode())
    for _ in range(2):
        assert flash(drive) == 0
    assert checked(drive, capsys) == []
    names = {"en": "High or low", "es": "Alto o bajo", "nb": "Høy eller lav", "vi": "High or low"}
    assert all(name in game_shown(drive, language) for language, name in names.items())

    # What a flash vouches for is the file as it wrote it.
    assert (drive / SHIPPED_SUMS).is_file()
    put(drive, {ES: SHIPPED[ES].replace(b"{n}", b"{x}", 1)})
    with Simulator("pico_oled", firmware=drive, settings={"RONDA_LANGUAGE": "es"}) as box:
        assert [told[:17] for told in notices(box)] == [ES + ","]


@pytest.mark.parametrize(
    ("began_with", "kept"),
    [
        (released(EN), {b"everyone": b"All of you", b"the_rest": b"Others", b"mine": b"\xe5"}),
        (b"another version", {b"mine": b"\xe5"}),
    ],
    ids=["known", "unknown"],
)
def test_reworded_lines_are_kept_if_they_can_be_told_from_ours(began_with, kept, tmp_path):
    edited = released(EN).replace(b"= Everyone\n", b"= All of you\n")
    put(tmp_path, {EN: edited + b"the_rest = Others\nmine = \xe5"})
    assert lines_of(own_words(tmp_path, [EN], SHIPPED, {(digest(began_with), EN)})) == kept


def test_a_newer_line_takes_the_place_of_one_kept_before_and_loses_nothing(tmp_path):
    put(tmp_path, {EN: SHIPPED[EN] + b"a = new\nb = same", OWN_WORDS: "a = old\rb = same\rc = 3"})
    assert own_words(tmp_path, [EN], SHIPPED, set()) == b"# a = old\nb = same\nc = 3\na = new\n"


def test_both_files_of_own_words_are_read_and_proofread(tmp_path, capsys):
    in_games = "game.dice = Older\ngame.kings = Crowns\n"
    put(tmp_path, {OWN_WORDS: "game.dice = Bones\nno key\n", f"games/{OWN_WORDS}": in_games})
    with Simulator(drive=tmp_path, settings={"RONDA_LANGUAGE": "en"}) as box:
        assert [box.box.app.words.say(f"game.{key}") for key in ("dice", "kings")] == [
            "Bones",
            "Crowns",
        ]
        assert ["my-words.txt, line 2" in told for told in notices(box)] == [True]
    assert [fault[:20] for fault in checked(tmp_path, capsys)] == ["my-words.txt, line 2"]
