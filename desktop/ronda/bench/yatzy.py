"""How many presses a turn of Yatzy takes, in which dice are kept twice."""

from typing import Any

from ronda.bench.presses import TABLE
from ronda.simulator import Simulator

TURNS = 30


def presses_per_turn(turns: int = TURNS) -> float:
    """The player keeps the commonest face, and holds GO to throw. A hold is one press."""
    settings = TABLE | {"RONDA_GAME": "dice", "RONDA_OPTIONS": "dice=5, throws=3"}
    presses = 0
    with Simulator(seed=0, settings=settings) as box:
        for _ in range(turns):
            box.press("go")
            presses += 1
            while (prompt := box.line()["prompt"])["kind"] == "choose":
                for button in _buttons(prompt):
                    box.press(button)
                    presses += 1
                box.hold("go")
                presses += 1
    return round(presses / turns, 1)


def _buttons(prompt: dict[str, Any]) -> list[str]:
    """From left to right. Five of a kind leave one die to throw, so that no turn is cut short."""
    dice, cursor, buttons = prompt["rolled"], prompt["cursor"], []
    kept_faces = [dice[place] for place in prompt["kept"]]
    face = max(kept_faces + sorted(dice, reverse=True), key=dice.count)
    wanted = [place for place in prompt["kept"] if dice[place] == face]
    wanted += [place for place, die in enumerate(dice) if die == face and place not in wanted]
    for place in sorted(set(wanted[:4]) ^ set(prompt["kept"])):
        buttons += ["right"] * (place - cursor) + ["left"] * (cursor - place) + ["go"]
        cursor = place
    return buttons
