"""Names as they are typed on the page, judged by the firmware's own reader of settings."""

from collections.abc import Sequence

from ronda.checking.letters import lack, missing_letters
from ronda.offboard import firmware_module


def tidy(typed: str) -> str:
    return " ".join(typed.split())


def fault(typed: str) -> str:
    """Why the box would refuse these names, or "" if it would not."""
    if _read(typed) is not None:
        return ""
    names = firmware_module("box.settings").items(tidy(typed))
    if len(names) > (most := firmware_module("core.table").MOST_SEATS):
        return f"That is {len(names)} names, and the box has {most} seats."
    for seat, name in enumerate(names, start=1):
        if not name:
            return f"Seat {seat} has no name. Put one comma between each two names."
        # After a comma, a name is not taken for the whole setting in quotes.
        if _read("Ana," + name) is None:
            return (
                f"Seat {seat} cannot be called “{name}”. A name has 1 to 12 letters, "
                "and does not begin with a quote or a bracket."
            )
    return "Give up to 12 names of 1 to 12 letters, with commas between them."


def warning(typed: str) -> str:
    """Which of these names the display cannot draw, or "" if it can draw them all."""
    names = [name for name in _read(typed) or () if missing_letters(name)]
    if not names:
        return ""
    return f"The display cannot draw {', '.join(names)}: {lack(missing_letters(' '.join(names)))}."


def _read(typed: str) -> Sequence[str] | None:
    settings = firmware_module("box.settings").read({"RONDA_NAMES": tidy(typed)}.get)
    return None if settings.faults else settings.names
