"""Chosen screens, photographed in play: the pixel references, and the manual's sheet."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image

from ronda.simulator import Simulator

DISPLAYS = {"oled": "rp2040_oled", "tft": "esp32s3_tft"}
NAMES = "Ana, Bjørn, Hương, Iñigo, Solveig, Minh"
SEATS = 6
MOST_PRESSES = 200


class Shot(NamedTuple):
    name: str
    language: str
    game: str | None = None
    rule: str | None = None  # play until this is up
    then: tuple[str, ...] = ()  # commands, as for `ronda script`
    options: str | None = None


SHOTS = (
    Shot("games", "en"),
    Shot("drink", "en", "senor_del_tres", "seven"),
    Shot("hand-out", "es", "senor_del_tres", "gift", ("press right",)),
    Shot("card", "vi", "party_cards", "madman"),
    Shot("topic", "en", "party_cards", "categories"),
    Shot("hand", "nb", "liars_dice", "peek", ("down go", "wait 500")),
    Shot("bid", "en", "liars_dice", "face", options="bids=entered"),
    Shot("showdown", "nb", "liars_dice", "loser"),
    Shot("prompt", "en", "never_have_i_ever", "never"),
    Shot("guess", "es", "ride_the_bus", "bus_higher"),
)


def open_box(
    board: str, language: str, game: str | None, options: str | None = None, named: bool = True
) -> Simulator:
    """Six seats, at the first prompt of a game."""
    settings: dict[str, object] = {
        "RONDA_LANGUAGE": language,
        "RONDA_NAMES": NAMES if named else None,
    }
    settings |= {"RONDA_SEATS": SEATS, "RONDA_GAME": game, "RONDA_OPTIONS": options}
    return Simulator(board, seed=1, settings=settings)


def play_to(box: Simulator, rule: str) -> None:
    for _ in range(MOST_PRESSES):
        prompt = box.line()["prompt"]
        if prompt.get("rule") == rule:
            return
        if prompt.get("ask") == "action" and prompt["cursor"] in (None, "peek"):
            box.press("right")  # towards the challenge
        elif prompt["kind"] == "choose" and prompt["cursor"] is None:
            box.press("left")  # to a guess
        else:
            box.press("right" if prompt["kind"] == "peek" else "go")
    raise RuntimeError(f"{rule} never came up")


def photograph(shot: Shot, display: str) -> Image.Image:
    with open_box(DISPLAYS[display], shot.language, shot.game, shot.options) as box:
        if shot.rule:
            play_to(box, shot.rule)
        for command in shot.then:
            box.command(command)
        return box.picture()


def references() -> Iterator[tuple[str, Image.Image]]:
    for shot in SHOTS:
        for display in DISPLAYS:
            yield f"{shot.name}-{display}.png", photograph(shot, display)
