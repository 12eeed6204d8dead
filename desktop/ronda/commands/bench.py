"""`ronda bench`: the figures of docs/performance.md, against their budgets."""

import argparse
import json
import sys
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from ronda.bench import battery, drive_space, lists, memory, phones, rounds, saves, shakes, yatzy
from ronda.bench.budgets import BUDGETS, complaint
from ronda.bench.meter import node, tables
from ronda.bench.presses import UNASKED_GAMES, presses_per, presses_per_unasked_card
from ronda.emulator import require_emulator
from ronda.errors import RondaError

Figures = dict[str, Any]

SHOWN_TRACEBACKS = 3
LEAST_STACK_BYTES = 512
# Each with how many whole games to play. Every deck holds the same cards, so one will do.
THROWING_GAMES = {"senor_del_tres": 20, "three_man": 5, "example-dice": 10}
CARD_GAMES = {"party_cards": 1, "kings": 1, "example-cards": 1}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print one object instead of a table")
    parser.add_argument(
        "--uf2",
        type=Path,
        metavar="FILE",
        help="add the emulated rows, on this CircuitPython image",
    )
    parser.add_argument(
        "--mpy-cross", type=Path, metavar="PATH", help="with --uf2, compile with this program"
    )
    parser.add_argument(
        "--memory", action="store_true", help="only the meter's rows, which repeat exactly"
    )
    parser.add_argument("--game", metavar="NAME", help="with --memory or --uf2, run only this")
    parser.add_argument("--modules", action="store_true", help="list the heap by module too")
    parser.add_argument(
        "--stack",
        type=int,
        metavar="BYTES",
        help="cut the meter's stack to this, for a traceback of any path that needs more",
    )
    parser.add_argument(
        "--with-eeprom", action="store_true", help="plug one into the meter's boxes"
    )
    parser.add_argument("--phones", action="store_true", help="only the rows about phones")
    parser.add_argument("--check", action="store_true", help="exit with 1 if a budget is missed")


def run(arguments: argparse.Namespace) -> int:
    _refuse_early(arguments)
    if not arguments.game:
        print("Pressing buttons for a few minutes...", file=sys.stderr)
    findings = _metered(arguments)
    figures: Figures = dict(findings.figures)
    if not (arguments.memory or arguments.game):
        figures |= _simulated_phones() if arguments.phones else _simulated() | _simulated_phones()
    if arguments.uf2:
        figures |= _emulated(arguments.uf2, arguments.mpy_cross, arguments.game)
    figures = {key: figures[key] for key in BUDGETS if key in figures}
    for traceback in findings.tracebacks[:SHOWN_TRACEBACKS]:
        print(traceback, file=sys.stderr)
    if arguments.json:
        print(json.dumps(figures))
    else:
        _print_heaps(findings, arguments.modules)
        print(table(figures, findings.places))
    return _check(figures) if arguments.check else 0


def table(figures: Figures, places: dict[str, str]) -> str:
    lines = [f"{'Figure':<36}{'Value':>8}  {'Alarm':<34}{'Aim':>6}  How"]
    for key, figure in figures.items():
        budget = BUDGETS[key]
        verdict = f"{budget}" if budget.holds(figure) else f"{budget}: MISSED"
        aim = f"{budget.aim:,}" if budget.aim else ""
        how = f"{budget.how}: {places[key]}" if key in places else budget.how
        parts = figure if isinstance(figure, dict) else {"": figure}
        for part, value in parts.items():
            name = f"{key} {part}"
            lines.append(f"{name:<36}{value:>8,}  {verdict:<34}{aim:>6}  {how}")
    return "\n".join(lines)


def _print_heaps(findings: memory.Findings, with_modules: bool) -> None:
    if not findings.heaps:
        return
    if with_modules:
        for label in (findings.places["free_at_rest"], memory.PEAK):
            print(tables.by_module(label, findings.heaps[label]), end="\n\n")
    print(tables.by_package(findings.heaps), end="\n\n")


def _check(figures: Figures) -> int:
    """Name each figure that fails, and return the exit status."""
    status = 0
    for key, figure in figures.items():
        # A figure in several parts has no alarm.
        if not isinstance(figure, dict) and (fault := complaint(key, figure)):
            print(f"Failed: {fault}.", file=sys.stderr)
            status = 1
    return status


def _refuse_early(arguments: argparse.Namespace) -> None:
    """Before minutes are spent on the first rows."""
    node.find_node()
    if arguments.game and (arguments.phones or not (arguments.memory or arguments.uf2)):
        raise RondaError("--game needs --memory or --uf2, and cannot go with --phones")
    if arguments.game and arguments.game not in (games := memory.shipped_games()):
        raise RondaError(f"there is no game {arguments.game}: choose from {', '.join(games)}")
    if arguments.stack is not None and (arguments.stack < LEAST_STACK_BYTES or arguments.stack % 4):
        raise RondaError(f"--stack takes a multiple of 4, from {LEAST_STACK_BYTES} up")
    if arguments.mpy_cross and not arguments.uf2:
        raise RondaError("--mpy-cross needs --uf2")
    for file in (arguments.uf2, arguments.mpy_cross):
        if file and not file.is_file():
            raise RondaError(f"{file} is not a file")
    if arguments.uf2:
        require_emulator()


def _metered(arguments: argparse.Namespace) -> memory.Findings:
    with TemporaryDirectory() as folder:
        drive_for = partial(
            memory.write_drive,
            Path(folder),
            stack_bytes=arguments.stack,
            eeprom=arguments.with_eeprom,
        )
        if arguments.game:
            return memory.one_game(drive_for(node.RP2040), arguments.game)
        if arguments.phones:
            return memory.only_phones(drive_for(node.ESP32))
        rp2040 = drive_for(node.RP2040)
        findings = memory.everything(rp2040, drive_for(node.ESP32))
        findings.figures |= lists.on_meter(rp2040)
        return findings


def _simulated_phones() -> Figures:
    return {
        **phones.figures(),
        "radio_battery_hours": {
            name: round(battery.battery_hours(name, with_radio=True), 1)
            for name in battery.RADIO_BOARDS
        },
        "esp32_drive_free": drive_space.free_on_esp32(),
    }


def _simulated() -> Figures:
    throws = [presses_per("rolled", game, count) for game, count in THROWING_GAMES.items()]
    cards = [presses_per("drawn", game, count) for game, count in CARD_GAMES.items()]
    return {
        "presses_per_throw": round(max(throws), 3),
        "presses_per_card": round(max(cards), 3),
        "presses_per_unasked_card": round(max(map(presses_per_unasked_card, UNASKED_GAMES)), 3),
        "presses_per_round": rounds.figures(),
        "presses_per_yatzy_turn": yatzy.presses_per_turn(),
        **shakes.figures(),
        **saves.figures(),
        "battery_hours": {name: round(battery.battery_hours(name), 1) for name in battery.BOARDS},
    }


def _emulated(uf2: Path, mpy_cross: Path | None, game: str | None) -> Figures:
    from ronda.bench import emulated  # It needs the `emulate` extra.

    print(f"Emulating {game or 'every game'}, which takes much longer...", file=sys.stderr)
    figures = emulated.worst(emulated.sample(uf2, mpy_cross, game))
    for key, (value, where) in figures.items():
        print(f"{key} was {value:,} at {where}", file=sys.stderr)
    return {key: value for key, (value, _) in figures.items()}
