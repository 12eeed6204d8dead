"""A simulated box in the middle of a game, for tests of everything around the game."""

from ronda.simulator import Simulator

BOARDS = ["rp2040_oled", "esp32s3_tft", "pico_oled"]
GAME = {"RONDA_GAME": "party_cards", "RONDA_SEATS": 4}
MINUTE = 60_000
NOTICES = ["bad_setting", "no_display", "no_gauge", "no_buzzer", "battery_low", "battery_empty"]
NOTICES += ["crashed", "save_set_aside", "brownout", "no_eeprom"]


def start(board="rp2040_oled", settings=None, **more):
    settings = {"RONDA_LANGUAGE": "en", **(settings or {})}
    return Simulator(board, seed=7, settings=settings, first_boot=GAME, **more)


def play(box, presses=3):
    """Draw some cards, leave time for the save, and return where the game stands."""
    for _ in range(presses):
        box.press("go")
        if "countdown" in box.line()["prompt"]:  # Starting the clock changes nothing that is saved.
            box.press("go")
    box.wait(2000)
    return place(box)


def place(box):
    """The prompt and the state, less what only a card's first showing has."""
    line = box.line()
    return {key: value for key, value in line["prompt"].items() if key != "drawn"}, line["state"]


def text(box):
    return " ".join(box.line()["text"])


def is_dark(box):
    return set(box.ring) == {"000000"}


def notice(box):
    """The key of the notice that is up, known by its English words, or None."""
    app = box.box.app
    if app.page.ask != "notice":
        return None
    body = app.page.body
    (key,) = (key for key in NOTICES if body.endswith(app.words.say(f"notice.{key}", detail="")))
    return key


def dismiss(box):
    """Press GO through every notice, and return their keys."""
    keys = []
    while key := notice(box):
        keys.append(key)
        assert len(keys) < 10
        box.press("go")
    return keys
