"""Start Ronda. The order is deliberate: the ring glows before anything large is compiled."""

import os

from engine.loading import borrow
from hw import WiringError
from hw.parts import Parts

with borrow("box.settings") as reader:
    settings = reader.read_settings(os.getenv)
del reader

try:
    parts = Parts(settings)
except WiringError as error:
    print(error)
else:
    from box.loop import Box

    box = Box(parts, settings)
    box.run()
