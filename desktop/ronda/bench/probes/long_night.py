"""Random presses on the real loop and UI, through all games and languages. Prints JSON.

Run on MicroPython in a flashed tree, under a heap cap: long_night.py PRESSES
Any exception, MemoryError included, ends the run: the loop's own recovery is not in the way.
"""

import gc
import json
import os
import sys

from player import Player
from stand_ins import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PRESSES_A_GAME = 200
HOLD_MS = 700
# Between presses the clock takes long steps, so that a night's play takes a minute.
LONG_STEP_MS, TRUE_STEP_MS = 350, 4


class Night:
    def __init__(self) -> None:
        self.parts = Parts()
        from box.loop import Box
        from box.settings import read_settings
        from ui import controls

        self.box: Any = Box(self.parts, read_settings({"RONDA_LANGUAGE": "en"}.get))  # type: ignore[arg-type]
        self.app: Any = self.box.app
        self.box.start(resume=False)
        self.player = Player(7)
        self.lost = self.heard = self.frame_garbage = self.passes_watched = 0
        act_on = controls.act_on

        def listen(target: "Any", gesture: int) -> None:
            self.heard = self.heard or gesture
            act_on(target, gesture)

        controls.act_on = listen  # type: ignore[assignment]

    def start_game(self, name: str, language: str) -> None:
        from engine.loading import borrow

        app = self.app
        app.start(None)
        app.words.use(language)
        with borrow("ui.launch") as launch:
            rules, options = launch.open_rules(app, name), 0
            for index, (_, values) in enumerate(rules.game_class.OPTIONS):
                options |= self.player.below(len(values)) << 3 * index
            launch.start(app, rules, 12, options)
        app.close_menu()

    def press(self) -> None:
        """Mostly GO, some taps and a few holds, and often without waiting for the box."""
        parts, app, step = self.parts, self.app, self.box.step
        roll = self.player.below(100)
        button = 2 if roll < 50 else 1 if roll < 62 else 3
        held = roll in (0, 1, 50, 51, 98, 99)
        frames, must_light = parts.frames, button == 2 and not app.locked
        self.heard, parts.edge = 0, button
        step()
        lit = parts.frames > frames
        for _ in range(HOLD_MS // LONG_STEP_MS + 1 if held else 0):
            step()
        parts.edge = -button
        step()
        expected = button + 3 if held and button != 2 else button
        self.lost += self.heard != expected or must_light and not lit
        step()
        if self.player.below(4):
            while not app.at_rest:
                step()

    def watch_frames(self) -> None:
        """Note the most that a pass allocates while only the ring moves, dimmed or not."""
        self.settle()
        if self.app.screen.pages > 1:  # Text that turns its own pages is not at rest.
            return
        self.parts.ticks.step_ms = TRUE_STEP_MS
        for number in range(250):
            self.box.power.idle_ms = 600_000 * (number > 200)
            before = gc.mem_alloc()  # type: ignore[attr-defined]
            self.box.step()
            garbage = gc.mem_alloc() - before  # type: ignore[attr-defined]
            self.frame_garbage = max(self.frame_garbage, garbage)
            self.passes_watched += 1
        self.parts.ticks.step_ms = LONG_STEP_MS

    def settle(self) -> None:
        """Until the save is written and any tip has gone."""
        for _ in range(8):
            self.box.step()
        while not self.app.at_rest or self.app.changed:
            self.box.step()

    def live_at_fresh_start(self, name: str) -> int:
        self.player, player = Player(1), self.player
        self.parts.entropy = self.player.entropy
        self.start_game(name, "vi")
        self.settle()
        self.player = player
        gc.collect()
        return gc.mem_alloc()  # type: ignore[attr-defined,no-any-return]


def main(presses: int) -> None:
    night = Night()
    night.parts.ticks.step_ms = LONG_STEP_MS
    games = night.app.catalog.names()
    languages = sorted(name[:-4] for name in os.listdir("languages"))
    live = [0, 0]
    for press in range(presses):
        if press == presses // 10:
            live[0] = night.live_at_fresh_start(games[0])
        if press % PRESSES_A_GAME == 0:
            turn = press // PRESSES_A_GAME
            night.start_game(
                games[turn % len(games)], languages[turn // len(games) % len(languages)]
            )
        night.press()
        if press % 499 == 0:
            night.watch_frames()
    live[1] = night.live_at_fresh_start(games[0])
    figures = {
        "heap_growth": live[1] - live[0],
        "frame_garbage": night.frame_garbage,
        "passes_watched": night.passes_watched,
        "record_bytes": night.parts.largest_record,
        "lost_presses": night.lost,
        "tick_wraps": night.parts.ticks.wraps,
    }
    print(json.dumps(figures))


main(int(sys.argv[1]))
