"""On a heap that is nearly full, code and the old screen make way. Nobody can tell."""

from random import Random

import pytest

from ronda.simulator.importer import Importer
from support.guests import NAMED

CRAMPED = 29_999  # free bytes, on a drive of source such as the simulator's
PRESSES = ["press go"] * 5 + ["press left", "press right", "hold left", "hold right"]


def cramp(table):
    table.box.modules["gc"].mem_free = lambda: CRAMPED
    table.do("hold right", "hold right")  # The heap is looked at whenever code is loaded.
    return table


@pytest.fixture
def twins(sit):
    """The same table with room and without. Each command goes to both, and they must agree."""

    def seat(*arguments, **options):
        roomy, cramped = sit(*arguments, **options), cramp(sit(*arguments, **options))
        roomy.do("hold right", "hold right")
        do_alone = roomy.do

        def do(*commands):
            shown = []
            for command in commands:
                shown += do_alone(command)
                cramped.do(command)
                assert (cramped.place, cramped.text) == (roomy.place, roomy.text), command
                assert cramped.pixels == roomy.pixels, command
            return shown

        roomy.do = do
        return roomy

    return seat


@pytest.mark.parametrize("is_cramped", [False, True])
def test_the_old_screen_is_gone_by_the_time_that_the_game_is_answered(sit, is_cramped):
    table = sit("kings")
    if is_cramped:
        cramp(table)
    evening, was_empty = table.box.box.app.evening, []
    act = evening.act

    def watched(*arguments, **more):
        was_empty.append(not table.screen.shown)
        act(*arguments, **more)

    evening.act = watched
    table.go()
    assert was_empty[0] == is_cramped
    assert table.screen.shown


@pytest.mark.parametrize("is_cramped", [False, True])
def test_the_code_for_a_choice_is_kept_afterwards_only_where_there_is_room(sit, is_cramped):
    table = sit("party_cards")
    if is_cramped:
        cramp(table)
    table.play_until(kind="pick")
    for_seats = {"ui.modes.seats", "ui.captions.seats"}
    assert for_seats <= table.box.modules.keys()
    table.do("press right", "press go")
    table.play_until(kind="drink")
    assert for_seats & table.box.modules.keys() == (set() if is_cramped else for_seats)


@pytest.mark.parametrize(("game", "is_kept"), [("example-circle", False), ("example-cards", True)])
def test_a_deck_keeps_only_the_steps_that_its_game_holds_on_to(sit, game, is_kept):
    table = cramp(sit(game))
    table.play_until(ask="loser")
    assert "core.steps.contests" in table.box.modules
    table.do("press right", "press go")
    assert table.prompt["kind"] == "drink"
    assert ("core.steps.contests" in table.box.modules) == is_kept


def test_code_that_finds_no_room_at_first_is_loaded_once_the_screen_has_gone(sit, monkeypatch):
    table, execute, refused = sit("kings"), Importer.execute, []

    def execute_with_no_screen(importer, module, file):
        if table.screen.shown:
            refused.append(module.__name__)
            raise MemoryError
        return execute(importer, module, file)

    monkeypatch.setattr(Importer, "execute", execute_with_no_screen)
    table.do("hold right")
    assert (refused, table.ask, table.box.serial) == (["ui.menus.table"], "table", "")
    assert "Back" in table.text


def test_a_decks_checks_have_gone_by_the_time_that_its_layers_are_loaded(sit, monkeypatch):
    execute, loaded_beside = Importer.execute, {}

    def watched(importer, module, file):
        loaded_beside[module.__name__] = set(importer.modules)
        return execute(importer, module, file)

    monkeypatch.setattr(Importer, "execute", watched)
    sit("example-circle")
    assert "house.checks" in loaded_beside.keys() - loaded_beside["house.layers"]


@pytest.mark.parametrize(
    "game", ["senor_del_tres", "party_cards", "liars_dice", "ride_the_bus", "example-circle"]
)
def test_whatever_a_press_does_the_same_screen_follows(twins, game):
    table, chance = twins(game, 7, 2, NAMED), Random(1)
    for _ in range(30):
        if table.ask == "game":  # For another game a cramped box restarts: see test_making_room.
            table.do("hold right")
        table.do(chance.choice(PRESSES))


def test_letting_go_of_the_button_does_not_end_the_tumble(twins):
    twins("dice").do("down go", "wait 60", "up go", "wait 100")


def test_go_still_turns_the_pages_of_how_to_play(twins):
    table = twins("perudo")
    table.menu("intro")
    pages = set()
    while table.ask == "intro":
        pages.add(table.screen.page)
        table.go()
    assert len(pages) > 1


def test_the_menu_still_offers_to_read_a_screen_of_several_pages(twins):
    table = twins("liars_dice", 7, 2, NAMED).play_until(ask="loser")
    table.do("hold right")
    assert "read" in table.prompt["choices"]


def test_a_save_that_finds_no_room_frees_the_screen_and_is_made(sit):
    table = sit("kings")
    table.go()
    evening, pixels, place = table.box.box.app.evening, table.pixels, table.place
    pack, refusals = evening.pack, []

    def pack_with_no_screen():
        if table.screen.shown:
            refusals.append(1)
            raise MemoryError
        return pack()

    evening.pack = pack_with_no_screen
    table.box.box.app.changed = True
    table.do("wait 2500")
    assert refusals and table.pixels == pixels
    table.cut_and_resume()
    assert table.place == place
