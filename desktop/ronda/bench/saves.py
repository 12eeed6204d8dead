"""How long a cut could wipe the evening, and how long each store lasts, from simulated play."""

from typing import Any, NamedTuple

from ronda.bench.battery import GAMES, MINUTE_MS, PLAYING, THINKING_MS
from ronda.bench.meter.guest import SAVED_WITHIN_MS
from ronda.bench.presses import TABLE
from ronda.simulator import Simulator

# Each store, with a board that saves in it.
STORES = {"rp2040 nvm": "rp2040_oled", "esp32s3 nvm": "esp32s3_tft", "eeprom": "esp32s3_prop"}
FLASH_CYCLES, EEPROM_CYCLES = 100_000, 1_000_000  # These are the makers' ratings.
PRESSES = 60  # of each game
PRESSES_AN_EVENING = PLAYING * MINUTE_MS / THINKING_MS


class Cost(NamedTuple):
    """Of one press, on average."""

    nvm_writes: float
    risk_ms: float  # For this long there is no whole save.
    wear: float  # The share of the store's rated life.


def figures(presses: int = PRESSES) -> dict[str, Any]:
    costs = {store: cost(board, presses) for store, board in STORES.items()}
    return {
        "writes_per_press": round(max(each.nvm_writes for each in costs.values()), 2),
        "percent_at_risk": {
            store: round(100 * each.risk_ms / THINKING_MS, 2) for store, each in costs.items()
        },
        "store_evenings": {
            store: round(1 / (each.wear * PRESSES_AN_EVENING)) for store, each in costs.items()
        },
    }


def cost(board: str, presses: int) -> Cost:
    writes = erases = page_writes = 0
    for game in GAMES:
        with Simulator(board, seed=1, settings=TABLE | {"RONDA_GAME": game}) as box:
            box.wait(SAVED_WITHIN_MS)
            before = box.nvm.writes, box.nvm.erases, box.eeprom.writes
            for _ in range(presses):
                box.press("right" if box.line()["prompt"]["kind"] == "peek" else "go")
                box.wait(SAVED_WITHIN_MS)
            writes += box.nvm.writes - before[0]
            erases += box.nvm.erases - before[1]
            page_writes += box.eeprom.writes - before[2]
    # The entries go round all pages but the label's.
    wear = max(erases / FLASH_CYCLES, page_writes / (len(box.eeprom.wear) - 1) / EEPROM_CYCLES)
    count = presses * len(GAMES)
    return Cost(writes / count, erases * box.nvm.ERASE_MS / count, wear / count)
