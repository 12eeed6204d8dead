"""A restart takes seconds. The display meanwhile is for guests, and gives nothing away."""

import pytest

from ronda.simulator.machine import current

OLEDS = ["rp2040_oled", "pico_oled"]
SMALL = 30_000  # free bytes


def watch_restarts(table):
    """For each: whether CircuitPython is left a display for its console, the words, the pixels."""
    box, found = table.box, []
    box.modules["gc"].mem_free = lambda: SMALL
    system = box.box.parts.system
    restart = system.restart

    def watched():
        found.append((bool(current().state.displays), table.screen.texts, box.picture()))
        restart()

    system.restart = watched
    return found


def go_for(table, game):
    """Returns as GO comes down, and before the box has seen it."""
    table.menu("new_game")
    table.move_to(game)
    table.box.edge("go", True)


@pytest.mark.parametrize("board", OLEDS)
def test_the_chosen_game_stays_up_until_the_next_screen_is_drawn(sit, board):
    table = sit("dice", board=board)
    box, restarts = table.box, watch_restarts(table)
    go_for(table, "kings")
    while not restarts:
        box.wait(1)
    [(has_console, texts, picture)] = restarts
    assert (has_console, texts) == (False, ["One moment", "Kings", "Ring of Fire"])
    while not (box.box and box.box.app.mode):
        box.wait(1)
    assert box.box.app.mode.prompt.ask == "seats"
    assert box.picture() == picture


def test_it_is_then_too_late_to_close_the_menu(sit):
    table = sit("dice", board="rp2040_oled")
    app, restarts = table.box.box.app, watch_restarts(table)
    go_for(table, "kings")
    while app.mode.prompt.ask == "game":
        table.box.wait(1)
    app.mode.press(table.box.modules["ui.gestures"].RIGHT_HELD)
    table.do("wait 1000", "up go")
    assert (len(restarts), table.ask) == (1, "seats")


@pytest.mark.parametrize("board", OLEDS)
def test_hidden_dice_are_wiped_before_a_restart_for_lack_of_memory(sit, board):
    table = sit("liars_dice", board=board).play_until(kind="peek")
    restarts = watch_restarts(table)
    table.do("wait 2000", "down go")
    assert table.screen.scene.art[0] == "hand"
    table.box.inject(MemoryError())
    table.box.wait(500)
    [(has_console, _, picture)] = restarts
    assert (has_console, picture.getbbox()) == (False, None)


def test_a_boards_own_display_is_never_let_go(sit):
    table = sit("dice", board="esp32s3_tft")
    restarts = watch_restarts(table)
    table.menu("new_game", "kings")
    assert (restarts[0][0], table.ask) == (True, "seats")
    assert "How many seats?" in table.text
