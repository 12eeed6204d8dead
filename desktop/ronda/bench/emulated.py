"""The figures that need CircuitPython itself: free heap, response and start-up on an RP2040."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from ronda.bench import lists
from ronda.bench.memory import shipped_games
from ronda.bench.presses import TABLE
from ronda.bench.watch import Samples, Watcher
from ronda.emulator.emulator import Emulator, flashed
from ronda.emulator.mailbox import State
from ronda.errors import RondaError
from ronda.flashing.tree import Tree
from ronda.simulator import Simulator

SEED = 1
HEAVIEST = "liars_dice"
LONGEST_OPENING = 40
SAVED_WITHIN_MS = 2000
TIMED_TURNS = 8
# These come after the timed ones, which have filled the undo history.
WEIGHED_TURNS = 3


def sample(uf2: Path, mpy_cross: Path | None, games: Sequence[str] | None) -> Samples:
    """With `games`, only those are played, and no evening of menus."""
    names = games or shipped_games()
    default = flashed(uf2, mpy_cross)
    jobs: list[Callable[[], Samples]] = []
    if not games:
        for weighs in (False, True):
            jobs.append(partial(run, partial(spend_evening, names, weighs), uf2, default, None))
        jobs.append(partial(boot_lists, uf2, default))
    jobs += [partial(run, play_game, uf2, default, name) for name in names]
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
        if "runs_" in figure:
            runs = [label for count, label in readings if count]
            value, where = len(runs), ", ".join(runs) or "none"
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


def run(play: Callable[[Watcher], None], uf2: Path, firmware: Tree, game: str | None) -> Samples:
    """A run that the heap brings to a stop is counted, and its readings until then are kept."""
    samples: Samples = defaultdict(list)
    label, player, stopped = game or "evening", None, False
    try:
        player = _boot(uf2, firmware, game, samples=samples)
        play(player)
    except RondaError as error:
        if "MemoryError" not in str(error) + (player.box.serial if player else ""):
            raise
        stopped = True
    ran_out = stopped or player is not None and player.ran_out
    samples["runs_out_of_memory"].append((ran_out, label))
    samples["runs_stopped"].append((stopped, label))
    return samples


def play_game(player: Watcher) -> None:
    player.take_turn()
    player.resume(save_past_opening(player.label))
    player.note_start()
    for _ in range(TIMED_TURNS):
        player.take_turn()
    player.collecting = True
    for _ in range(WEIGHED_TURNS):
        player.take_turn()
        player.accept_menus()
    player.weigh_rest()
    player.open_table_menu()


def spend_evening(games: Sequence[str], weighs: bool, player: Watcher) -> None:
    """Every game in turn, a showdown, and every page of the table menu."""
    player.collecting = weighs
    for game in [*games, HEAVIEST]:
        player.label = f"evening, {game}"
        player.insist(partial(_start_from_menu, player, game))
        player.take_turn()
        player.accept_menus()
    player.play_until(lambda: State.SHOWDOWN in player.box.state)
    player.insist(player.back_to_table_menu)
    for entry in player.prompt["choices"]:
        if entry != "back":
            player.insist(partial(_visit, player, entry))


def _start_from_menu(player: Watcher, game: str) -> None:
    if player.prompt["ask"] != "game":
        player.back_to_table_menu()
        player.choose("new_game")
    player.choose(game)
    player.accept_menus()


def _visit(player: Watcher, entry: str) -> None:
    player.back_to_table_menu()
    player.choose(entry)
    player.back_to_table_menu()


def boot_lists(uf2: Path, firmware: Tree) -> Samples:
    """How much longer a long list of prompts takes to start than a short one."""
    times = []
    for cards in (lists.SHORT, lists.LONG):
        with TemporaryDirectory() as folder:
            name = lists.write_list(Path(folder), cards)
            times.append(_boot(uf2, firmware, name, Path(folder)).samples["deck_boot_ms"][0][0])
    return {"long_list_boot_ms": [(times[1] - times[0], f"{lists.LONG} cards")]}


def _boot(
    uf2: Path,
    firmware: Tree,
    game: str | None,
    drive: Path | None = None,
    samples: Samples | None = None,
) -> Watcher:
    first_boot = {"RONDA_GAME": game} if game else {}
    box = Emulator(uf2, SEED, drive, TABLE, first_boot, firmware)
    player = Watcher(box, game or "evening", defaultdict(list) if samples is None else samples)
    player.note_start()
    return player
