"""What a long list of prompts costs, beside a short one."""

from pathlib import Path

from ronda.bench.meter.box import Box, Drive, Readings
from ronda.bench.meter.guest import GO, Guest
from ronda.bench.meter.runs import settings

SHORT, LONG = 20, 2000
DRAWS = SHORT - 1


def write_list(drive: Path, cards: int) -> str:
    """Its name as a game. Whatever their number, the names and the cards are of one length."""
    name = f"list{cards:04}"
    lines = [
        f"{n:04}. Tell {{left}} what happened on day {n:04} of the trip." for n in range(cards)
    ]
    (drive / "decks").mkdir(exist_ok=True)
    (drive / "decks" / f"{name}.txt").write_text("\n".join(["based on: prompts", *lines]), "utf-8")
    return name


def on_meter(drive: Drive) -> dict[str, int]:
    """What the long list takes more than the short one: heap, and bytes read from the drive.

    A start straight into the game reads no more. One through the options looks for headings.
    """
    costs = [_cost(drive, cards) for cards in (SHORT, LONG)]
    names = ("long_list_heap", "long_list_start_bytes", "long_list_options_bytes")
    return {name: long - short for name, short, long in zip(names, *costs, strict=True)}


def _cost(drive: Drive, cards: int) -> tuple[int, int, int]:
    name = write_list(drive.folder, cards)
    with Box(drive, settings(name), Readings(), roomy=True) as box:
        (drive.folder / "decks" / f"{name}.txt").unlink()  # The box has its own copy by now.
        read, guest, most = box.readings.deck_bytes, Guest(box), 0
        for _ in range(DRAWS):
            guest.press(GO)
            most = max(most, box.heap().live)
        before = box.readings.deck_bytes
        guest.start_game(name)
    return most, read, box.readings.deck_bytes - before
