"""A route past every prompt and menu of every game on the drive, in one language."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from pictures.guest import Guest, Notes
from ronda.firmware import firmware_root
from ronda.offboard import built_in_games, firmware_module

LONG_NAMES = (
    "Maximilianus, Nguyễn Hương, Bjørn-Øyvind, María Ángela, Wojciechówna, Þórgunnur Ýr, "
    "Anne-Thérèse, Ștefănescu Ī, Trần Thị Yến, Christabella, Çağlayanoğlu, Bartholomäus"
)
UNITS = ("sip", "half", "glass")
GAME_MOVES = 60
# What chance may not bring up in that many moves: game, seats, options, and the rule to play to.
RARE = (
    ("bare", 2, "", "over"),
    ("pasted", 3, "", "again"),
    ("senor_del_tres", 4, "eights=shout", "shout"),
    ("senor_del_tres", 12, "doubles=thumbs", "thumbs"),
    ("senor_del_tres", 4, "", "ocho"),
    ("senor_del_tres", 2, "", "election_again"),
    ("three_man", 3, "", "heir"),
    ("three_man", 3, "", "eleven"),
    ("liars_dice", 12, "bids=entered", "false_bid"),
    ("liars_dice", 2, "bids=entered", "true_bid"),
    ("liars_dice", 2, "losses=1", "lost"),
    ("perudo", 2, "dice=2", "winner"),
    ("mia", 2, "", "gave_up"),
    ("ride_the_bus", 2, "", "bus_equal"),
)

# House rules for the prompts that no built-in game leads to.
DECKS = {
    "crowd.txt": "based on: cards\nA: clock\n2: becomes buddy\n3: keep the card | Joker\n"
    + "K: cup | Goblet\n"
    + "".join(f"{rank}: keep a shield\n" for rank in (4, 5, 6))
    + "".join(f"{rank}: everyone drinks 12 | Cheers | To the host\n" for rank in (7, 8, 9)),
    "wordy.txt": "based on: dice\n"
    + "8: race | Statues | Stand like the statue in the square, on one leg\n"
    + "doubles: becomes buddy\n"
    + "7: everyone drinks 1 | Seven\n"
    + "any 1: left drinks 1\n"
    + "any 6: left drinks 1, right drinks 1, left drinks 1\n",
    "lively.txt": "based on: cards\nA: waterfall\n2: reverse\n3: pick someone to miss a turn\n"
    + "4: draw again\n5: becomes the Keeper of the Keys for 2 turns\n6: guess the colour\n"
    + "7: guess higher or lower\n8: guess the suit\n9: guess odd or even\njoker: drink\n",
    "skips.txt": "based on: cards\nevery card: becomes the Viking for 2 turns, skip\n",
    "bare.txt": "based on: dice\n7: left drinks 1\n",
    "pasted.txt": "based on: prompts\n1. {someone}: sing! | left drinks 2\n",
    "lasting.txt": "based on: prompts\norder: rising\n# One\n{player} hums. | for 3 cards\n"
    + "# Two\nRun! | race\n",
    "faulty.txt": "9: everyone dances\n",
}


def languages() -> list[str]:
    return sorted(path.stem for path in (firmware_root() / "languages").glob("*.txt"))


def lines_of(language: str) -> list[tuple[str, list[str]]]:
    """A language file's keys and texts, in order."""
    text = (firmware_root() / "languages" / f"{language}.txt").read_text(encoding="utf-8")
    pairs = [line.split(" =", 1) for line in text.splitlines() if line and line[0] != "#"]
    return [(key, [part.strip() for part in rest.split("|")]) for key, rest in pairs]


def variants(game: str) -> Iterator[str]:
    """Each named value of each option in turn, with the smallest numbers for a short game."""
    options = firmware_module("games." + game).GAME.OPTIONS
    named = [(key, values) for key, values in options if all(type(v) is str for v in values)]
    numbers = [(key, [v for v in values if type(v) is int]) for key, values in options]
    numbers = [(key, values) for key, values in numbers if values]
    short = [f"{key}={min(filter(None, values))}" for key, values in numbers]
    yield ", ".join(short)
    for key, values in named:
        for value in values[1:]:
            yield ", ".join([*short, f"{key}={value}"])


