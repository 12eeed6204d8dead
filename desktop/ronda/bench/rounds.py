"""How many presses a round of bluffing takes, with the default options and with the quickest."""

from random import Random
from typing import Any

from ronda.bench.presses import TABLE
from ronda.simulator import Simulator

SEATS = 6
GAMES = 3
TABLES = {
    "liars_dice": "",
    "liars_dice real": "cups=real",
    "perudo": "",
    "perudo real": "cups=real",
    "mia": "",
    "mia spoken": "claims=spoken",
    "mia real": "cups=real",
}
_DOUBT = 1 / 3  # how often a claim is challenged, so that a round of Mia has three turns
_BOLDEST = 4  # a claim is among this many lowest


def figures() -> dict[str, float]:
    return {name: presses_per_round(name.split()[0], options) for name, options in TABLES.items()}


def presses_per_round(game: str, options: str) -> float:
    """Everyone looks once, and the cursor takes the shorter way to a loser picked by chance."""
    presses = rounds = 0
    for seed in range(GAMES):
        settings = TABLE | {"RONDA_GAME": game, "RONDA_SEATS": SEATS, "RONDA_OPTIONS": options}
        with Simulator(seed=seed, settings=settings) as box:
            random = Random(seed)
            while (line := box.line())["prompt"]["kind"] != "over":
                for button in _buttons(line["prompt"], random):
                    box.press(button)
                    presses += 1
            rounds += sum(line["state"]["losses"].values())
    return round(presses / rounds, 1)


def _buttons(prompt: dict[str, Any], random: Random) -> list[str]:
    if prompt["kind"] == "peek":
        return ["go", "right"]
    choices = prompt.get("choices")
    if not choices:
        return ["go"]
    if prompt["kind"] == "pick":
        wanted = random.choice(choices)
    elif prompt["ask"] == "claim":
        wanted = random.choice([claim for claim in choices if claim != "peek"][:_BOLDEST])
    elif prompt["ask"] == "action":
        wanted = "throw" if "throw" in choices and random.random() > _DOUBT else "challenge"
        return [*_moves_to_action(choices, wanted), "go"]
    else:
        wanted = prompt["cursor"]
    return [*_moves(choices, prompt["cursor"], wanted), "go"]


def _moves_to_action(choices: list[str], wanted: str) -> list[str]:
    """Left does not go round these. In Mia it leads to the last that undo can take back."""
    place = choices.index(wanted)
    for choice in ("give_up", "pass_on"):
        if choice in choices and 0 < choices.index(choice) < place:
            return ["left"] + ["right"] * (place - choices.index(choice))
    return ["right"] * (place + 1)


def _moves(choices: list[Any], cursor: object, wanted: object) -> list[str]:
    place = choices.index(wanted)
    if cursor is None:
        ahead, back = place + 1, len(choices) - place
    else:
        ahead = (place - choices.index(cursor)) % len(choices)
        back = len(choices) - ahead
    return ["right"] * ahead if ahead <= back else ["left"] * back
