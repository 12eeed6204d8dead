"""The build that an install was for, on a board where RONDA_BOARD does not say."""

FILE = "hw/build.txt"  # A bundle writes it, and so does `ronda flash --board`.


def read() -> str:
    try:
        with open(FILE) as file:
            return file.read().strip()
    except OSError:
        return ""
