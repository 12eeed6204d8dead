import json

import pytest

from ronda.bench import battery, lists, memory
from ronda.bench.budgets import BUDGETS, Budget
from ronda.bench.meter import node
from ronda.bench.presses import presses_per, presses_per_unasked_card
from ronda.cli import main
from ronda.simulator.record import Outputs


def test_senor_del_tres_takes_a_press_a_throw_and_one_for_each_stop():
    # Of 36 throws, five eights stop at a cue. They, and the deals of a double three and a double
    # four, follow a drink, so the box rests after their question.
    presses = presses_per("rolled", "senor_del_tres", games=12, seats=6)
    assert presses == pytest.approx(1 + (5 * 2 + 2) / 36, abs=0.05)  # a standard error
    assert BUDGETS["presses_per_throw"].holds(presses)


# A question costs no press, since the GO that skips it also draws.
RACE = RULE = 1
CLOCK = 3  # It is started and stopped, and then GO charges the seat where it stopped.
STOPS = {
    "party_cards": {"3": CLOCK, "K": RULE},
    "kings": {"4": RACE, "9": CLOCK, "10": CLOCK, "J": RULE},
}


@pytest.mark.parametrize("game", STOPS)
def test_a_deck_takes_a_press_a_card_one_for_each_stop_and_two_to_end(game):
    presses = presses_per("drawn", game, games=1)
    assert presses == (52 + 4 * sum(STOPS[game].values()) + 2) / 52
    assert BUDGETS["presses_per_card"].holds(presses)


@pytest.mark.parametrize(("game", "clocks"), [("kings", 8), ("party_cards", 4)])
def test_with_asking_off_only_a_clock_takes_a_second_press(game, clocks):
    presses = presses_per_unasked_card(game)
    assert presses == (52 + clocks + 2) / 52
    assert BUDGETS["presses_per_unasked_card"].holds(presses)


@pytest.mark.parametrize("game", ["never_have_i_ever", "most_likely"])
def test_with_asking_off_a_prompt_takes_one_press(game):
    assert presses_per_unasked_card(game, most_cards=4) == 1


def test_the_current_model_gives_a_white_ring_of_24_its_1_4_amps():
    nothing = battery.Currents(0, 0, 0, 0)
    white = Outputs(b"\xff" * 72, ring_powered=True, display=0, tone=0, awake=True)
    assert battery.milliamps(white, nothing) == 24 * (3 * 20 + 1)
    assert battery.milliamps(white._replace(ring=bytes(72)), nothing) == 24


def test_a_sleeping_box_draws_only_its_sleep_current():
    asleep = Outputs(bytes(72), ring_powered=False, display=0, tone=0, awake=False)
    assert battery.milliamps(asleep, battery.BOARDS["rp2040_oled"]) == 2


@pytest.mark.parametrize(
    ("figure", "holds"), [(-257, False), (-256, True), (256, True), (257, False)]
)
def test_a_budget_holds_up_to_its_bounds(figure, holds):
    assert Budget("", most=256, least=-256).holds(figure) == holds


@pytest.fixture
def measured(monkeypatch):
    """What the meter will find. Each figure is on its gate."""
    figures = {
        "least_free_heap": 32_000,
        "free_at_rest": 48_000,
        "engine_code": 40_000,
        "deepest_stack": 1_800,
        "restarts": 0,
        "tracebacks": 0,
        "frame_garbage": 0,
        "lost_presses": 0,
    }
    monkeypatch.setattr(node, "find_node", lambda: "node")
    monkeypatch.setattr(node, "write_drive", lambda folder, board_id: folder)
    monkeypatch.setattr(memory, "everything", lambda *drives: memory.Findings(figures))
    monkeypatch.setattr(lists, "on_meter", lambda drive: {})
    return figures


def test_check_passes_figures_that_are_on_their_gates(measured, capsys):
    assert main(["bench", "--memory", "--check", "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == measured


def test_check_names_each_gate_that_is_missed_by_one(measured, capsys):
    for key, figure in list(measured.items()):
        measured[key] = figure - 1 if "free" in key else figure + 1
        assert main(["bench", "--memory", "--check"]) == 1
        printed = capsys.readouterr()
        assert [each for each in measured if each in printed.err] == [key]
        assert printed.out.count("MISSED") == 1
        measured[key] = figure


def test_without_check_a_missed_gate_is_only_shown(measured, capsys):
    measured["restarts"] = 1
    assert main(["bench", "--memory"]) == 0
    assert "MISSED" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("--game dice", "--game needs --memory"),
        ("--memory --game chess", "there is no game chess"),
        ("--memory --stack 1801", "a multiple of 4"),
    ],
)
def test_options_that_make_no_sense_are_refused(measured, capsys, arguments, said):
    assert main(["bench", *arguments.split()]) == 2
    assert said in capsys.readouterr().err


def test_without_node_the_bench_says_so_at_once(monkeypatch, capsys):
    monkeypatch.setenv("PATH", "")
    assert main(["bench"]) == 2
    assert "node is not on PATH" in capsys.readouterr().err
