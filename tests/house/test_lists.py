"""Lists of prompts as people paste them: what is a card, and how the box plays them."""

from itertools import count
from random import Random

import pytest

from box.decks import open_list
from house.folder import title
from house.parser.kind import list_base
from house.pasted import card_in
from ronda.checking import Note
from ronda.checking.decks import deck_faults
from ronda.testing import Party
from support.house_rules import notices, start, write
from whole_files import DeckError

BASE = "based on: prompts\n"
CARDS = ["Who snores?", "Tell a joke.", "Sing one line!", "Who is never late?", "Name a fear."]


def deck_of(folder, content):
    path = str(write(folder, content))
    assert list_base(path)
    return open_list("friday", path, list_base(path))


def draw(party):
    party.go()
    while party.view.prompt.card is None and party.prompt.word != "again":
        party.go()
    return text_of(party)


def text_of(party):
    prompt = party.view.prompt
    if prompt.card is None:
        return None
    return party.engine.edition.parts(prompt.card)[0]


def cards_of(folder, content):
    """All that a game deals before it asks whether to shuffle."""
    party = Party(deck_of(folder, content))
    return list(iter(lambda: draw(party), None))


def marked(mark, cards=CARDS):
    return "".join(mark.format(n=n, card=card) + "\n" for n, card in enumerate(cards, 1))


PLAIN = marked("{card}")
MARKS = [
    *("{n}. {card}", "{n}) {card}", "({n}) {card}", "{n}.{card}", "{n}: {card}", "{n} - {card}"),
    *("{n} {card}", "{n}\t{card}", "#{n} {card}", "#{n}. {card}", "{n}.\xa0{card}", "{n}.- {card}"),
    *("- {card}", "-{card}", "* {card}", "+ {card}", "> {card}", "• {card}", "◦\t{card}"),
    *("– {card}", "\uf0b7\t{card}", "- [ ] {card}", "[x] {card}", "☐ {card}", "✅ {card} 🎉"),
    *('"{card}"', "“{card}”", "« {card} »", "'{card}',", '{n}. "{card}"', '"{n}. {card}"'),
    *("{n}. **{card}**", "{n}\ufe0f\u20e3 {card}", "  {card}  ", "{card}\n", "{card}\n---"),
]
FILES = {
    **{mark: BASE + marked(mark) for mark in MARKS},
    "byte-order mark": "\ufeff" + BASE + PLAIN,
    "CRLF": (BASE + PLAIN).replace("\n", "\r\n"),
    "CR": (BASE + PLAIN).replace("\n", "\r"),
    "no last line end": BASE + PLAIN.strip(),
    "no-break spaces": (BASE + PLAIN).replace(" ", "\xa0"),
    "based on, last": PLAIN + "\nBased On : Prompts",
    "based on, in the middle": marked("{card}", CARDS[:2]) + BASE + marked("{card}", CARDS[2:]),
    "based on, after long comments": "# A note to self.\n" * 90 + BASE + PLAIN + "#\n" * 400,
    "a name": "name: Friday\n" + BASE + PLAIN,
    "headings": BASE + "# Party\n" + marked("## Part {n}\n{card}"),
    "a title over numbers": BASE + "50 best questions!\n" + marked("{n}. {card}"),
    "a title over bare numbers": BASE + "Party time\n" + marked("{n} {card}"),
    "two titles over bullets": "Party time\nBy the host\n" + BASE + marked("- {card}"),
    "no based on": PLAIN,
    "no based on, numbers": marked("{n}: {card}"),
    "order: rising": BASE + "Order: Rising\n" + PLAIN,
    "headings among bullets": BASE + marked("**Round {n}:**\n- {card}"),
    "a title with a colon": BASE + "For Friday:\n" + PLAIN,
    "a title, underlined": BASE + "Friday\n======\n" + PLAIN,
}


@pytest.mark.parametrize("form", FILES)
def test_a_list_as_people_paste_it_has_the_cards_of_a_clean_one(tmp_path, form):
    assert sorted(cards_of(tmp_path, FILES[form])) == sorted(CARDS)
    assert all(isinstance(message, Note) for message in deck_faults(tmp_path))


@pytest.mark.parametrize(
    ("first", "rest"),
    [
        ("Swap shirts with your neighbour", PLAIN),
        ("Charades", "\n" + PLAIN),
        ("Who lost their bullet?", marked("- {card}")),
        ("Lose your number", "".join(f"{n}. {card}\n" for n, card in enumerate(CARDS, 2))),
        ("Talk like a pirate until it is your turn again", marked('"{card}",')),
        ("Be first", "Finish this:\n" + PLAIN),
    ],
)
def test_a_first_line_that_could_be_a_card_is_dealt(tmp_path, first, rest):
    dealt = cards_of(tmp_path, f"{BASE}{first}\n{rest}")
    assert {first, *CARDS} <= set(dealt) and len(dealt) == len(rest.strip().splitlines()) + 1


