"""An owner's deck or game is not lost when a later built-in game has the same name."""

from pathlib import Path

import pytest

from ronda.offboard import built_in_games
from ronda.simulator import Simulator
from support.drives import PICO, PICO_2, blank, flash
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
        card = box.box.app.engine.view.card
        box.wait(2000)
        box.cut()
        assert box.line()["text"][0] == "Ours"
        choose(box, "resume")
        assert box.box.app.engine.view.card == card is not None
    assert checked(tmp_path, capsys) == []


def test_only_the_game_of_that_very_name_gives_way(tmp_path):
    put(tmp_path, {"decks/most_likely.txt": DECK, "decks/ride_the_bus.old.txt": DECK})
    with start(tmp_path) as box:
        choices = box.line()["prompt"]["choices"]
    assert [choices.count(name) for name in LATER] == [1] * len(LATER)
    assert choices.index("most_likely") > choices.index("three_man") > choices.index("ride_the_bus")


@pytest.mark.parametrize(("board", "flags"), [(PICO, []), (PICO_2, ["--source"])])
def test_a_game_is_moved_aside_whole_and_its_owner_is_told(tmp_path, capsys, board, flags):
    name = LATER[0]
    game = (HERE / "high_low_ported.txt").read_bytes()
    put(blank(tmp_path, board), {f"games/{name}.py": game})
    assert flash(tmp_path, *flags) == 0
    assert (tmp_path / f"before-ronda/games/{name}.py").read_bytes() == game
    assert f"Moved your games/{name}.py to before-ronda/" in capsys.readouterr().out
