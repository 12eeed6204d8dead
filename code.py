"""Start Ronda. The order is deliberate: the ring glows before anything large is loaded."""

import os

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.loop import Box
    from box.settings import Settings


def read_settings() -> "Settings":
    from box import settings  # Only this function refers to it, so it can be dropped later.

    return settings.read_settings(os.getenv)


def make_box(settings: "Settings") -> "Box":
    from hw.setup import connect

    parts = connect(settings)
    from box.loop import Box

    box = Box(parts, settings)
    if parts.radio:
        from phones.service import Phones

        box.app.phones = Phones(box.app, parts.radio, settings.phones)
    return box


box = make_box(read_settings())
box.run()
try:
    from hw.sleep import sleep

    sleep(box.parts)
except Exception as error:  # A box that is half shut down can only start again.
    box.parts.report(error)
box.parts.restart()
