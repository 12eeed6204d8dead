"""Lists the languages on the drive. The settings need this before anything else is loaded."""

import os

FOLDER = "languages"
FALLBACK = "en"


def languages() -> "list[str]":
    """English, and then the others by their codes."""
    codes = [FALLBACK]
    for name in sorted([name.lower() for name in os.listdir(FOLDER)]):
        code = name[:-4]
        if code.endswith(".txt"):  # Windows hides the ending, so people type another.
            code = code[:-4]
        if name.endswith(".txt") and name[0] not in ".~" and code not in codes:
            codes.append(code)
    return codes
