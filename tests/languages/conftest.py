"""The tour and the chosen screens are shared with tools/make_pictures.py."""

import gc
import sys
from functools import cache
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))


@pytest.fixture(scope="session")
def tour_in():
    """The notes of the tour in a language. Each is taken once."""
    from pictures.tour import take_tour

    @cache
    def notes(language):
        taken = take_tour(language)
        # Python's collector would otherwise walk these notes again and again.
        gc.collect()
        gc.freeze()
        return taken

    return notes
