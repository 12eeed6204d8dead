"""Run by MicroPython in the drive's root: reads a deck with only so much heap left, and reports."""

import gc
import json
import sys

sys.path[:] = ["", ".frozen", "lib"]

from box.catalog import Catalog  # noqa: E402
from core.steps import cards, contests, gifts, guesses, ideas, roles, titles, turns  # noqa: E402, F401
from games._families import suits  # noqa: E402, F401
from house.parser import deck_file, guess_phrases, role_phrases, turn_phrases  # noqa: E402, F401
from house.parser.keys import word_for  # noqa: E402
from lines import DeckError  # noqa: E402

path, room = sys.argv[1], int(sys.argv[2])
game_class = Catalog().base
for base in ("party_cards", "senor_del_tres"):
    game_class(base)

# All the code is loaded by now, so the room is for data and not for the compiler.
# Fill the heap around one block, and then free that block.
reserve, ballast = bytearray(room), None
try:
    while True:
        ballast = (ballast,)
except MemoryError:
    reserve = None
gc.collect()
try:
    deck = deck_file.read_deck("friday", path, game_class)
except DeckError as fault:
    report = [fault.line, fault.cause, fault.detail]
else:
    report = {}
    for key, rule in deck.rules.items():
        if word_for(key) not in deck.rule_words.split():
            continue
        gc.collect()
        title, sentence = deck.own_texts(rule[0].word) if rule else ("", "")
        report[key] = [title, len(sentence), [[step.who, step.units] for step in rule]]
ballast = None
print(json.dumps(report))
