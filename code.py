"""Start Ronda. The order is deliberate: the ring glows before anything large is loaded."""

import os

# Compiling this file can leave a stale pointer to the place where the first module will lie. That
# module could then never be freed, so it is one that stays.
from hw.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.loop import Box


def start() -> "Box":
    # Only this function refers to these two modules, so they can be dropped later.
    from box.settings import read
    from hw.setup import connect

    parts, settings = Parts(), read(os.getenv)
    connect(parts, settings)
    from box.loop import Box

    box = Box(parts, settings)
    if parts.radio:
        from phones import service

        box.app.phones = service.Phones(box.app, parts.radio, settings.phones)
    return box


box = start()
box.run()
try:
    from hw import sleep

    sleep.sleep(box.parts)
except Exception as error:  # A box that is half shut down can only start again.
    box.parts.report(error)
box.parts.restart()
