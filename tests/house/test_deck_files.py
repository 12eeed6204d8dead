"""Files as people save them, files at the limits, and any bytes at all."""

import unicodedata

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.people import EVERYONE, LEFT, OTHERS
from core.steps.contests import Duel, Race
from core.steps.drinks import Drink
from core.steps.gifts import HandOut
from support.house_rules import FRIDAY, RANKS, ROOT, example_decks, fault, meaning, read, spelt_out
from whole_files import DeckError

EXAMPLES = [path.read_text(encoding="utf-8") for path in example_decks()]
seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)

SAVED_AS = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "bom": lambda text: "\ufeff" + text,
    "no last line ending": str.rstrip,
    "blank lines": lambda text: text.replace("\n", "\n \t\n\n"),
    "tabs": lambda text: text.replace(" ", " \t ").replace("\n", "\t\n  "),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "comments": lambda text: text.replace("\n", " # a | b: c\n"),
    "tight": lambda text: text.replace(" | ", "|").replace(": e", ":e"),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_the_way_a_file_is_saved_makes_no_difference(way):
    assert len(EXAMPLES) == 5
    for text in (FRIDAY, *EXAMPLES):
        assert meaning(SAVED_AS[way](text)) == meaning(text)


@pytest.mark.parametrize("text", EXAMPLES)
def test_capitals_make_no_difference_to_the_rules(text):
    assert meaning(text.upper())[1:3] == meaning(text)[1:3]


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("padding", range(250, 258))
def test_a_line_ending_between_two_blocks_counts_once(ending, padding):
    assert fault(ending.join(["#" * padding, "", "K: dance"])) == (3, "word", "dance")


@pytest.mark.parametrize(
    ("encoding", "line"), [("utf-16", 1), ("utf-16-le", 1), ("utf-16-be", 1), ("cp1252", 4)]
)
def test_other_encodings_are_refused_with_the_line(encoding, line):
    assert fault((FRIDAY + "K: drink | Skål\n").encode(encoding)) == (line, "encoding", "")


def test_a_comment_must_be_utf_8_too():
    assert fault(("# " + "x" * 5000 + " Skål\n" + FRIDAY).encode("cp1252")) == (1, "encoding", "")


@pytest.mark.parametrize("form", ["NFC", "NFD"])
def test_texts_stay_as_they_were_typed(form):
    title, sentence = unicodedata.normalize(form, "Cảm ơn {0}"), "We are #1: 100% | \\n <b>"
    assert read(f"K: drink | {title} | {sentence}").shown == {"@K": (title, sentence)}


def test_a_rule_with_no_title_goes_by_its_steps():
    assert read("K: becomes  buddy #new").shown == {"@K": ("becomes buddy", "")}


def test_a_file_may_have_16_kb_and_no_more():
    full = (FRIDAY + "#").ljust(16 * 1024, "x")
    assert fault(full) is None
    assert fault(full + "x") == (0, "too_big", "16")


def test_a_line_may_have_2000_bytes_and_no_more():
    longest = "K: drink | Title | ".ljust(2000, "x")
    assert read(longest + "\r\n").shown["@K"] == ("Title", "x" * 1981)
    for line in (longest + "x", longest * 5, " " * 3000 + "K: drink"):
        assert fault(FRIDAY + line) == (4, "too_long", "2000")


@seeded
@given(st.sampled_from("xñả🍺"), st.integers(0, 3900), st.sampled_from(["\n", "\r\n", "\r"]))
def test_a_comment_may_be_of_any_length(letter, length, ending):
    comment = " #" + letter * length + ending
    assert meaning(comment + FRIDAY) == meaning(FRIDAY)
    assert fault(comment + "K: dance") == (2, "word", "dance")


def test_any_edit_is_another_edition():
    editions = [read(FRIDAY + more).mark for more in ("", "", "#", "K: race")]
    assert editions[0] == editions[1]
    assert len(set(editions)) == 3
    assert max(editions) < 2**30


PHRASES = {
    "everyone drinks": (Drink, EVERYONE),
    "left drinks": (Drink, LEFT),
    "hand out": (HandOut, OTHERS),
    "race": (Race, EVERYONE),
    "duel": (Duel, OTHERS),
}
words = st.text(st.characters(categories=["L", "N"]), min_size=1, max_size=8)
texts = st.lists(words, min_size=1, max_size=4).map(" ".join)
deeds = st.lists(
    st.tuples(st.sampled_from(list(PHRASES)), st.integers(1, 12)), min_size=1, max_size=6
)


@seeded
@given(
    st.dictionaries(st.sampled_from(RANKS), st.tuples(deeds, texts, texts), min_size=1, max_size=5),
    st.sampled_from(list(SAVED_AS)),
    st.sampled_from([str.lower, str.upper, str.title]),
)
def test_what_is_written_is_what_is_read(table, way, case):
    content = "based on: cards\n"
    for rank, (rule, title, sentence) in table.items():
        wording = ", ".join(f"{phrase} {amount}" for phrase, amount in rule)
        content += case(f"{rank}: {wording}") + f" | {title} | {sentence}\n"
    deck = read(SAVED_AS[way](content))
    assert deck.shown == {f"@{rank}": tuple(rest) for rank, (_, *rest) in table.items()}
    assert {rank: spelt_out(rule) for rank, rule in deck.own.items()} == {
        rank: spelt_out(PHRASES[what][0](f"@{rank}", PHRASES[what][1], n) for what, n in rule)
        for rank, (rule, _, _) in table.items()
    }


TOKENS = """left everyone else lords drinks hand out race loser becomes buddy keep shield cup face
    nothing and then the , | # : . 0 2 13 ² three man \u00a0 \t é""".split(" ")
KEYS = [*RANKS, "11", "doubles", "any 3", "1+2", "name", "based on", ""]
lines = st.builds(
    "{}: {}".format,
    st.sampled_from(KEYS),
    st.lists(st.sampled_from(TOKENS), max_size=5).map(" ".join),
)
bases = st.sampled_from(["", "based on: kings\n", "based on: three_man\n", "based on: dice\n"])
near_misses = st.builds(
    lambda base, rest: base + "\n".join(rest), bases, st.lists(lines, max_size=2)
)


@settings(seeded, max_examples=400)
@given(near_misses.map(str.encode) | st.text().map(str.encode) | st.binary())
def test_any_file_gives_a_deck_or_a_worded_fault(content):
    try:
        deck = read(content)
    except DeckError as error:
        assert 0 <= error.line <= len(content.splitlines())
        assert f"\ndeck.{error.cause} = " in (ROOT / "languages/en.txt").read_text(encoding="utf-8")
    else:
        for rule in deck.own.values():
            assert len(rule) <= 6
            assert all(len(step.word) <= 4 and " " not in step.word for step in rule)
