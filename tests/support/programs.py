"""Programs that some tests need. A missing one skips the test, but fails it in CI."""

import os
import shutil

import pytest


def find(names, advice):
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not on PATH: {advice}"
    if os.environ.get("CI") == "true":
        pytest.fail(reason, pytrace=False)
    pytest.skip(reason)


def micropython():
    return find(["micropython"], "install conda-forge's micropython package")


def chromium():
    names = ["chromium", "chromium-browser", "google-chrome"]
    return find(names, "install your system's chromium package")
