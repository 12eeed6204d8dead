"""Run by MicroPython in the drive's root: reads a deck with only so much heap left, and reports."""

import gc
import json
import sys

sys.path[:] = ["", ".frozen", "lib"]

from box.catalog import Catalog  # noqa: E402
from core import unpacking  # noqa: E402
from house import DeckError, checks, parse, reader  # noqa: E402, F401

path, room = sys.argv[1], int(sys.argv[2])
game_class = Catalog()._base
for base in ("party_cards", "senor_del_tres"):
    game_class(base)

# Fill the heap around one block, and then free that block.
reserve, ballast = bytearray(room), None
try:
    while True:
        ballast = (ballast,)
except MemoryError:
    reserve = None
gc.collect()
try:
    deck = reader.read_deck("friday", path, game_class)
except DeckError as fault:
    report = [fault.line, fault.cause, fault.detail]
else:
    report = {}
    sys.modules["core.unpacking"] = unpacking  # The room is for data, and not for the compiler.
    for key in deck.packed:
        gc.collect()
        rule = deck.get(key)
        title, sentence = deck.own_texts(rule[0].word) if rule else ("", "")
        report[key] = [title, len(sentence), [[step.who, step.units] for step in rule]]
ballast = None
print(json.dumps(report))
