"""The build that an install was for, on a board where RONDA_BOARD does not say."""

FILE = "hw/build.txt"  # A bundle or `ronda flash --board` writes it. It is not the owner's.


def build() -> str:
    try:
        with open(FILE) as file:
            return file.read().strip()
    except OSError:
        return ""
