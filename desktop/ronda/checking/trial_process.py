"""A trial in a process of its own, so that no game can hang the command or write to its output."""

import json
import os
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable, Mapping
from pathlib import Path

from ronda.checking.trial import Trial

LONGEST_MOVE_SECONDS = 2.0  # This is the processor's time, so that a busy computer blames no game.
LONGEST_TRIAL_SECONDS = 10.0
TIMEOUT_SECONDS = 60  # This is for a game that keeps even the watching thread from running.
STUCK = "the game does not come back from here. Is this an endless loop?"


def faults_in_play(folder: Path, name: str) -> list[str]:
    return _run(folder, name, None)


def faults_at_start(folder: Path, name: str, seats: int, options: Mapping[str, str]) -> list[str]:
    return _run(folder, name, (seats, dict(options)))


def _run(folder: Path, name: str, start: object) -> list[str]:
    command = [sys.executable, "-P", "-m", __name__, json.dumps([str(folder), name, start])]
    try:
        result = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=TIMEOUT_SECONDS
        )
        output = result.stdout
        last = [f"games/{name}.py: Python stopped while it ran this"] if result.returncode else []
    except subprocess.TimeoutExpired as error:
        output, last = error.stdout or b"", [f"games/{name}.py: {STUCK}"]
    return list(dict.fromkeys(map(json.loads, output.splitlines()))) + last


def _end_if_stuck(trial: Trial, player: int, report: Callable[[str], None]) -> None:
    moves, since, began = trial.moves, time.process_time(), time.monotonic()
    while (now := time.process_time()) - since < LONGEST_MOVE_SECONDS:
        if trial.moves != moves:
            if time.monotonic() - began > LONGEST_TRIAL_SECONDS:
                os._exit(0)  # A slow game has been played enough.
            moves, since = trial.moves, now
        time.sleep(0.05)
    # Steps that lead to each other for ever spend only some of their time in the game's own file.
    places = set()
    for _ in range(20):
        places.add(trial.place_in(traceback.extract_stack(sys._current_frames()[player])))
        time.sleep(0.001)
    report(f"{max(sorted(places), key=len)}: {STUCK}")
    os._exit(0)


def _main(folder: str, name: str, start: tuple[int, dict[str, str]] | None) -> None:
    def report(fault: str) -> None:
        print(json.dumps(fault), flush=True)

    trial = Trial(Path(folder), name, report)
    watching = (trial, threading.get_ident(), report)
    threading.Thread(target=_end_if_stuck, args=watching, daemon=True).start()
    if start:
        trial.start(*start)
    else:
        trial.play()


if __name__ == "__main__":
    _main(*json.loads(sys.argv[1]))
