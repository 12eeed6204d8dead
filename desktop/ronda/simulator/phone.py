"""A guest's phone with the box's page open. It makes the page's requests, on the page's timing."""

import json
import random
from collections import deque
from typing import Any, NamedTuple
from urllib.parse import urlencode

from ronda.simulator.client import Client, Connection, Reply, SimulatedBox

# These match lib/phones/page/page.js.
POLL_MS, JITTER_MS, PATIENCE_MS = 650, 200, 2000
PAGE_FILES = ("/", "/page.css", "/page.js", "/draw.js")


class Call(NamedTuple):
    target: str
    form: dict[str, object] | None = None  # None for a GET


class Phone:
    """Nothing here moves the clock: the simulator calls `step` as its time goes by."""

    def __init__(self, simulator: SimulatedBox, name: str) -> None:
        self.client = Client(simulator)
        self.view: dict[str, Any] | None = None  # The last view that the box sent.
        self.is_locked = False
        self.due_at = 0  # The time of its next poll.
        self._simulator = simulator
        self._jitter = random.Random(name)
        self._calls: deque[Call] = deque()
        self._current: tuple[Call, Connection, int] | None = None  # The int is when it began.
        self._checked_at = -1  # When it began the last poll that has ended.
        self._received = bytearray()
        self._seen = self._language = ""

    @property
    def is_busy(self) -> bool:
        return bool(self._current or self._calls)

    @property
    def is_tapping(self) -> bool:
        """Whether it has anything to send or to wait for, other than a poll."""
        return bool(self._calls or self._current and self._current[0].target != "/view")

    def has_polled_since(self, moment: int) -> bool:
        return self.is_locked or self._checked_at >= moment

    def take_received(self) -> bytes:
        """All that the box has sent it since the last call."""
        received, self._received = bytes(self._received), bytearray()
        return received

    # What its owner does.

    def open(self) -> None:
        self.is_locked, self._seen, self._language = False, "", ""
        self._calls.extend(map(Call, PAGE_FILES))
        self.due_at = 0

    def sit(self, seat: int) -> None:
        self._tap("/sit", seat)

    def name(self, text: str) -> None:
        self._tap("/name", text)

    def language(self, code: str) -> None:
        self._tap("/language", code)

    def choose(self, choice: int | str) -> None:
        """Tap a choice. Where the page asks for a second tap to confirm, this does both."""
        self._tap("/choose", choice, at=self.view["at"] if self.view else "0.0.0")

    def lock(self) -> None:
        self.is_locked, self._current = True, None
        self._calls.clear()
        self.client.leave()

    def unlock(self) -> None:
        self.is_locked, self.due_at = False, 0

    def forget(self) -> None:
        self._current = None
        self.client.cookies.clear()
        self.open()

    def _tap(self, target: str, value: object, **more: object) -> None:
        if not self.is_locked:
            self._calls.append(Call(target, {"value": value, **more}))

    # What the page does.

    def step(self) -> None:
        now = self._simulator.now
        if self._current:
            self._go_on(*self._current)
        if self._current or self.is_locked or not self._calls and now < self.due_at:
            return
        call = self._calls.popleft() if self._calls else Call("/view", {"seen": self._seen})
        if call.form is not None:
            self.due_at = now + POLL_MS + self._jitter.randrange(JITTER_MS)
        if self.client.joined or self.client.join():
            body = b"" if call.form is None else urlencode(call.form, errors="replace").encode()
            method = "GET" if call.form is None else "POST"
            self._current = call, self.client.begin(method, call.target, body), now
        elif call.target == "/view":
            self._checked_at = now

    def _go_on(self, call: Call, connection: Connection, began: int) -> None:
        self._received += connection.read()
        if not connection.ended and self._simulator.now - began < PATIENCE_MS:
            return
        self._current = None
        if call.target == "/view":
            self._checked_at = began
        try:
            self._take(call, self.client.finish(connection))
        except ConnectionError:
            connection.abort()
        else:
            connection.close()

    def _take(self, call: Call, reply: Reply) -> None:
        if call.form is None or reply.status != 200:
            return
        view = self.view = json.loads(reply.body)
        self._seen = reply.headers["etag"]
        if view["language"] != self._language:
            self._language = view["language"]
            self._calls.appendleft(Call("/words?" + urlencode({"language": self._language})))
