"""The tour and the chosen screens are shared with tools/make_pictures.py."""

import gc
import sys
from pathlib import Path

import pytest

sys.path.append(str(Path(__file__).resolve().parents[2] / "tools"))

from pictures.tour import languages, take_tour


@pytest.fixture(scope="session", params=languages())
def language(request):
    """Its scope keeps one language's tests together, so that few workers need the same tour."""
    return request.param


@pytest.fixture(scope="session")
def notes(language):
    """What the tour came across."""
    taken = take_tour(language)
    # Python's collector would otherwise walk these notes again and again.
    gc.collect()
    gc.freeze()
    return taken
