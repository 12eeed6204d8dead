"""Programs that some tests need. A missing one skips the test, but fails it in CI."""

import os
import shutil

import pytest

from ronda.bench.meter import node
from ronda.errors import RondaError


def find(names, advice):
    paths = list(filter(None, map(shutil.which, names)))
    if not paths:
        _do_without(f"{names[0]} is not on PATH: {advice}")
    return paths[0]


def meter():
    try:
        node.find_node()
    except RondaError as error:
        _do_without(str(error))


def _do_without(reason):
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def micropython():
    return find(["micropython"], "install conda-forge's micropython package")


def chromium():
    names = ["chromium", "chromium-browser", "google-chrome"]
    return find(names, "install your system's chromium package")
