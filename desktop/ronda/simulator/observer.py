"""Watches the running firmware from outside, for what `ronda script` reports about it."""

from collections.abc import Mapping
from typing import Any

from ronda.report import Reporter


class Observer:
    """Follows the `box` that code.py leaves in its globals, from one boot to the next."""

    def __init__(self) -> None:
        self.box: Any = None
        self.reporter: Any = None
        self._last: dict[str, Any] = {"prompt": None, "shown": [], "state": {}, "text": []}
        self._unreported: list[Any] = []

    def attach(self, modules: Mapping[str, Any]) -> None:
        """Begin to watch, if code.py has made its box by now."""
        box = getattr(modules["__main__"], "box", None)
        if hasattr(box, "app"):
            self.box = box
            self.reporter = Reporter(self.box.app, modules)

    def detach(self) -> None:
        """Keep the last prompt, and those not yet reported, of firmware that has ended."""
        self._read()
        self._last["text"] = []
        self.box = self.reporter = None

    @property
    def started(self) -> bool:
        return self.box is not None and self.box.app.cursor is not None

    @property
    def at_rest(self) -> bool:
        if not self.started or _is_settling(self.box.parts.buttons):
            return False
        app = self.box.app
        if self.box.testing_wiring:
            return not (app.screen and app.screen.busy)
        if self.box.journal.busy or app.switch_off:
            return False
        return bool(app.at_rest and (not app.phones or app.phones.at_rest))

    def line(self) -> dict[str, Any]:
        self._read()
        shown, self._unreported = self._unreported, []
        return self._last | {"shown": shown}

    def _read(self) -> None:
        if self.started:
            self._last = self.reporter.line()
            self._unreported += self._last["shown"]


def _is_settling(buttons: Any) -> bool:
    """Whether an edge is being held back, since it may be a bounce."""
    return bool(buttons and (buttons.waiting or _is_settling(buttons.others)))
