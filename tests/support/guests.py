"""People round a simulated box. They have its three buttons, and see what `ronda script` prints."""

from functools import cache

from ronda.offboard import importer
from ronda.simulator import Simulator

NAMES = "Ana Bjørn Minh Dag Eli Fay Gus Hoa Ida Jon Kai Liv".split()
NAMED = {"RONDA_NAMES": ", ".join(NAMES)}
BUZZER = {"RONDA_BUZZER_PIN": "A0"}
NO_DISPLAY = {"RONDA_DISPLAY": "none"}  # quicker, where only prompts and the ring matter
SAVED_MS = 2000  # the box has saved this long after a change
FIRST_SHOWING = ("rolled", "drawn")


@cache
def games():
    """Each game and house-rule file on the drive: its fewest seats, and each option's values."""
    catalog = importer()("box.catalog").Catalog()
    classes = {name: catalog.open(name).game_class for name in catalog.names()}
    return {name: (max(2, game.FEWEST), dict(game.OPTIONS)) for name, game in classes.items()}


class Guests:
    """`line` is the last line, and `shown` has every prompt since the box was switched on."""

    def __init__(
        self, game=None, seats=4, seed=1, settings=None, board="rp2040_oled", drive=None, **options
    ):
        typed = ", ".join(f"{key}={value}" for key, value in options.items())
        start = {"RONDA_GAME": game, "RONDA_SEATS": seats, "RONDA_OPTIONS": typed or None}
        settings = {"RONDA_LANGUAGE": "en", **(settings or {})}
        self.box = Simulator(board, seed, drive, settings, start if game else None)
        self.shown = []
        self.look()

    def close(self):
        self.box.close()

    def look(self):
        self.line = self.box.line()
        assert "error" not in self.line, self.line["error"]
        self.prompt, self.state = self.line["prompt"], self.line["state"]
        self.shown += self.line["shown"]

    def do(self, *commands):
        """Run lines of a script, and return the prompts that came up."""
        count = len(self.shown)
        for command in commands:
            self.box.command(command)
            self.look()
        return self.shown[count:]

    def go(self):
        return self.do("press go")

    @property
    def kind(self):
        return self.prompt["kind"]

    @property
    def ask(self):
        return self.prompt.get("ask")

    @property
    def text(self):
        return " ".join(" ".join(self.line["text"]).split())

    def say(self, key, index=0, **values):
        """A text of the box's language file, as `text` would have it."""
        return " ".join(self.app.words.say(key, index, **values).split())

    @property
    def app(self):
        return self.box.box.app

    @property
    def page(self):
        return self.app.page

    @property
    def screen(self):
        return self.app.screen

    @property
    def place(self):
        """Where the game stands, less what only a first showing has."""
        prompt = {key: value for key, value in self.prompt.items() if key not in FIRST_SHOWING}
        return prompt, self.state

    @property
    def tally(self):
        return {int(seat): units for seat, units in self.state["tally"].items() if units}

    @property
    def drinks(self):
        return {int(seat): units for seat, units in self.prompt.get("drinks", {}).items()}

    @property
    def pixels(self):
        return self.box.picture().tobytes()

    def pages(self):
        """The texts of the display's pages, as they turn by themselves."""
        texts = [self.text]
        for _ in range(self.screen.page_count - 1):
            for _ in range(40):
                if self.text == texts[-1]:
                    self.do("wait 250")
            texts.append(self.text)
        return texts

    def move_to(self, choice):
        """By the shorter way round."""
        choices = self.prompt["choices"]
        assert choice in choices, self.prompt
        while self.prompt["cursor"] != choice:
            cursor = self.prompt["cursor"]
            if self.ask == "action":  # Left never goes round to a challenge.
                leftwards = False
            elif cursor is None:
                leftwards = choices.index(choice) >= len(choices) / 2
            else:
                ahead = (choices.index(choice) - choices.index(cursor)) % len(choices)
                leftwards = ahead > len(choices) / 2
            self.do("press left" if leftwards else "press right")
            assert self.prompt["cursor"] != cursor, "the cursor did not move"

    def choose(self, *choices):
        count = len(self.shown)
        for choice in choices:
            if self.ask == "game" and choice not in self.prompt["choices"]:
                self.choose("examples/")
            self.move_to(choice)
            self.go()
        return self.shown[count:]

    def menu(self, *choices):
        return self.do("hold right") + self.choose(*choices)

    def charge(self, seat, units):
        """Tell the box of a drink that was settled aloud. It is then the prompt."""
        self.menu("enter", "settled", seat, units)

    def cut_and_resume(self):
        self.do(f"wait {SAVED_MS}", "cut")
        return self.choose("resume")

    def step(self):
        """The press that goes on with the least fuss."""
        if self.kind == "choose" and self.prompt["cursor"] is None or self.ask == "challenger":
            choices = self.prompt["choices"]
            usual = "challenge" if "challenge" in choices else choices[0]
            return self.choose(self.prompt["cursor"] or usual)
        return self.do("press right" if self.kind == "peek" else "press go")

    def play_until(self, wanted=None, **fields):
        """Play on until a prompt with these fields is up, and `wanted(prompt)` holds."""
        for _ in range(150):
            if fields.items() <= self.prompt.items() and (not wanted or wanted(self.prompt)):
                return self
            self.step()
        raise AssertionError(f"the game never came to such a prompt: {fields}")
