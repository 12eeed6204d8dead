"""How well the box tells a shake from all else, on made-up traces through the simulated sensor."""

from collections.abc import Callable
from random import Random

from ronda.simulator import Simulator, moves
from ronda.simulator.moves import Move

TRACES = 200  # Of each kind.
OTHER_MOVES = (moves.glass, moves.slap, moves.passing)
PRESS_MS = 60
TABLE = {"RONDA_LANGUAGE": "en", "RONDA_GAME": "dice", "RONDA_DISPLAY": "none"}


def shakes_felt(make: Callable[[Random], Move], traces: int, seed: int = 1) -> list[int]:
    """For each trace, how many shakes the box felt, whether or not its page took them."""
    chance = Random(seed)
    felt: list[int] = []

    def count(elapsed_ms: int, edge: int) -> bool:
        is_shaken: bool = shaken(elapsed_ms, edge)
        if is_shaken:
            felt[-1] += 1
        return is_shaken

    with Simulator("rp2040_oled", seed, settings=TABLE) as box:
        motion = box.box.parts.motion
        shaken, motion.shaken = motion.shaken, count
        for _ in range(traces):
            felt.append(0)
            move, began = make(chance), box.now
            box.feel(move.trace)
            for at in move.presses:
                box.wait(max(0, began + at - box.now))
                box.edge("go", True)
                box.wait(PRESS_MS)
                box.edge("go", False)
            box.wait(max(0, began + move.ms - box.now) + chance.randrange(20))
    return felt


def figures(traces: int = TRACES) -> dict[str, int]:
    shakes = shakes_felt(moves.shake, traces)
    return {
        "missed_shakes": shakes.count(0),
        "doubled_shakes": sum(count > 1 for count in shakes),
        "counted_knocks": sum(sum(shakes_felt(make, traces)) for make in OTHER_MOVES),
    }
