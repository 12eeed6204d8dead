"""What is amiss in lists of prompts. The box reads only the cards that it draws; this reads all."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from typing import Any, NamedTuple

from ronda.checking import Note
from ronda.checking.placeholders import lookalikes
from ronda.checking.settings import shown
from ronda.firmware import firmware_root

MOST_LINES_NAMED = 10
LONGEST_QUOTE = 60
LEFT_OUT = "is left out: "
SETTING = re.compile(r"(?i:based[ _-]?on|order) ?: ?[\w -]{1,20}|name: .*")


class Finding(NamedTuple):
    """Those with the same cause make one message, which begins with the first one's sentence."""

    line: int
    cause: str
    sentence: str
    quote: str = ""
    is_fault: bool = True


class ListCheck:
    """Checks one list after another, and remembers their cards to find any that two have."""

    def __init__(self, load: Callable[[str], Any], say: Callable[..., str]) -> None:
        self._load, self._say = load, say
        self._files = load("whole_files")
        self._seen: dict[str, tuple[str, int]] = {}  # For a card's letters, its file and its line.

    def messages(self, name: str, path: str) -> Iterator[str]:
        """One message for each cause, in the order of the file."""
        base = self._load("house.parser.kind").list_base(path)
        try:
            deck = self._load("box.decks").open_list(name, path, base)
        except self._files.DeckError as fault:
            yield shown(fault.worded(self._say))
            return
        causes: dict[tuple[str, bool], list[Finding]] = {}
        for finding in self._findings(deck):
            causes.setdefault((finding.cause, finding.is_fault), []).append(finding)
        for first, *rest in causes.values():
            message = shown(f"{path}, line {first.line}: {first.sentence}{_others(first, rest)}")
            yield message if first.is_fault else Note(message)

    def _lines(self, path: str) -> Iterator[tuple[int, int, bytes]]:
        with self._files.__builtins__["open"](path, "rb") as file:
            yield from self._files.each_line(file)

    def _findings(self, deck: Any) -> Iterator[Finding]:
        card_in, name_in = self._load("house.pasted").card_in, self._load("house.folder").name_in
        for number, start, line in self._lines(deck.path):
            is_dealt = start >= deck.first or start in deck.above
            if is_dealt and card_in(line, deck.is_numbered, deck.is_bulleted)[0]:
                yield from self._of_card(deck, number, start)
            elif name_in(line) != deck.title:
                yield from self._left_out(deck, number, line)

    def _left_out(self, deck: Any, number: int, line: bytes) -> Iterator[Finding]:
        """Blank lines, rules and plain comments are left out too, as anyone would expect."""
        pasted, marks = self._load("house.pasted"), self._load("house.list_mark")
        typed = self._load("lines").plain(line).decode(errors="replace")
        base = marks.base_in(b"\n" + line)
        if base or marks.is_rising(b"\n" + line):
            if base != deck.base if base else not deck.is_rising:
                yield _about(number, typed, "has no effect here. Keep one such line, at the top.")
            return
        if typed.startswith("#") and not pasted.said(line):
            if not re.search(r"^# ?\d+\W* \w|\?$", typed):
                return
            why = 'a "#" and a space begin a heading. To have it dealt, take them away.'
        elif pasted.heading_in(line, deck.is_bulleted):
            why = "it is a heading, as it ends in a colon and has no bullet or number."
        elif pasted.card_in(line, deck.is_numbered)[0]:
            why = 'it is the list\'s title. To have it dealt, put "- " before it.'
        elif typed.strip("-=_*~.,+>•–— "):
            why = "it has no words for the display to show."
        else:
            return
        yield _about(number, typed, LEFT_OUT + why, is_fault=False)

    def _of_card(self, deck: Any, number: int, start: int) -> Iterator[Finding]:
        text, steps = deck.parts(start)
        found = list(lookalikes(f"{text} | {steps}"))
        for typed, advice, is_certain in found:
            yield _about(number, typed, advice, is_certain)
        fault = self._load("house.parser.card_steps").fault_in(deck, start)
        if fault and not any(each.is_certain and each.typed in steps for each in found):
            sentence = self._say("deck." + fault.cause, detail=fault.detail)
            yield Finding(number, sentence, sentence)
        if SETTING.fullmatch(text):
            advice = (
                'is dealt as a card. Above the cards, a list can have "name:", "order: rising", and'
                ' "based on:" with prompts, never_have_i_ever or most_likely.'
            )
            yield _about(number, text, advice, is_fault=False)
        elif start in deck.above and len(text.split()) <= 3:
            advice = 'is dealt as a card. If it is a title, put "# " before it.'
            yield _about(number, text, advice, is_fault=False)
        if text:
            yield from self._repeats(deck.path, number, text)

    def _repeats(self, path: str, number: int, text: str) -> Iterator[Finding]:
        letters = _letters(text)
        other, line = self._seen.get(letters) or _built_in_cards().get(letters) or ("", 0)
        if other == path:
            sentence = f'"{text}" is on line {line} too, so it comes twice.'
            yield Finding(number, other, sentence, text)
            return
        self._seen[letters] = path, number
        if other:
            sentence = f'"{text}" is in {other} too, on line {line}.'
            yield Finding(number, other, sentence, text, is_fault=other.startswith("decks/"))


@cache
def _built_in_cards() -> dict[str, tuple[str, int]]:
    root = firmware_root()
    return {
        _letters(line.partition("|")[0]): (path.relative_to(root).as_posix(), number)
        for path in sorted(root.glob("prompts/*/*.txt"), reverse=True)
        for number, line in enumerate(path.read_text("utf-8").splitlines(), 1)
        if not line.startswith("#")
    }


def _letters(text: str) -> str:
    """Another case, stop or kind of apostrophe does not make another card."""
    return " ".join(re.findall(r"[\w{}%+]+", text.casefold())) or text


def _about(number: int, typed: str, remark: str, is_fault: bool = True) -> Finding:
    return Finding(number, remark, f"{_quoted(typed)} {remark}", typed, is_fault)


def _quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_QUOTE else f'"{text[: LONGEST_QUOTE - 3]}..."'


def _others(first: Finding, rest: list[Finding]) -> str:
    """Names the other lines with the same cause. Of lines that are left out, it names every one."""
    quotes, places = {first.quote}, {}
    for each in rest:
        if each.quote not in quotes:
            places[f"{each.line} ({_quoted(each.quote)})"] = each.line
        elif each.line != first.line and each.line not in places.values():
            places[str(each.line)] = each.line
        quotes.add(each.quote)
    if not places:
        return ""
    named = list(places)[: None if first.cause.startswith(LEFT_OUT) else MOST_LINES_NAMED]
    more = f" and {len(places) - len(named)} more" if len(named) < len(places) else ""
    return f" The same goes for line{'s' * (len(places) > 1)} {', '.join(named)}{more}."
