import ast
import textwrap

import pytest

from ronda.errors import RondaError
from ronda.flashing.libraries import library_sources
from ronda.flashing.prune import prune
from ronda.flashing.strip import strip_source

TFT = "adafruit_feather_esp32s3_reverse_tft"


def strip(source, filename="module.py"):
    return strip_source(textwrap.dedent(source), filename)


def run(source):
    names = {}
    exec(source, names)
    return names


def test_only_the_program_is_left():
    stripped = strip('''
        """About the module."""
        from fractions import Fraction
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Callable

        class Seat:
            """About the class."""
            number: int
            sips: int = 2

            def double(self, by: "Callable" = 2, *, share: Fraction = 1) -> Fraction:
                """About the method."""
                long_local_name: int = self.sips * by  # A comment.
                return long_local_name * share
    ''')
    for gone in ("About", "TYPE", "Callable", "Fraction", "int", "number", "comment", "long_local"):
        assert gone not in stripped
    assert run(stripped)["Seat"]().double(by=3, share=5) == 30


def test_the_branch_that_runs_on_the_board_stays():
    source = """
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            Base = dict
        else:
            Base = list
        try:
            from typing import Optional
            checked = True
        except ImportError:
            checked = False
    """
    names = run(strip(source))
    assert (names["Base"], names["checked"]) == (list, False)


def test_an_import_stays_if_it_is_used_or_passed_on():
    source = """
        import os
        from fractions import Fraction
        def half() -> Fraction:
            return Fraction(1, 2)
    """
    assert {"os", "Fraction"} <= run(strip(source)).keys()
    package = "from fractions import Fraction\ndef same(value: Fraction): return value"
    assert "Fraction" in run(strip(package, "lib/numbers/__init__.py"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("""f"{names['first']} drinks {sips}" """, "Bjørn drinks 3"),
        ('f"{{{sips}}}"', "{3}"),
        ('f"{sips:02x} {sips:>{sips}}"', "03   3"),
        ("""f"{names['first']!r}" """, "'Bjørn'"),
    ],
)
def test_f_strings_become_format_calls(text, expected):
    stripped = strip(f"names = dict(first='Bjørn')\nsips = 3\ntext = {text}")
    assert not any(isinstance(node, ast.JoinedStr) for node in ast.walk(ast.parse(stripped)))
    assert run(stripped)["text"] == expected


def test_only_the_library_modules_that_are_imported_are_shipped():
    firmware = ["import neopixel, board", "from adafruit_display_text.bitmap_label import Label"]
    assert sorted(library_sources(firmware, TFT)) == [
        "lib/adafruit_display_text/__init__.py",
        "lib/adafruit_display_text/bitmap_label.py",
        "lib/adafruit_ticks.py",
        "lib/neopixel.py",
    ]


def test_the_fuel_gauge_driver_goes_only_to_the_board_that_has_one():
    firmware = ["def gauge():\n import adafruit_max1704x"]
    assert "lib/adafruit_register/i2c_bits.py" in library_sources(firmware, TFT)
    assert library_sources(firmware, "raspberry_pi_pico") == {}


def test_a_missing_library_is_named():
    with pytest.raises(RondaError, match="adafruit_absent is not installed"):
        library_sources(["import adafruit_absent"], TFT)


def test_a_number_that_no_other_file_names_is_written_in_place():
    firmware = {
        "hw/ring.py": "STEP = 3\nSHARED = 4\nCOUNTER = 0\nCOUNTER += 1\ndef f(): return STEP ** 2",
        "hw/other.py": "from hw import ring\nring.SHARED, ring.COUNTER, ring.f",
        "lib/engine/steps.py": "FOR_ANY_GAME = 5",
    }
    pruned = prune(firmware, {})
    ring = run(pruned["hw/ring.py"])
    assert "STEP" not in ring
    assert (ring["f"](), ring["SHARED"], ring["COUNTER"]) == (9, 4, 1)
    assert run(pruned["lib/engine/steps.py"])["FOR_ANY_GAME"] == 5


def test_library_code_that_nothing_names_is_dropped():
    library = """
        def wrap(): pass
        def helper(): return 7
        class Pixels:
            def _transmit(self): pass
            def show(self): return helper()
            @property
            def spare(self): pass
            @spare.setter
            def spare(self, value): pass
    """
    firmware = {"hw/ring.py": "from pixels import Pixels\nPixels().show()\ndef own(): return 42"}
    pruned = prune(firmware, {"lib/pixels.py": strip(library)})
    names = run(pruned["lib/pixels.py"])
    assert names["Pixels"]().show() == 7
    assert hasattr(names["Pixels"], "_transmit")
    assert "wrap" not in names
    assert not hasattr(names["Pixels"], "spare")
    assert "return 42" in pruned["hw/ring.py"]
