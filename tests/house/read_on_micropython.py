"""Run by MicroPython in the drive's root: reads a deck with only so much heap left, and reports."""

import gc
import json
import sys

sys.path[:] = ["", ".frozen", "lib"]

from house import DeckError, checks, lines, phrases, reader  # noqa: E402, F401
from box.catalog import Catalog  # noqa: E402

path, room = sys.argv[1], int(sys.argv[2])
game_class = Catalog()._game_class
for base in ("party_cards", "senor_del_tres"):
    game_class(base)
gc.collect()
ballast = []
while gc.mem_free() > room:
    ballast = [ballast, bytearray(64)]
    if gc.mem_free() <= room:
        gc.collect()
try:
    deck = reader.read_deck(path, game_class)
except DeckError as fault:
    report = [fault.line, fault.cause, fault.detail]
else:
    report = {}
    for key, rule in deck.rules.items():
        title, sentence = deck.texts(rule[0].word) if rule else ("", "")
        report[key] = [title, len(sentence), [[step.who, step.amount] for step in rule]]
ballast = None
print(json.dumps(report))
