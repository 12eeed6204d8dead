"""`--drive` and `ronda check` on folders that were made for the first release."""

from pathlib import Path

import pytest

from ronda.flashing.compiler import compile_pinned
from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.outdated import is_outdated
from ronda.flashing.words import ENGLISH, released
from ronda.simulator import Simulator
from support.drives import PICO_2, blank, contents, flash
from support.owner import checked, choose, put, text

HERE = Path(__file__).parent
WORDS = (HERE / "high_low_words.txt").read_bytes()
# That release's pages had an owner add a game's words to the language files. The game is ported.
OWNERS = {
    "games/high_low.py": (HERE / "high_low_ported.txt").read_bytes(),
    ENGLISH: released(ENGLISH) + WORDS,
    "languages/nl.txt": released(ENGLISH).replace(b"= English", b"= Nederlands") + WORDS,
    "settings.toml": b'RONDA_NAMES = "Ana, Bo, Cy"\n',
    "decks/ours.txt": b"based on: cards\n2: drink 3\n",
}
OLD_MODULE = "raise RuntimeError('of another version')\n"
MODULES = ("lib/ui/app", "lib/gone/steps", "lib/neopixel")


def flashed_by_another_version(folder, form):
    files = {"code.py": OLD_MODULE.encode(), ENGLISH: released(ENGLISH), "fonts/6x12.bin": b"?"}
    for name in MODULES:
        is_source = form == ".py"
        files[name + form] = files["code.py"] if is_source else compile_pinned(name, OLD_MODULE)
    listed = manifest_bytes((digest(data), name) for name, data in files.items())
    return put(blank(folder), files | {MANIFEST: listed})


@pytest.fixture(params=[".py", ".mpy", "never flashed"])
def folder(request, tmp_path):
    if request.param != "never flashed":
        flashed_by_another_version(tmp_path, request.param)
    return put(tmp_path, OWNERS)


@pytest.mark.parametrize("form", [".py", ".mpy"])
def test_a_flash_removes_the_old_modules_and_keeps_the_owners_files_and_words(tmp_path, form):
    put(flashed_by_another_version(tmp_path, form), OWNERS)
    assert flash(tmp_path) == 0
    files = contents(tmp_path)
    assert not (tmp_path / "lib/gone").exists()
    assert [name for name in OWNERS if files[name] != OWNERS[name]] == [ENGLISH]
    with box_on(tmp_path, "high_low") as box:
        box.press("go")
        assert "Low" in box.line()["text"]


def box_on(folder, game):
    return Simulator(seed=1, drive=folder, first_boot={"RONDA_GAME": game, "RONDA_SEATS": 3})


def test_the_owners_game_words_and_names_are_played_and_the_folder_is_left_alone(folder):
    before = contents(folder)
    with box_on(folder, "high_low") as box:
        box.press("go")
        line = box.line()
    assert "error" not in line
    assert line["text"][:2] == [f"{['Ana', 'Bo', 'Cy'][line['prompt']['seat'] - 1]} calls", "Low"]
    assert contents(folder) == before


def test_words_that_the_first_release_lacked_are_there(folder):
    def first_look(drive):
        with box_on(drive, "mia") as box:
            while box.line()["prompt"]["kind"] != "peek":
                box.press("go")
            return text(box)

    (folder / "settings.toml").unlink()
    assert first_look(folder) == first_look(None)


def test_an_edit_is_taken_in_after_a_cut(folder):
    with box_on(folder, "high_low") as box:
        box.press("go")
        box.wait(2000)
        put(folder, {ENGLISH: OWNERS[ENGLISH].replace(b"low = Low", b"low = Small")})
        box.cut()
        choose(box, "resume")
        assert "Small" in box.line()["text"]


def test_check_takes_no_key_of_the_game_for_a_slip(folder, capsys):
    """`choice.low` is much like `choice.lower`, which came later."""
    assert [fault for fault in checked(folder, capsys) if "ignores" in fault] == []


def test_a_short_language_may_translate_a_games_keys(tmp_path, capsys):
    files = {"games/high_low.py": OWNERS["games/high_low.py"], "games/high_low.txt": WORDS}
    put(tmp_path, files | {"languages/nl.txt": "language = Nederlands\nchoice.low = Laag"})
    assert checked(tmp_path, capsys) == []


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_a_drive_of_this_version_runs_its_own_files_edited_or_not(tmp_path, flags):
    assert flash(blank(tmp_path, PICO_2), *flags) == 0
    put(tmp_path, {"games/dice.py": "GAME = None", "code.py": "print('mine')"})
    assert not is_outdated(tmp_path)
