"""One game's code makes way for another's, with no restart and with a way back."""

import gc
import weakref

import pytest

from support.guests import NO_DISPLAY, games
from support.owner import put

DECK = "based on: cards\nevery card: pick someone to drink 2\n"
WAYS_BACK = {
    "hold_right": lambda table: table.do("hold right"),
    "hold_left": lambda table: table.do(*["hold left"] * 3),  # from options, seats and games
    "back": lambda table: (table.choose("back"), table.do("hold left"), table.choose("back")),
}


@pytest.fixture
def drive(tmp_path):
    return put(tmp_path, {"decks/ours.txt": DECK})


def loaded(table, beginning):
    return {name for name in table.box.modules if name.startswith(beginning)}


def at_a_choice(sit, game, drive):
    """There is something to undo, and the cursor has been moved."""
    table = sit(game, drive=drive)
    for _ in range(3):
        table.step()
    table.play_until(lambda prompt: len(prompt.get("choices", ())) > 2)
    table.do("press right", "press right", "wait 2000")
    return table


def test_every_game_follows_another_without_a_restart(sit):
    table = sit("dice", settings=NO_DISPLAY)
    for game in games():
        table.menu("new_game", game)
        while table.kind == "menu":
            table.go()
        assert table.app.engine.edition.name == game
        assert table.step()
    assert (table.box.boots, table.box.serial) == (1, "")


@pytest.mark.parametrize("way", WAYS_BACK)
@pytest.mark.parametrize("game", ["party_cards", "liars_dice", "ours"])
def test_going_back_returns_to_the_very_prompt_cursor_and_undo_history(sit, drive, game, way):
    plain, table = (at_a_choice(sit, game, drive) for _ in range(2))
    table.menu("new_game", "three_man", 7)
    assert not loaded(table, "house" if game == "ours" else "games." + game)
    WAYS_BACK[way](table)
    assert (table.place, table.text) == (plain.place, plain.text)

    start = table.place
    for command in ["press go", "hold left", "hold left", "hold left", "press go"]:
        assert table.do(command) == plain.do(command), command
        assert table.place == plain.place, command
    assert table.place != start


@pytest.mark.parametrize("way", WAYS_BACK)
def test_a_deck_that_changed_meanwhile_is_told_of_and_the_tally_stays(sit, drive, way):
    table = sit("ours", drive=drive)
    table.charge(2, 3)
    table.menu("new_game", "three_man", 7)
    put(drive, {"decks/ours.txt": "based on: dice\n7: left drinks 1\n"})
    WAYS_BACK[way](table)
    told = table.say("notice.deck_changed", detail="ours")
    assert (table.ask, " ".join(table.page.body.split())) == ("notice", told)
    table.go()
    assert table.ask == "game"
    assert "back" not in table.prompt["choices"]
    table.choose("kings", 4, "start")
    assert (table.kind, table.tally, table.box.serial) == ("show", {2: 3}, "")


@pytest.mark.parametrize("entry", ["people", "aim", "tally", "settings", "enter", "new_game"])
def test_nothing_holds_on_to_a_menus_code_after_it_has_closed(sit, entry):
    table = sit("kings")
    table.menu(entry)
    # A function keeps its module's globals alive, though the module itself may have gone.
    functions = [
        weakref.ref(value)
        for name in loaded(table, "ui.menus")
        for value in vars(table.box.modules[name]).values()
        if callable(value) and value.__module__ == name
    ]
    assert functions
    table.do("hold right")
    gc.collect()
    assert loaded(table, "ui.menus") == set()
    assert [function() for function in functions if function()] == []
