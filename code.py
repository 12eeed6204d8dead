"""Start Ronda. The order is deliberate: the ring glows before anything large is loaded."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.loop import Box


def start() -> "Box":
    # Only this function refers to these two modules, so they can be dropped later.
    from box.settings import read
    from hw.setup import connect

    settings = read(os.getenv)
    parts = connect(settings)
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
