"""`random`: a 32-bit seed, and no `shuffle`, `sample`, `choices` or `Random`."""

import random
from typing import Any

from ronda.simulator.machine import Machine

FUNCTIONS = ("choice", "getrandbits", "randint", "random", "randrange", "seed", "uniform")


def attributes(machine: Machine) -> dict[str, Any]:
    generator = random.Random(machine.entropy(4))
    return {name: getattr(generator, name) for name in FUNCTIONS}