@pytest.mark.parametrize(
    ("content", "released"),
    [
        (BASE + "Swap shirts with your neighbour\n" + PLAIN, (835681645, 50, 8, 9)),
        (BASE + marked("Round {n}:\n- {card}"), (933600422, 27, 5, 24)),
    ],
    ids=["first card", "headings"],
)
def test_a_list_has_the_mark_and_the_slots_that_released_saves_rely_on(tmp_path, content, released):
    deck = deck_of(tmp_path, content)
    assert (deck.mark, deck.first, deck.width, deck.slots) == released


@pytest.mark.parametrize(
    "card",
    [
        "Truth: what is in your pocket?",
        "Name: three fruits.",
        "7: everyone claps.",
        "3 words about {you}, {} and {{.",
        "100% true, or 50 % so?",
        "10:30 is too early.",
        "1.5 litres is how many cups?",
        "-5 degrees, or 35?",
        "#1 fan of what?",
        "#throwback to when?",
        "We are # 1.",
        '"Yes" or "no"',
        "Based on: looks, who is the eldest?",
        "Ai đã từng ngủ quên?",
    ],
)
def test_a_card_stays_as_it_was_typed(tmp_path, card):
    assert sorted(cards_of(tmp_path, BASE + PLAIN + card)) == sorted([*CARDS, card])


def test_only_the_lists_own_number_is_taken_off(tmp_path):
    cards = ["3 words for today.", "2 truths and a lie.", "1999 or 2009?"]
    assert sorted(cards_of(tmp_path, BASE + marked("{n}. {card}", cards))) == sorted(cards)
    cards = ["1 word for today.", "2 truths and a lie.", "3 wishes?"]
    assert sorted(cards_of(tmp_path, BASE + marked("{card}", cards))) == cards


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_none_comes_twice_through_undo_and_saves_whatever_the_lines_lengths(tmp_path, ending):
    cards = [f"{'La ' * (60 if n < 9 else n % 7 * n % 23)}c{n}." for n in range(80)]
    party, seen = (
        Party(deck_of(tmp_path, (BASE + marked("{card}", cards)).replace("\n", ending))),
        [],
    )
    while text := draw(party):
        seen.append(text)
        if len(seen) % 7 == 0:
            party.undo()
            assert draw(party) == text
            party.resume(party.save())
            assert text_of(party) == text
    assert sorted(seen) == sorted(cards) and seen[:10] != cards[:10]
    party.choose("reshuffle")
    again = list(iter(lambda: draw(party), None))
    assert sorted(again) == sorted(cards) and again != seen


def test_cards_are_found_among_any_number_of_comments(tmp_path):
    content = BASE + PLAIN + "# This line is no card.\n" * 2000 + "Last?"
    assert sorted(cards_of(tmp_path, content)) == sorted([*CARDS, "Last?"])


def test_a_list_of_one_card_plays(tmp_path):
    assert cards_of(tmp_path, BASE + "Hi") == ["Hi"]


def test_a_card_takes_one_press(tmp_path):
    party = Party(deck_of(tmp_path, BASE + PLAIN), first=3)
    assert [party.go().seat for _ in CARDS] == [3, 4, 1, 2, 3]


def test_a_card_can_end_in_steps(tmp_path):
    party = Party(deck_of(tmp_path, BASE + '1. "Time: now" | {left} drinks 2, you drink'), first=2)
    assert (draw(party), party.tally) == ("Time: now", {})
    party.go()
    assert party.drinks == [{3: 2}, {2: 1}]


def test_steps_can_name_the_cards_someone_and_the_next_player(tmp_path):
    card = "Toast {someone}. | {someone} drinks 2, the next player drinks 1"
    party = Party(deck_of(tmp_path, BASE + card), first=2)
    draw(party)
    [someone] = party.prompt.lit
    party.go()
    assert party.drinks == [{someone: 2}, {3: 1}]


def test_the_parser_is_not_loaded_for_cards_without_steps(tmp_path):
    write(tmp_path, BASE + PLAIN)
    imported = set()
    with start(tmp_path) as box:
        for _ in CARDS:
            box.press("go")
            imported |= set(box.modules)
        assert box.line()["prompt"]["card"] in CARDS
    assert not imported & {"house.parser.phrases", "house.parser.deck_file", "core.steps.contests"}


