"""The figures that come from the meter: a 32-bit MicroPython running the firmware as flashed."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from ronda.bench.meter import node, runs
from ronda.bench.meter.box import Drive
from ronda.bench.meter.heap import Heap
from ronda.bench.meter.runs import Run
from ronda.errors import RondaError
from ronda.firmware import firmware_root
from ronda.offboard import built_in_games

TRADITIONAL_GAMES = ("senor_del_tres", "liars_dice", "party_cards")
ENDLESS_GAME = "dice"
RECORD_GAMES = 5
PEAK = "at the peak"


@dataclass
class Findings:
    figures: dict[str, int] = field(default_factory=dict)
    places: dict[str, str] = field(default_factory=dict)  # Where a figure was read.
    heaps: dict[str, Heap] = field(default_factory=dict)
    tracebacks: list[str] = field(default_factory=list)

    def note(self, key: str, figure: int, place: str) -> None:
        self.figures[key], self.places[key] = figure, place


def shipped_games() -> list[str]:
    """The built-in games, and then the example decks."""
    return built_in_games() + sorted(deck.stem for deck in firmware_root().glob("decks/*.txt"))


def write_drive(
    folder: Path, board_id: str, stack_bytes: int | None = None, eeprom: bool = False
) -> Drive:
    drive = Drive(node.write_drive(folder / board_id, board_id), board_id, eeprom=eeprom)
    return drive._replace(stack_bytes=stack_bytes) if stack_bytes else drive


def largest_record(drive: Drive, game: str, games: int = RECORD_GAMES) -> int:
    return int(node.run_script(drive.folder, "largest_record", [game, games], drive.stack_bytes))


def one_game(drive: Drive, game: str) -> Findings:
    """A fresh start, and the menus over it."""
    return findings_of(game, runs.fresh_start(drive, game, runs.QUICK_PRESSES, visits_menus=True))


def findings_of(game: str, run: Run) -> Findings:
    findings = Findings()
    _note_fresh_starts(findings, {game: run}, [game])
    _note_peak(findings, [run])
    _note_faults(findings, [run])
    return findings


def only_phones(esp32: Drive) -> Findings:
    findings, run = Findings(), runs.with_phones(esp32)
    findings.figures["request_heap_growth"] = run.growth
    _note_faults(findings, [run])
    return findings


def everything(rp2040: Drive, esp32: Drive) -> Findings:
    games = shipped_games()
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        try:
            # The longest go first.
            evening = pool.submit(runs.evening, rp2040, games)
            phones = pool.submit(runs.with_phones, esp32)
            laps = pool.submit(runs.laps, rp2040, games)
            long_game = pool.submit(runs.long_game, rp2040, ENDLESS_GAME)
            starts = {
                game: pool.submit(runs.fresh_start, rp2040, game) for game in built_in_games()
            }
            records = {game: pool.submit(largest_record, rp2040, game) for game in games}
            fresh = {game: start.result() for game, start in starts.items()}
            on_rp2040 = [evening.result(), laps.result(), long_game.result(), *fresh.values()]
            sizes = [(size.result(), game) for game, size in records.items()]
            all_runs = [*on_rp2040, phones.result()]
        finally:
            pool.shutdown(cancel_futures=True)
    findings = Findings()
    _note_fresh_starts(findings, fresh, TRADITIONAL_GAMES)
    _note_peak(findings, [evening.result(), *fresh.values()])
    _note_faults(findings, all_runs)
    growths = [(laps.result().growth, "a lap of games"), (long_game.result().growth, ENDLESS_GAME)]
    findings.note("heap_growth", *max(growths, key=lambda growth: abs(growth[0])))
    findings.note("record_bytes", *max(*sizes, *((run.largest_write, "play") for run in on_rp2040)))
    findings.figures["request_heap_growth"] = phones.result().growth
    return findings


def _note_fresh_starts(findings: Findings, fresh: dict[str, Run], counted: Sequence[str]) -> None:
    """`engine_code` is only of the games in `counted`."""
    findings.heaps |= {game: run.fullest_rest for game, run in fresh.items()}
    findings.note(
        "free_at_rest", *min((run.fullest_rest.free, game) for game, run in fresh.items())
    )
    code = [(heap.engine_code, game) for game in counted for heap in fresh[game].at_rest]
    findings.note("engine_code", *max(code))
    garbage = [(count, game) for game, run in fresh.items() for count in run.frame_garbage]
    if not garbage:
        raise RondaError("the display never stood still, so frame_garbage cannot be read")
    findings.figures["frame_garbage"], game = max(garbage)
    if findings.figures["frame_garbage"]:
        findings.places["frame_garbage"] = game


def _note_peak(findings: Findings, weighed: Sequence[Run]) -> None:
    heap, place = max((run.peak for run in weighed), key=lambda peak: peak[0].live)
    findings.note("least_free_heap", heap.free, place)
    findings.heaps[PEAK] = heap


def _note_faults(findings: Findings, played: Sequence[Run]) -> None:
    findings.note("deepest_stack", *max(run.stack for run in played))
    findings.tracebacks = [each for run in played for each in run.tracebacks]
    findings.figures |= {
        "lost_presses": sum(run.lost_presses for run in played),
        "restarts": sum(run.restarts for run in played),
        "tracebacks": len(findings.tracebacks),
    }
