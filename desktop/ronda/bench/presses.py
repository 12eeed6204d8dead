"""How many presses a throw or a card takes, at a table that settles everything aloud."""

from typing import Any

from ronda.simulator import Simulator

TABLE = {"RONDA_LANGUAGE": "vi", "RONDA_SEATS": 12}
UNASKED_GAMES = ("kings", "party_cards", "never_have_i_ever", "most_likely")
MOST_CARDS = 60  # A pile of prompts is left after so many, since all of its cards are alike.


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


def presses_per_unasked_card(game: str, most_cards: int = MOST_CARDS) -> float:
    """With asking off, from the first press to the end of the game. Every clock is run."""
    presses = cards = 0
    with Simulator(seed=0, settings=TABLE | {"RONDA_GAME": game, "RONDA_ASK": False}) as box:
        line = box.line()
        while line["prompt"]["kind"] != "over" and cards < most_cards:
            box.press("go")
            line = box.line()
            presses += 1
            cards += sum("drawn" in prompt or "card" in prompt for prompt in line["shown"])
    return presses / cards


def _counts(prompt: dict[str, Any], event: str) -> bool:
    return len(prompt.get(event, ())) > 1
