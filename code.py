"""Start Ronda. The order is deliberate: the ring glows before anything large is compiled."""

import os

from heap import before_loading, unload, unload_named, unload_package
from hw import WiringError
from hw.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.settings import Settings


def read_settings() -> "Settings":
    from box import settings as reader

    unload(reader)
    return reader.read_settings(os.getenv)


settings = read_settings()
try:
    parts = Parts(settings)
except WiringError as error:
    print(error)
else:
    unload_package("hw.boards")
    unload_named("hw.boards hw.pins hw.restarts hw.setup")
    from box.loop import Box

    box = Box(parts, settings)
    if parts.radio:
        from phones.service import Phones

        box.app.phones = Phones(box.app, parts.radio, settings.phones)
    before_loading(box.app.room.for_module)
    box.run()
