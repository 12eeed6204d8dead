"""Boots a few lines of code.py on a simulated board, with none of Ronda's firmware."""

from contextlib import ExitStack
from textwrap import dedent

import pytest

from ronda.simulator import Simulator

IDLE = "\nimport time\nwhile True:\n    time.sleep(0.005)\n"


@pytest.fixture
def sketch(tmp_path_factory):
    """`sketch(code)` gives a simulator that has run the code, and then idles."""
    with ExitStack() as stack:

        def boot(code, board="rp2040_oled", files=None, **options):
            folder = tmp_path_factory.mktemp("drive")
            for name, text in {"code.py": dedent(code) + IDLE, **(files or {})}.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(text.encode("utf-8"))
            return stack.enter_context(Simulator(board, firmware=folder, **options))

        yield boot


def value(simulator, name):
    """A global of the running code.py."""
    return getattr(simulator.modules["__main__"], name)
