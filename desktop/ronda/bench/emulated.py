"""The figures that need CircuitPython itself: free heap, response and start-up on an RP2040."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ronda.bench import lists
from ronda.bench.memory import shipped_games
from ronda.bench.meter.guest import EXAMPLES
from ronda.bench.presses import TABLE
from ronda.bench.watch import Samples, Watcher
from ronda.emulator.emulator import Emulator, flashed
from ronda.emulator.mailbox import State
from ronda.flashing.tree import Tree
from ronda.offboard import built_in_games
from ronda.simulator import Simulator

SEED = 1
HEAVIEST = "liars_dice"
LONGEST_OPENING = 40
SAVED_WITHIN_MS = 2000
TURNS = 10  # These are enough to fill the undo history.


def sample(uf2: Path, mpy_cross: Path | None, game: str | None = None) -> Samples:
    """The readings of every run, or of one game's alone."""
    firmware, games = flashed(uf2, mpy_cross), [game] if game else shipped_games()
    jobs: list[Callable[[], Samples]] = []
    if not game:  # The evening takes longest, so it begins first.
        jobs += [partial(spend_evening, uf2, firmware, games), partial(boot_lists, uf2, firmware)]
    jobs += [partial(play_game, uf2, firmware, name) for name in games]
    samples: Samples = defaultdict(list)
    with ProcessPoolExecutor() as pool:
        for future in [pool.submit(job) for job in jobs]:
            for figure, readings in future.result().items():
                samples[figure] += readings
    return samples


def worst(samples: Samples) -> dict[str, tuple[float, str]]:
    """Each figure, with where it was read."""
    figures = {}
    for figure, readings in samples.items():
        value, where = min(readings) if figure.endswith("free_heap") else max(readings)
        figures[figure] = round(value, 1), where
    if moves := samples.get("press_to_screen_ms"):
        value, where = sorted(moves)[len(moves) // 2]
        figures["median_press_to_screen_ms"] = round(value, 1), where
    return figures


def save_past_opening(game: str) -> bytes:
    """Twelve seats take long to throw for who begins, and the simulator gets through it sooner."""
    with Simulator(seed=SEED, settings=TABLE, first_boot={"RONDA_GAME": game}) as simulator:
        for _ in range(LONGEST_OPENING):
            if simulator.line()["prompt"]["kind"] != "show":
                break
            simulator.press("go")
        simulator.wait(SAVED_WITHIN_MS)
        return bytes(simulator.nvm.data)


def play_game(uf2: Path, firmware: Tree, game: str) -> Samples:
    """Start straight into the game, and then play on from a save that is past its opening."""
    player = _boot(uf2, firmware, game)
    player.take_turn()
    player.resume(save_past_opening(game))
    for _ in range(TURNS):
        player.take_turn()
        player.accept_menus()
    if game in built_in_games():
        player.samples["fresh_free_heap"] = list(player.samples["free_heap"])
    player.weigh_rest()
    player.open_table_menu()
    return player.samples


def spend_evening(uf2: Path, firmware: Tree, games: Sequence[str]) -> Samples:
    """Play every game in turn, go on to a showdown, and open each entry of the table menu."""
    player = _boot(uf2, firmware, games[0])
    for game in [*games[1:], HEAVIEST]:
        player.label = f"evening, {game}"
        _start_from_menu(player, game)
        player.take_turn()
        player.accept_menus()
    player.play_until(lambda: State.SHOWDOWN in player.box.state)
    player.back_to_table_menu()
    for entry in player.prompt["choices"]:
        if entry not in ("back", "switch_off"):  # That one ends the evening.
            player.choose(entry)
            player.back_to_table_menu()
    return player.samples


def _start_from_menu(player: Watcher, game: str) -> None:
    if player.prompt["ask"] != "game":
        player.back_to_table_menu()
        player.choose("new_game")
    if game not in player.prompt["choices"]:
        player.choose(EXAMPLES)
    player.choose(game)
    player.accept_menus()


def boot_lists(uf2: Path, firmware: Tree) -> Samples:
    """How much longer a long list of prompts takes to start than a short one."""
    times = []
    for cards in (lists.SHORT, lists.LONG):
        with TemporaryDirectory() as folder:
            name = lists.write_list(Path(folder), cards)
            times.append(_boot(uf2, firmware, name, Path(folder)).samples["deck_boot_ms"][0][0])
    return {"long_list_boot_ms": [(times[1] - times[0], f"{lists.LONG} cards")]}


def _boot(uf2: Path, firmware: Tree, game: str, drive: Path | None = None) -> Watcher:
    player = Watcher(Emulator(uf2, SEED, drive, TABLE, {"RONDA_GAME": game}, firmware), game)
    player.note_start()
    return player
