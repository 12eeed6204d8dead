"""Guests who press buttons at random, on the real loop and UI with stand-ins for hw/."""

import gc

from player import SEATS, Player
from stand_ins import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LEFT, GO, RIGHT = 1, 2, 3
HOLD_MS = 700
# Between presses the clock takes long steps, so that a night's play takes a minute.
LONG_STEP_MS = 350


class Guests:
    def __init__(self) -> None:
        self.parts: Any = Parts()
        self.parts.ticks.step_ms = LONG_STEP_MS
        from box.loop import Box
        from box.settings import read_settings

        self.box: Any = Box(self.parts, read_settings({"RONDA_LANGUAGE": "en"}.get))  # type: ignore[arg-type]
        self.app: Any = self.box.app
        self.box.start(resume=False)
        self.player = Player(7)
        self.lost = self._heard = 0
        pass_on = self.app._pass_on

        def listen(gesture: int) -> None:
            self._heard = self._heard or gesture
            pass_on(gesture)

        self.app._pass_on = listen  # type: ignore[method-assign]

    def start_game(self, name: str, language: str) -> None:
        from core import starting

        app = self.app
        app.start(None)
        app.words.use(language)
        edition = app.catalog.open(name)
        starting.start(app.evening, edition, SEATS, self.player.options(edition))
        app.close_menu()

    def press(self, opens_menus: bool = True) -> None:
        """Mostly GO, some taps and a few holds, and often without waiting for the box."""
        parts, app, step = self.parts, self.app, self.box.step
        roll = self.player.below(100)
        button = GO if roll < 50 else LEFT if roll < 62 else RIGHT
        held = roll in (0, 1, 50, 51) or opens_menus and roll in (98, 99)
        frames, must_light = parts.frames, button == GO and not app.pace.locked
        self._heard, parts.edge = 0, button
        step()
        lit = parts.frames > frames
        for _ in range(HOLD_MS // LONG_STEP_MS + 1 if held else 0):
            step()
        parts.edge = -button
        step()
        expected = button + 3 if held and button != GO else button
        self.lost += self._heard != expected or must_light and not lit
        step()
        if self.player.below(4):
            while not app.at_rest:
                step()

    def settle(self) -> None:
        """Until the save is written and any tip has gone."""
        for _ in range(8):
            self.box.step()
        while not self.app.at_rest or self.app.changed:
            self.box.step()

    def live(self) -> int:
        self.settle()
        gc.collect()
        return gc.mem_alloc()  # type: ignore[attr-defined,no-any-return]
