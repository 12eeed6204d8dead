"""The phones round a simulated box, by the names that a script gives them."""

from typing import Any

from ronda.errors import RondaError
from ronda.simulator.client import SimulatedBox
from ronda.simulator.phone import Phone

MISSED_MS = 2700  # The time that the box takes to notice that a phone has been locked.


class Phones:
    def __init__(self, simulator: SimulatedBox) -> None:
        self._simulator = simulator
        self._phones: dict[str, Phone] = {}
        self._rest_since: int | None = None

    def __bool__(self) -> bool:
        return bool(self._phones)

    def __getitem__(self, name: str) -> Phone:
        if name not in self._phones:
            raise RondaError(f"phone {name} is not open: begin with `phone {name} open`")
        return self._phones[name]

    def open(self, name: str) -> Phone:
        """It loads the page as the clock next runs."""
        if name not in self._phones:
            self._phones[name] = Phone(self._simulator, name)
        self._phones[name].open()
        return self._phones[name]

    def obey(self, name: str, verb: str, *details: str | int) -> None:
        """A `phone` command of a script."""
        if verb == "open":
            self.open(name)
        else:
            getattr(self[name], verb)(*details)
        if verb == "lock":
            self._simulator.wait(MISSED_MS)
        self._simulator.settle()

    def step(self) -> int | None:
        """Let each do what is due. Returns when one next has something to do, in milliseconds."""
        due = None
        for phone in self._phones.values():
            phone.step()
            if not phone.is_locked:
                own = 0 if phone.is_busy else phone.due_at
                due = own if due is None else min(due, own)
        return due

    def expect_news(self) -> None:
        self._rest_since = None

    def have_caught_up(self, box_is_at_rest: bool) -> bool:
        """Whether each has polled since the box came to rest. Ask in every pass."""
        if not box_is_at_rest or any(phone.is_tapping for phone in self._phones.values()):
            self._rest_since = None
            return False
        if self._rest_since is None:
            self._rest_since = self._simulator.now
        return all(phone.has_polled_since(self._rest_since) for phone in self._phones.values())

    def line(self) -> dict[str, Any]:
        return {
            name: {"view": phone.view, "received": phone.take_received().decode(errors="replace")}
            for name, phone in self._phones.items()
        }
