"""Ten phones that load the page, poll and tap, through the box's real server."""

import json
import re
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlencode

from ronda.bench.meter.box import MOST_PASSES
from ronda.bench.meter.guest import GO, LANGUAGE, SAVED_WITHIN_MS, Guest
from ronda.errors import RondaError

PHONES = 10
ADDRESS = "192.0.2.1"
# With a request in every other pass, each phone polls about as often as the page does.
PASS_MS = 40
LANGUAGES = (LANGUAGE, "es", "nb", "en")


@dataclass
class Phone:
    number: int
    cookie: str = ""
    tag: str = ""
    sheet: dict[str, Any] = field(default_factory=dict)


class Phones:
    def __init__(self, guest: Guest) -> None:
        """Each takes a seat, and the guest at the box lets it in."""
        self.guest = guest
        self.phones = [Phone(number) for number in range(PHONES)]
        self.taps = 0
        guest.wait(SAVED_WITHIN_MS)
        for phone in self.phones:
            self.load_page(phone)
            self.post(phone, "/language", value=LANGUAGES[phone.number % len(LANGUAGES)])
            self.post(phone, "/name", value=f"Nguyễn {phone.number}")
            self.post(phone, "/sit", value=phone.number + 1)
            guest.wait(SAVED_WITHIN_MS)
            guest.press(GO)

    def play(self, requests: int) -> None:
        chance = self.guest.chance
        for number in range(requests):
            phone, roll = self.phones[number % PHONES], chance.randrange(100)
            if phone.sheet["choices"] and roll < 50:
                choice = chance.choice(phone.sheet["choices"])
                self.post(phone, "/choose", at=phone.sheet["at"], value=choice)
                self.taps += 1
            elif roll == 99:
                self.load_page(phone)
            else:
                self.post(phone, "/view", seen=phone.tag)

    def poll_all(self) -> None:
        for phone in self.phones:
            self.post(phone, "/view")
            if phone.sheet["seat"] != phone.number + 1:
                raise RondaError(f"phone {phone.number} has no seat: {phone.sheet}")

    def load_page(self, phone: Phone) -> None:
        page = self._ask(phone, "GET", "/")
        for file in re.findall(r'(?:src|href)="/?([\w.]+\.(?:js|css))"', page):
            self._ask(phone, "GET", "/" + file)
        self._ask(phone, "GET", "/words?language=" + LANGUAGE)

    def post(self, phone: Phone, path: str, **form: object) -> None:
        if body := self._ask(phone, "POST", path, urlencode(form)):
            phone.sheet = json.loads(body)

    def _ask(self, phone: Phone, method: str, target: str, form: str = "") -> str:
        box = self.guest.box
        head = f"Host: {ADDRESS}\r\nCookie: {phone.cookie}\r\nContent-Length: {len(form)}"
        request = f"{method} {target} HTTP/1.1\r\n{head}\r\n\r\n{form}"
        answer = box.run(MOST_PASSES, PASS_MS, until="reply", request=request, phone=phone.number)
        head, _, body = str(answer["reply"]).partition("\r\n\r\n")
        if not head.startswith("HTTP/1.1 20"):
            said = "".join(box.readings.tracebacks[-1:])
            raise RondaError(f"in {box.label}, {method} {target} got {head[:40]!r}\n{said}")
        if cookie := re.search(r"Set-Cookie: ([^;]+)", head):
            phone.cookie = cookie[1]
        if tag := re.search(r"ETag: (\S+)", head):
            phone.tag = tag[1]
        return body
