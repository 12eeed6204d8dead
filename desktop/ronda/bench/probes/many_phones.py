"""Ten phones poll, reload and play, through the real server, site, loop and games. Prints JSON.

Arguments: how many requests. The sockets, the radio and the rest of hw/ are stand-ins.
"""

import gc
import json
import sys

from player import Player
from stand_in_sockets import Pool, Select, Socket, statuses
from stand_ins import Parts

from core.options import with_value

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PHONES = 10
GO = 2
PASS_MS = 75  # with one request in each, so that a phone polls as often as the page does
GAMES = ("liars_dice", "perudo", "mia", "most_likely")
LANGUAGES = ("en", "es", "nb", "vi")
FILES = ("/", "/page.css", "/page.js", "/draw.js", "/words?language=vi")
REQUESTS_A_GAME = 500
WARM_UP = 2 * len(GAMES) * REQUESTS_A_GAME


class Radio(Pool):
    """Is its own pool and phone parts."""

    address = "192.0.2.1"

    def __init__(self) -> None:
        super().__init__()
        self.phone_parts, self._record = self, b""

    def start(self, *_: str) -> "Radio":
        return self

    def count_phones(self) -> int:
        return PHONES

    def mac_of(self, address: str) -> bytes:
        return address.encode()

    def read_record(self) -> bytes:
        return self._record

    def write_record(self, record: bytes) -> None:
        self._record = record

    def lacking_letters(self, text: str) -> "list[str]":
        return []


class Call(Socket):
    reply = b""
    is_over = False

    def send(self, data: memoryview) -> int:
        count = super().send(data)
        self.reply += bytes(data[:count])
        return count

    def close(self, *_: object) -> None:
        self.is_over = True


class Phone:
    def __init__(self, number: int) -> None:
        self.address = f"192.0.2.{2 + number}"
        self.cookie = self.tag = ""
        self.sheet: "dict[str, Any]" = {}

    def take(self, reply: bytes) -> None:
        head, body = reply.decode().split("\r\n\r\n", 1)
        for line in head.split("\r\n"):
            if line.startswith("Set-Cookie: "):
                self.cookie = line.split()[1][:-1]
            elif line.startswith("ETag: "):
                self.tag = line.split()[1]
        if body:
            self.sheet = json.loads(body)


class Table:
    def __init__(self) -> None:
        parts: "Any" = Parts()
        parts.ticks.step_ms, parts.report = PASS_MS, self.fail
        self.parts = parts
        import net.server
        from box.loop import Box
        from box.settings import read_settings
        from phones.service import Phones

        net.server.select = Select()  # type: ignore[attr-defined, assignment]
        given = {"RONDA_LANGUAGE": "en", "RONDA_GAME": "dice", "RONDA_SEATS": str(PHONES)}
        self.box: "Any" = Box(self.parts, read_settings(given.get))
        self.radio = Radio()
        self.box.app.phones = Phones(self.box.app, self.radio, True)  # type: ignore[arg-type]
        self.box.start(resume=True)
        self.player = Player(7)
        self.phones = [Phone(number) for number in range(PHONES)]
        self.requests = self.taps = 0
        self.wait(3000)
        for seat, phone in enumerate(self.phones):
            self.ask(phone, "/language", "value=" + LANGUAGES[seat % len(LANGUAGES)])
            self.ask(phone, "/name", f"value=Guest+{seat}")
            self.ask(phone, "/sit", f"value={seat + 1}")
            self.wait(3000)
            self.press_go()

    def fail(self, error: Exception) -> None:
        raise error

    def wait(self, ms: int) -> None:
        for _ in range(ms // PASS_MS):
            self.box.step()

    def press_go(self) -> None:
        for edge in (GO, -GO):
            self.parts.edge = edge
            self.box.step()

    def ask(self, phone: Phone, target: str, form: "str | None" = None) -> None:
        method, body = "GET" if form is None else "POST", form or ""
        head = f"Host: {Radio.address}\r\nCookie: {phone.cookie}\r\nContent-Length: {len(body)}"
        call = Call(f"{method} {target} HTTP/1.1\r\n{head}\r\n\r\n{body}".encode())
        self.radio.sockets[0].waiting.append((call, (phone.address, 50000)))
        while not call.is_over:
            self.box.step()
        if form is not None:
            phone.take(call.reply)
        self.requests += 1

    def start_game(self, number: int) -> None:
        from core import starting

        """The app is not started again, since that would replace the server and hide its leaks."""
        app, name = self.box.app, GAMES[number % len(GAMES)]
        edition = app.catalog.open(name)
        has_bids = name in ("liars_dice", "perudo")
        options = with_value(edition.game_class.OPTIONS, 0, "bids", "entered") if has_bids else 0
        starting.start(app.evening, edition, PHONES, options)
        app.close_menu()

    def play(self, requests: int) -> None:
        for number in range(requests):
            if number % REQUESTS_A_GAME == 0:
                self.start_game(number // REQUESTS_A_GAME)
            phone, roll = self.phones[number % PHONES], self.player.below(100)
            choices = phone.sheet["choices"]
            if choices and roll < 30:
                choice = choices[self.player.below(len(choices))]
                self.ask(phone, "/choose", f"at={phone.sheet['at']}&value={choice}")
                self.taps += 1
            elif roll == 99:
                self.ask(phone, FILES[self.player.below(len(FILES))])
            else:
                self.ask(phone, "/view", "seen=" + phone.tag)

    def live(self) -> int:
        """At the start of the same game, once every note has lapsed."""
        self.start_game(0)
        for number in range(300):
            self.ask(self.phones[number % PHONES], "/view", "")
        if [phone.sheet["seat"] for phone in self.phones] != list(range(1, PHONES + 1)):
            raise AssertionError("a phone has lost its seat")
        gc.collect()
        return int(gc.mem_alloc())  # type: ignore[attr-defined]


def main(requests: int) -> None:
    table = Table()
    table.play(WARM_UP)
    before = table.live()
    table.play(requests)
    growth = table.live() - before
    refused = table.requests - statuses["200"] - statuses["204"]
    print(json.dumps({"request_heap_growth": growth, "taps": table.taps, "refused": refused}))


main(int(sys.argv[1]))
