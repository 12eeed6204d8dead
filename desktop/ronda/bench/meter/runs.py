"""What is played on the meter. Each run starts a box of its own, and repeats exactly."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ronda.bench.meter.box import Box, Drive, Readings, RestartError
from ronda.bench.meter.guest import LANGUAGE, SAVED_WITHIN_MS, Guest
from ronda.bench.meter.heap import Heap
from ronda.bench.meter.phones import Phones
from ronda.errors import RondaError

SEATS = 12
QUICK_PRESSES, FRESH_PRESSES, EVENING_PRESSES, LAP_PRESSES, LONG_PRESSES = 80, 100, 50, 12, 150
REQUESTS_A_GAME = 300
PHONE_GAMES = ("liars_dice", "most_likely")
# The menus are the same over any game, so all their entries are tried only over the largest.
THOROUGH_GAMES = ("liars_dice", "example-circle")
WATCH_EVERY = 20


@dataclass
class Run(Readings):
    at_rest: list[Heap] = field(default_factory=list)
    growth: int = 0
    taps: int = 0

    @property
    def fullest_rest(self) -> Heap:
        return max(self.at_rest, key=lambda heap: heap.live)


def settings(game: str) -> dict[str, object]:
    return {"RONDA_LANGUAGE": LANGUAGE, "RONDA_SEATS": SEATS, "RONDA_GAME": game}


def fresh_start(
    drive: Drive, game: str, presses: int = FRESH_PRESSES, visits_menus: bool = False
) -> Run:
    """Start straight into a game, and weigh the heap after every press."""
    run = Run()
    with Box(drive, settings(game), run) as box:
        guest = Guest(box)
        for press in range(presses):
            guest.move()
            run.at_rest.append(box.heap())
            if press % WATCH_EVERY == 0:
                guest.watch_frames(dimmed=press == WATCH_EVERY)
        if visits_menus:
            guest.visit_menus()
    return run


def evening(drive: Drive, games: Sequence[str], presses: int = EVENING_PRESSES) -> Run:
    """Every game in turn, chosen from the menu, and then the menus over each.

    If the box restarts or stops, that is counted, and a new one takes up the next game.
    """
    run, waiting = Run(), list(games)
    while waiting:
        game = waiting.pop(0)
        try:
            with Box(drive, settings(game), run) as box:
                guest = Guest(box)
                while True:
                    guest.play(presses)
                    guest.visit_menus(thoroughly=game in THOROUGH_GAMES)
                    if not waiting:
                        break
                    guest.start_game(waiting[0], len(waiting), reads_intro=True)
                    game = waiting.pop(0)
        except RestartError:
            run.restarts += 1
        except RondaError as error:
            run.tracebacks.append(str(error))
    return run


def laps(drive: Drive, games: Sequence[str], presses: int = LAP_PRESSES) -> Run:
    """Play the same games in the same way twice, and see what the second lap leaves behind."""
    run, live = Run(), []
    with Box(drive, settings(games[0]), run, roomy=True) as box:
        guest = Guest(box)
        for _ in range(2):
            for game in games:
                guest.start_game(game)
                guest.play(presses)
            guest.visit_menus()
            live.append(_live_at_start_of(guest, games[0]))
    run.growth = live[1] - live[0]
    return run


def long_game(drive: Drive, game: str, presses: int = LONG_PRESSES) -> Run:
    """What a game gathers as it goes on, which a new game would free.

    Its data differs from prompt to prompt, so this is by how much the least of the last presses
    exceeds the least of as many before them.
    """
    run, least = Run(), []
    with Box(drive, settings(game), run, roomy=True) as box:
        guest = Guest(box)
        for _ in range(3):
            readings = []
            for _ in range(presses):
                guest.move()
                readings.append(box.heap().data)
            least.append(min(readings))
    run.growth = max(0, least[2] - least[1])
    return run


def with_phones(drive: Drive, requests: int = REQUESTS_A_GAME) -> Run:
    """As `laps`, on a board with a radio. The server stays the same throughout."""
    run, live = Run(), []
    given = settings(PHONE_GAMES[0]) | {"RONDA_PHONES": "true", "RONDA_OPTIONS": "bids=entered"}
    with Box(drive, given, run, roomy=True) as box:
        guest = Guest(box)
        phones = Phones(guest)
        for _ in range(2):
            for following in reversed(PHONE_GAMES):
                phones.poll_all()
                phones.play(requests)
                guest.box.rest()
                guest.start_game(following)
            guest.wait(SAVED_WITHIN_MS)
            phones.poll_all()
            live.append(_live_at_rest(guest))
        guest.visit_menus(thoroughly=True)
    run.growth, run.taps = live[1] - live[0], phones.taps
    return run


def _live_at_start_of(guest: Guest, game: str) -> int:
    guest.start_game(game)
    return _live_at_rest(guest)


def _live_at_rest(guest: Guest) -> int:
    guest.wait(SAVED_WITHIN_MS)
    return guest.box.heap().live
