"""Tells a deck from a list of prompts, unless the line `based on: prompts` settles it."""

from micropython import const

from house import MOST_DECK_KB
from house.list_mark import base_in
from lines import is_text, plain
from whole_files import each_line

TYPE_CHECKING = False
if TYPE_CHECKING:
    from io import BufferedReader

_SAMPLE = const(40)  # lines
_LONGEST = const(200)  # bytes. The rest of a line is not kept, to spare the heap.
_IDEAS = const(b"topic categor rule suggest idea joker")


def has_rules(file: "BufferedReader") -> bool:
    """Whether it is for the parser of decks, which also says why a file has nothing to play."""
    lines: list[bytes] = []
    has_text = is_idea = False
    for _, start, line in each_line(file):
        if start > MOST_DECK_KB * 1024:
            break
        if len(lines) == _SAMPLE and b"ased" not in line:
            continue
        line = plain(line).split(b" # ")[0]
        if line[:1] in b"#" or base_in(b"\n" + line):
            continue
        small = line.lower()
        # A card such as "Based on: looks, who is the eldest?" names no game.
        is_short = line.count(b" ") < 5 and b"?" not in line and b"," not in line
        is_base = small.startswith(b"based") and small[5:].lstrip(b" _-").startswith(b"on")
        if is_base and is_short or small.startswith(b"{\\rtf") or b"\0" in line:
            return True
        key = small[: small.find(b":") + 1]
        if key.replace(b" ", b"") == b"name:":
            continue
        has_text = True
        # Both kinds of file have lines such as "Rule: no names", and bullets under "Rules:".
        if line[:1] not in b"-*\xe2":
            is_idea = any(word in key for word in _IDEAS.split())
        if not is_idea and len(lines) < _SAMPLE and is_text(line):
            lines.append(line[: line.rfind(b" ", 0, _LONGEST) + 1] if line[_LONGEST:] else line)
    from house.parser.rule_search import are_rules

    return not has_text or are_rules(lines)
