"""Run by the meter's MicroPython on a flashed drive: opens decks/friday.txt, and reports."""

import json
import sys

from meter_host import live_bytes

import whole_files
from box.catalog import Catalog
from house.parser import word_for

report = {"most_bytes": 0}
each_line = whole_files.each_line


def loaded(*beginnings):
    return sorted(name for name in sys.modules if name.startswith(beginnings))


class WatchedLines:
    """The lines of a file. The heap is looked at as each is asked for."""

    def __init__(self, file):
        self.lines = each_line(file)

    def __iter__(self):
        return self

    def __next__(self):
        report["most_bytes"] = max(report["most_bytes"], live_bytes())
        report["parser"] = [name.split(".")[-1] for name in loaded("house.parser.")]
        report["beside_parser"] = loaded("games.", "core.steps.")
        return next(self.lines)


whole_files.each_line = WatchedLines
try:
    deck = Catalog().open("friday")
except whole_files.DeckError as fault:
    report["fault"] = [fault.line, fault.cause, fault.detail]
else:
    report["parser_left"], report["rules"] = loaded("house.parser."), {}
    for key, rule in deck.rules.items():
        if word_for(key) in deck.words.split():
            steps, title, sentence = deck.own_parts(rule[0].word) if rule else ("", "", "")
            title = title or steps
            report["rules"][key] = [title, len(sentence), [[step.who, step.units] for step in rule]]
print(json.dumps(report))