class Tour:
    def __init__(self, language: str, drive: Path) -> None:
        self.notes = Notes()
        self._language = language
        self._drive = drive

    def guest(
        self, game: str | None = None, seats: int = 4, options: str = "", **more: Any
    ) -> Guest:
        settings = {"RONDA_LANGUAGE": self._language, "RONDA_SEATS": seats}
        if "held" not in more:  # Only the wiring test is shaken, and reading the sensor is slow.
            settings["RONDA_SHAKE"] = "false"
        settings |= {"RONDA_GAME": game, "RONDA_OPTIONS": options or None}
        settings |= {"RONDA_NAMES": LONG_NAMES if seats == 12 else None} | more.pop("settings", {})
        return Guest(self.notes, seed=1, drive=self._drive, settings=settings, **more)

    def play_games(self) -> None:
        """Each game at a full table with long names, and then to its end at a small one."""
        for number, game in enumerate(built_in_games()):
            with self.guest(game, 12, f"unit={UNITS[number % len(UNITS)]}") as guest:
                self._play(guest, GAME_MOVES // 2)
            for options in variants(game):
                with self.guest(game, 5, options) as guest:
                    self._play(guest, GAME_MOVES)

    def _play(self, guest: Guest, moves: int) -> None:
        moves = moves if "turn" in guest.line()["state"] else 2
        guest.play(lambda prompt: prompt["kind"] == "over", moves)
        for page in ("roles", "tally", "histogram"):
            guest.menu(page)

    def set_up_games(self) -> None:
        """The first menus, and each game's options and introduction."""
        with self.guest() as guest:
            guest.choose("faulty", "ok", "examples/", "back")
            for game in [*built_in_games(), "crowd", "bare", "pasted"]:
                guest.choose(game)
                if guest.prompt["ask"] == "seats":
                    guest.choose(4)
                for key in guest.prompt["choices"][1:-1]:
                    guest.choose(key)
                    self.notes.seen -= {(key, value) for value in guest.prompt["choices"]}
                    guest.browse()
                    if key == "sections":  # GO only switches one, and the last must stay on.
                        guest.choose(1, 2, 3, "back")
                    while guest.prompt["ask"] != "options":
                        guest.press("go")
                        if guest.prompt["ask"] == "sections":  # GO switches one, and stays.
                            guest.choose("back")
                while guest.prompt["ask"] != "game":
                    guest.hold("left")
            guest.choose("dice", "start")
            guest.wait(3000)
        with self.guest(nvm=bytes(guest.nvm.data)) as guest:
            guest.choose("new_game", "again")

    def use_table_menu(self) -> None:
        with self.guest("party_cards", 11, settings={"RONDA_NAMES": LONG_NAMES}) as guest:
            for button in ("left", "right"):
                guest.press(button)
            guest.hold("left")
            guest.press("go")
            guest.hold("left")
            for setting in ("language", "unit", "limit", "ask", "brightness", "face_turn", "sound"):
                guest.menu("settings", setting)
            guest.menu("settings", "volume")
            guest.menu("settings", "clear_tally")
            guest.menu("aim", "move_light", 2)
            guest.menu("people", "join", 1)
            guest.menu("people", "leave", 1)
            guest.menu("people", "dry", 2)
            guest.menu("people", "dry")
            guest.menu("people", "step_away", 3)
            guest.menu("people", "come_back")
            guest.menu("enter", "settled", 2, 1)
            guest.menu("roles")

    def call_slips(self) -> None:
        """Late in a game every role is held, so everything that can be called is on offer."""
        for game in ("party_cards", "kings", "senor_del_tres"):
            with self.guest(game) as guest:
                guest.play_to("again", "elected")
                guest.menu("roles")
                for call in self._choices(guest, "enter")[:-2]:
                    guest.menu("enter", call)
                    guest.move()
                if game == "party_cards":
                    self._use_cards(guest)
                if game == "senor_del_tres":
                    self._lose_lords(guest)

    def _choices(self, guest: Guest, page: str) -> list[Any]:
        guest.hold("right")
        guest.choose(page)
        choices: list[Any] = guest.prompt["choices"]
        guest.hold("right")
        return choices

    def _use_cards(self, guest: Guest) -> None:
        guest.menu("camera")
        by_rank = {card[:-1]: card for card in self._choices(guest, "cards")[:-1]}
        for card in by_rank.values():
            guest.menu("cards", card, "use")
            guest.move()
        card = self._choices(guest, "cards")[0]
        guest.hold("right")
        guest.choose("cards", card, "give")
        guest.choose(guest.prompt["cursor"])
        guest.play_to("again")
        guest.choose("reshuffle")
        guest.menu("people", "step_away", 1)

    def _lose_lords(self, guest: Guest) -> None:
        while lords := guest.line()["state"]["lords"]:
            guest.menu("people", "leave", lords[0], "leave")

    def meet_rare_prompts(self) -> None:
        with self.guest("crowd") as guest:
            guest.play_to("again")
            guest.menu("roles")
            jokers = [card for card in self._choices(guest, "cards") if card[0] == "3"]
            guest.menu("cards", jokers[0], "use")
            guest.play_to("again")
            guest.choose("end")
        with self.guest("lively", 12) as guest:
            guest.play_to("again")
        with self.guest("lasting") as guest:
            guest.play_to("prompt")
            hummer = guest.prompt["seat"]
            guest.menu("roles")
            guest.menu("lasting")
            guest.choose(1)
            guest.play_to("race")
            guest.menu("people", "leave", hummer, "leave")
        with self.guest("skips") as guest:
            guest.play_to("@**/skipped")
            guest.menu("roles")
        for game, seats, options, rule in RARE:
            with self.guest(game, seats, options) as guest:
                guest.play_to(rule)
                guest.move()
        with self.guest("liars_dice", 3, "bids=entered") as guest:
            guest.play_to("peek")
            guest.menu("people", "step_away", 1)

    def keep_dice(self) -> None:
        """Dice are kept and let go, and coins fall both ways."""
        with self.guest("dice", 12, "dice=6, sides=100, throws=3, turns=on") as guest:
            guest.play_to("keep")
            guest.choose(0, 1, 2, 3, 4, 5, 5, "throw", "stop")
            guest.play_to("keep")
            guest.menu("histogram")
        for options, rules in (("dice=1", ("coin1", "coin2")), ("dice=6", ("heads",))):
            for turns, prefix in (("off", ""), ("on", "turn_")):
                with self.guest("dice", 2, f"sides=2, turns={turns}, {options}") as guest:
                    for rule in rules:
                        guest.play_to(prefix + rule)
                        guest.move()
                    guest.menu("histogram")

    def ride_well(self) -> None:
        """Five right calls in a row take a rider who looks at the card."""
        with self.guest("ride_the_bus", 2) as guest:
            guest.play_to("bus_ride")
            while guest.prompt["rule"] == "bus_ride":
                [card] = guest.line()["state"]["open_cards"][str(guest.prompt["seat"])]
                guest.choose("higher" if card[0] in "234567" else "lower")
                guest.play_to("bus_ride", "bus_five")
            guest.move()

    def go_astray(self) -> None:
        """Many reasons, a dry seat, skips, asking off, a bare GO, a leaver and a long screen."""
        with self.guest("wordy", 12) as guest:
            guest.play(lambda _: {"race", "rule.earlier", "the_rest"} <= self.notes.keys)
        with self.guest("party_cards") as guest:
            guest.menu("people", "dry", 2)
            guest.play_to("again")
        with self.guest("kings") as guest:
            guest.play_to("you")
            guest.press("go")
        with self.guest("senor_del_tres") as guest:
            guest.play(lambda prompt: prompt.get("give", 0) > 1)
            guest.choose(guest.prompt["choices"][0])
            guest.press("left")
            guest.press("go")
        with self.guest("kings", settings={"RONDA_ASK": "false"}) as guest:
            guest.play_to("again")
            guest.menu("tally")
            guest.choose("end")
        with self.guest("mia") as guest:
            guest.play_to("action")
            guest.press("go")
            claimer = guest.prompt["seat"] - 1 or 4
            guest.choose("pass_on")
            guest.menu("people", "leave", claimer, "leave")
        with self.guest("liars_dice", draws=True) as guest:
            guest.play_to("loser")
            guest.menu("read")

    def read_notices(self) -> None:
        """Raised directly: the faults that cause them have tests of their own."""
        with self.guest("dice") as guest:
            for key, _ in lines_of("en"):
                family, _, name = key.partition(".")
                if family == "notice":
                    guest.notify(name, "RONDA_RING_PIXELS = many")
                elif family == "deck" and name:
                    guest.notify("deck", guest.box.app.words.say(key, detail="x" * 40))

    def check_wiring(self) -> None:
        boxes: list[dict[str, Any]] = [
            {"board": "esp32s3_tft", "eeprom": b""},
            {"board": "esp32s3_tft", "missing": ["gauge"], "settings": {"RONDA_MUTE": 1}},
            {},
        ]
        presses = (("left", "go", "right", "go"), ("go", "left", "go", "left"), ("go",) * 4)
        for box, buttons in zip(boxes, presses, strict=True):
            with self.guest(held=["right"], **box) as guest:
                guest.up("right")
                for button in buttons:
                    guest.press(button)
                while guest.box.testing_wiring:
                    if guest.box.parts.motion:
                        guest.shake()
                    guest.press("go")


def take_tour(language: str) -> Notes:
    with tempfile.TemporaryDirectory() as folder:
        decks = Path(folder, "decks")
        decks.mkdir()
        for name, text in DECKS.items():
            (decks / name).write_text(text, encoding="utf-8")
        tour = Tour(language, Path(folder))
        tour.set_up_games()
        tour.play_games()
        tour.use_table_menu()
        tour.call_slips()
        tour.meet_rare_prompts()
        tour.keep_dice()
        tour.ride_well()
        tour.go_astray()
        tour.read_notices()
        tour.check_wiring()
    return tour.notes
