"""How many presses a throw or a card takes, at a table that settles everything aloud."""

from typing import Any

from ronda.simulator import Simulator

TABLE = {"RONDA_LANGUAGE": "vi", "RONDA_SEATS": 12}


def presses_per(event: str, game: str, games: int, seats: int = 12) -> float:
    """`event` is "rolled" or "drawn". Elections, which throw one die, are left out."""
    presses = events = 0
    for seed in range(games):
        settings = TABLE | {"RONDA_GAME": game, "RONDA_SEATS": seats}
        with Simulator(seed=seed, settings=settings) as box:
            begun = False
            line = box.line()
            while line["prompt"]["kind"] != "over":
                box.press("go")
                line = box.line()
                new = sum(_counts(prompt, event) for prompt in line["shown"])
                begun = begun or bool(new)
                presses, events = presses + begun, events + new
    return presses / events


def _counts(prompt: dict[str, Any], event: str) -> bool:
    return len(prompt.get(event, ())) > 1