def test_placeholders_are_names_and_someone_stays_through_undo_and_a_cut(tmp_path):
    card = "{player}, {LEFT}, { right }, {someone}, {someone}, card {n}."
    write(tmp_path, BASE + "".join(card.replace("{n}", str(n)) + "\n" for n in range(12)))
    distances = set()
    with start(tmp_path, seats=5) as box:
        for _ in range(12):
            box.press("go")
            prompt = box.line()["prompt"]
            player, left, right, someone, again = (
                int(n[-1]) for n in prompt["card"].split(",")[:5]
            )
            assert (player, left, right) == (prompt["seat"], player % 5 + 1, (player - 2) % 5 + 1)
            assert player != someone == again
            distances.add((someone - player) % 5)
            box.hold("left")
            box.press("go")
            assert box.line()["prompt"]["card"] == prompt["card"]
        box.wait(3000)
        box.cut()
        box.press("go")
        assert box.line()["prompt"]["card"] == prompt["card"]
    assert distances == {2, 3}  # The neighbours are named already.


def test_someone_who_leaves_is_replaced(tmp_path):
    party = Party(deck_of(tmp_path, BASE + "Toast {someone}."))
    draw(party)
    reader, [someone] = party.prompt.seat, party.prompt.lit
    party.leave(someone)
    assert party.prompt.lit[0] in set(party.present) - {reader}


FAULTY = (
    (BASE + PLAIN + marked("Card {n}.", range(3))).encode()
    + b"2) who snores\nDance. | left dances\nOuch. | drink 13\nKeep it. | keep a shield\n"
    + b"Bl\xe5b\xe6r?\n"
    + b"la " * 300
)


def test_check_names_every_faulty_line_and_one_that_was_pasted_twice(tmp_path):
    write(tmp_path, FAULTY)
    causes = ["on line 2 too", '"dances"', "not 13", "keep a shield", "UTF-8", "too long"]
    faults = deck_faults(tmp_path)
    assert len(faults) == len(causes)
    for number, cause, fault in zip(count(10), causes, faults):
        assert fault.startswith(f"decks/friday.txt, line {number}: ") and cause in fault


def test_the_box_says_what_is_wrong_with_a_card_and_plays_on(tmp_path):
    write(tmp_path, FAULTY)
    shown = []
    with start(tmp_path) as box:
        while box.line()["prompt"].get("ask") != "again":
            box.press("go")
            shown.append(box.line()["prompt"].get("card"))
            assert len(shown) < 100
    assert set(deck_faults(tmp_path)[1:] + CARDS) <= set(shown)
    assert shown[shown.index("Dance.") + 1].endswith('line 11: Unknown word "dances".')


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (BASE + "# Nothing yet\n", 0, "no_cards"),
        (BASE + "A card.\n" * 33_000, 0, "too_big"),
        ((BASE + "Blåbær?\n" + PLAIN).encode("cp1252"), 2, "encoding"),
        ((BASE + PLAIN * 400).encode("utf-16"), 1, "encoding"),
    ],
    ids=["empty", "too big", "ANSI", "UTF-16"],
)
def test_a_file_that_cannot_be_played_is_refused_with_its_cause(tmp_path, content, line, cause):
    with pytest.raises(DeckError) as refusal:
        deck_of(tmp_path, content)
    assert (refusal.value.line, refusal.value.cause) == (line, cause)


def test_the_menu_has_a_long_lists_name_and_never_a_cards(tmp_path):
    assert title(str(write(tmp_path, BASE + "Name: Hytta\n" + PLAIN * 400))) == "Hytta"
    assert title(str(write(tmp_path, BASE + PLAIN + "Name: three fruits"))) == ""


def test_an_edited_list_ends_the_saved_game_with_a_message(tmp_path):
    write(tmp_path, BASE + PLAIN)
    with start(tmp_path) as box:
        box.press("go")
        box.wait(3000)
        write(tmp_path, BASE + PLAIN + "One more.")
        box.cut()
        assert any("have changed" in notice for notice in notices(box))


def test_a_plain_line_is_read_as_any_other(tmp_path):
    path = tmp_path / "friday.txt"
    path.write_text("Who?\nWhy?\nWhen?\n")
    deck, random = open_list("friday", str(path)), Random(1)
    bits = [*'aZ{}|:"-*#1. \t', "\u00a0", "ạ", "“", "🎉", "based on: prompts", "order: rising"]
    for _ in range(2000):
        line = "".join(random.choices(bits, k=random.randint(1, 6))).encode()
        assert deck.read_card(line) == card_in(line, False), line
