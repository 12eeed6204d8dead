"""Runs on the emulated board, as code.txt, which CircuitPython starts in place of code.py.

It starts the real code.py, and looks at the box whenever that sleeps between two passes. It talks
to mailbox.py through a few words of RAM, which takes no time and allocates nothing.
"""

import gc
import json
import sys
import time
from array import array

import supervisor
from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_NAPPING = const(2)
_PASSES = const(3)
_EDGES = const(4)
_STATE = const(5)
_REQUEST = const(6)
_ANSWER = const(7)

_FREE_HEAP = const(1)
_ALLOCATED = const(2)
_IN_USE = const(4)

# A program of three lines starts with this much in use. The rest is the probe's own.
_BARE_BYTES = const(624)


def sleep(seconds: float) -> None:
    box = getattr(sys.modules["code"], "box", None)
    if box and box.app.cursor:
        app = box.app
        if not mailbox[_STATE]:
            count_edges(app, app.button)
        mailbox[_STATE] = state_of(app, box.testing_wiring)
        if mailbox[_REQUEST]:
            answer(box, mailbox[_REQUEST])
            mailbox[_REQUEST] = 0
        mailbox[_PASSES] += 1
    mailbox[_NAPPING] = 1
    time.sleep(seconds)
    mailbox[_NAPPING] = 0


def state_of(app: "Any", testing_wiring: bool) -> int:
    """The bits of mailbox.State."""
    if testing_wiring:
        return 3 | bool(app.screen and app.screen.busy) << 2
    state: int = 1 | app.at_rest << 1 | app.drawing << 2 | (app.page.motion == "tumble") << 3
    state |= bool(app.changed and app.may_save) << 4  # Any other change waits for the next press.
    return state | bool(app.view and app.view.hands) << 5


def count_edges(app: "Any", button: "Any") -> None:
    def counted(edge: int) -> None:
        mailbox[_EDGES] += 1
        button(edge)

    app.button = counted


def answer(box: "Any", request: int) -> None:
    if request == _FREE_HEAP:
        gc.collect()
        mailbox[_ANSWER] = gc.mem_free() + own_bytes  # type: ignore[attr-defined]
    elif request == _IN_USE:
        gc.collect()
        mailbox[_ANSWER] = gc.mem_alloc() - own_bytes  # type: ignore[attr-defined]
    elif request == _ALLOCATED:
        mailbox[_ANSWER] = gc.mem_alloc()  # type: ignore[attr-defined]
    else:
        page, screen = box.app.page, box.app.screen
        facts = (page.prompt.kind if page.prompt else "menu", page.ask, page.choice, page.choices)
        lines = []
        if screen:
            for p in screen.lay_out(screen.page_number if screen.page_count else None).pieces:
                if p.font and screen.mark(p) in screen.marks:
                    lines.append((p.x, p.y, p.content, p.colours))
            box.parts.display.close()
        answer = (None if box.testing_wiring else facts, lines, screen and screen.page_count)
        print("\x1e" + json.dumps(answer))


class Time:
    """Stands in for the `time` module."""

    def __getattr__(self, name: str) -> "Any":
        return sleep if name == "sleep" else getattr(time, name)


# What is printed before the console is open is lost.
while not supervisor.runtime.serial_connected:
    pass
modules: "Any" = sys.modules
modules["time"] = Time()
mailbox = array("I", [0] * 8)
own_bytes = 0
gc.collect()
own_bytes = gc.mem_alloc() - _BARE_BYTES  # type: ignore[attr-defined]
mailbox[0], mailbox[1] = 0x21646E6F, 0x3F786F62
try:
    __import__("code")
finally:
    mailbox[0] = 0
