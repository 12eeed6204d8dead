"""A simulated ESP32-S3 box in a game, with phones that are named after their seats."""

from urllib.parse import urlencode

from ronda.simulator import Simulator

MINUTE = 60_000


class PhoneTable(Simulator):
    """`phones_at` are the seats that get a phone. Phone "1" is the one that began at seat 1."""

    def __init__(self, game="liars_dice", seats=3, phones_at=(), seed=1, options="", **more):
        settings = {"RONDA_LANGUAGE": "en", "RONDA_PHONES": "true"} | more.pop("settings", {})
        first_boot = {"RONDA_GAME": game, "RONDA_SEATS": seats, "RONDA_OPTIONS": options}
        board, drive = more.pop("board", "esp32s3_tft"), more.pop("drive", None)
        super().__init__(board, seed, drive, settings, first_boot, **more)
        for seat in phones_at:
            self.admit(seat, seat)

    def __exit__(self, error, *_):
        self.close()
        assert error or "Traceback" not in self.serial, self.serial

    def do(self, phone, verb, *details):
        self.phone(str(phone), verb, *details)

    def admit(self, phone, seat):
        self.do(phone, "open")
        self.do(phone, "sit", seat)
        assert self.prompt["ask"] == "admit"
        self.allow()

    def allow(self):
        """Say yes to the request that is up. A move takes right before GO."""
        if self.prompt["cursor"] is None:
            self.press("right")
        self.press("go")

    def choose(self, phone, *choices):
        for choice in choices:
            offered = [button[0] for button in self.view(phone)["buttons"]]
            assert choice in offered
            self.do(phone, "choose", choice)

    def view(self, phone):
        return self.phones[str(phone)].view

    def post(self, phone, target, headers=None, **form):
        client = self.phones[str(phone)].client
        return client.request("POST", target, urlencode(form).encode(), headers)

    @property
    def prompt(self):
        return self.reporter.line()["prompt"]

    @property
    def state(self):
        return self.reporter.line()["state"]

    @property
    def text(self):
        return " ".join(self.reporter.line()["text"])

    @property
    def engine(self):
        return self.box.app.engine

    @property
    def radio_is_on(self):
        return self.network.access_point.enabled

    def pick(self, *choices):
        """In each of the box's menus or questions in turn."""
        for choice in choices:
            while self.prompt["cursor"] != choice:
                assert choice in self.prompt["choices"]
                is_nearer = self.prompt["choices"].index(choice) < len(self.prompt["choices"]) / 2
                # Left never goes round to a challenge.
                self.press("right" if is_nearer or self.prompt["ask"] == "action" else "left")
            self.press("go")

    def menu(self, *choices):
        self.hold("right")
        self.pick(*choices)

    def play_to(self, is_there, most=200):
        """Press GO, which also skips what can be settled aloud."""
        for _ in range(most):
            if is_there(self.prompt):
                return
            self.press("go")
        raise AssertionError(f"the game is still at {self.prompt}")

    def to_the_shake(self):
        """Up to the GO that shakes the cups."""
        self.play_to(lambda prompt: prompt["rule"] in ("opener", "starts"))

    def dice_of(self, seat):
        return list(self.engine.view_for(self.engine.table.seated[seat - 1]).hand)

    def rig(self, *digest):
        """All chance from now on comes from these bytes."""
        self.engine.game.sha256 = lambda _: bytes(digest * 32)[:32]
