"""What an owner named as Ronda has since named a game is still theirs, and still plays."""

from pathlib import Path

import pytest

from ronda.flashing.manifest import MANIFEST, digest, manifest_bytes
from ronda.flashing.words import ENGLISH, released
from ronda.offboard import built_in_games
from ronda.simulator import Simulator
from support.drives import blank, flash
from support.owner import checked, choose, put

HERE = Path(__file__).parent
RELEASED_GAMES = "dice kings liars_dice mia party_cards perudo senor_del_tres spinner three_man"
LATER = sorted(set(built_in_games()) - set(RELEASED_GAMES.split()))
DECK = "name: Ours\nbased on: cards\n2: drink 3\n"


def start(folder, game=None):
    first_boot = {"RONDA_GAME": game, "RONDA_SEATS": 3} if game else {}
    return Simulator(seed=1, drive=folder, settings={"RONDA_LANGUAGE": "en"}, first_boot=first_boot)


@pytest.mark.parametrize("name", LATER)
@pytest.mark.parametrize("spelt", [str.lower, str.title])
def test_a_deck_keeps_its_name_and_is_resumed(tmp_path, capsys, name, spelt):
    put(tmp_path, {f"decks/{spelt(name)}.txt": DECK})
    with start(tmp_path, name) as box:
        box.press("go")
        card = box.box.app.evening.view.card
        box.wait(2000)
        box.cut()
        assert box.line()["text"][0] == "Ours"
        choose(box, "resume")
        assert box.box.app.evening.view.card == card is not None
    assert checked(tmp_path, capsys) == []


def test_only_the_game_of_that_very_name_gives_way(tmp_path):
    put(tmp_path, {"decks/most_likely.txt": DECK, "decks/ride_the_bus.old.txt": DECK})
    with start(tmp_path) as box:
        choices = box.line()["prompt"]["choices"]
    assert [choices.count(name) for name in LATER] == [1, 1, 1]
    assert choices.index("most_likely") > choices.index("three_man") > choices.index("ride_the_bus")


@pytest.mark.parametrize("flags", [[], ["--source"]])
def test_a_game_outlives_a_flash_with_its_words(tmp_path, capsys, flags):
    game = (HERE / "high_low.txt").read_bytes()
    words = (HERE / "high_low_words.txt").read_bytes().replace(b".high_low", b".ride_the_bus")
    put(blank(tmp_path), {"games/ride_the_bus.py": game, ENGLISH: released(ENGLISH) + words})
    put(tmp_path, {MANIFEST: manifest_bytes([(digest(released(ENGLISH)), ENGLISH)])})
    for _ in range(2):
        flash(tmp_path, *flags)
        assert (tmp_path / "games" / "ride_the_bus.py").read_bytes() == game
    with start(tmp_path, "ride_the_bus") as box:
        box.press("go")
        assert box.line()["prompt"]["choices"] == ["low", "high"]
        box.wait(2000)
        box.cut()
        assert box.line()["text"][0] == "High or low"
    capsys.readouterr()
    assert checked(tmp_path, capsys) == []


def test_an_edited_copy_of_our_game_is_still_replaced(tmp_path):
    flash(blank(tmp_path), "--source")
    path = tmp_path / "games" / "ride_the_bus.py"
    ours = path.read_bytes()
    path.write_bytes(ours + b"# mine\n")
    flash(tmp_path, "--source")
    assert path.read_bytes() == ours
