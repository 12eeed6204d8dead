"""Start Ronda. The order is deliberate: the ring glows before anything large is loaded."""

import os

from hw import WiringError
from hw.parts import Parts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from box.settings import Settings


def read_settings() -> "Settings":
    from box import settings as reader  # Only in here, so that its code can be dropped later.

    return reader.read_settings(os.getenv)


settings = read_settings()
try:
    parts = Parts(settings)
except WiringError as error:
    print(error)
else:
    from box.loop import Box

    box = Box(parts, settings)
    if parts.radio:
        from phones.service import Phones

        box.app.phones = Phones(box.app, parts.radio, settings.phones)
    box.run()
