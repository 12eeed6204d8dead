"""A file with no `based on: prompts` line is a list if none of its lines is a rule."""

import pytest

from house.folder import title
from house.parser.kind import list_base
from support.house_rules import start, write


def lines(form, count):
    return "".join(form.format(n=n) + "\n" for n in range(1, count + 1))


QUESTIONS = lines("What did you do on day {n}?", 60)
LISTS = {
    "60 questions": QUESTIONS,
    "900 questions": lines("What did you do on day {n}?", 900),
    "numbers with stops": lines("{n}. Everyone drinks", 10),
    "numbers with colons": lines("{n}: What is your vice?", 10),
    "numbered dares": lines("{n} - Sing a song.", 12),
    "more numbers than ranks": lines("{n}: everyone drinks", 14),
    "one numbered question": "2: What is your vice?",
    "truth or dare": "Truth: who snores?\nDare: take a sip\n",
    "charades": "Red nose\nDouble date\nTitanic\nA king\nThe moon\n",
    "a quiz": lines("Q: What is {n} squared?\nA: Ask a friend.", 5),
    "cards that begin as rules do": "Red: name a wine.\nJack: sing.\n" + QUESTIONS,
    "cards that begin as suggestions do": "Rule: no names.\nCategory: cheeses.\n",
    "bullets under a heading": "Rules:\n" + lines("- Hum {n} times.", 9),
    "based on, in a card": "Based on: looks, who is the eldest?\n",
    "a name": "name: Ours\n" + QUESTIONS,
}
DECKS = {
    "one rule": "9: everyone drinks",
    "a rule among prose": "Our rules\nBy Ann\nEnjoy\n9: everyone drinks\n",
    "every line mistyped": "My rules\n9: evryone drinks\nK: mak a rule\n",
    "from memory": "Ace - Waterfall\n2 - You\n3 - Me\n",
    "named throws": "snake eyes: sing\ndouble 6: dance\n1 and 2: hum\n",
    "one named throw among prose": "Our rules\nBy Ann\nEnjoy\n• snake eyes: all drink\n",
    "a sum that is too high": "9: everyone drinks\n15: left drinks\nbe kind\n",
    "a spade or all four": "7s: drink\n",
    "suits": "♠: drink\nQH: all drink\nevery card: sing\n",
    "equals signs": "A = waterfall\nK = make a rule\n",
    "aces as 1": "1: waterfall\n2: hand out 2\n3: me\n",
    "titles only": "A: | Story | What happened?\n",
    "a guess": "K: red or black?\n",
    "many suggestions first": "rules:\n" + lines("- Hum {n} times.", 50) + "K: make a rule\n",
    "a base and no sound line": "based on: kings\nNine, all drink\n",
    "a base far down": QUESTIONS + "Based on: kings\n",
    "too big": "9: everyone drinks\n" + lines("# Note {n}", 2000),
    "based on an owner's old game": "based on: most_likely\nK: drink 2\n",
    "nothing yet": "name: Ours\n# To do\n",
    "rich text": "{\\rtf1\\ansi\nWho snores?}\n",
}


@pytest.mark.parametrize("form", LISTS)
def test_a_file_in_which_no_line_is_a_rule_is_a_list(tmp_path, form):
    assert list_base(str(write(tmp_path, LISTS[form]))) == "prompts"


@pytest.mark.parametrize("form", DECKS)
def test_a_deck_is_never_dealt_as_cards_whatever_its_mistakes(tmp_path, form):
    assert list_base(str(write(tmp_path, DECKS[form]))) == ""


@pytest.mark.parametrize(
    ("line", "base"),
    [
        ("based on: prompts\n9: everyone drinks", "prompts"),
        ("Based on: Never have I ever", "never_have_i_ever"),
        ("based on: most_likely", "most_likely"),
    ],
)
def test_a_list_names_its_game_at_either_end(tmp_path, line, base):
    long = LISTS["900 questions"]
    for content in (f"{line}\n{long}", long + line):
        assert list_base(str(write(tmp_path, content))) == base


def test_a_late_name_is_a_decks_title_and_a_lists_card(tmp_path):
    assert title(str(write(tmp_path, "K: drink\nname: Ours"))) == "Ours"
    assert title(str(write(tmp_path, "Who snores?\nName: three fruits"))) == ""
    assert title(str(write(tmp_path, "based on: prompts\nDare: hum\nName: three fruits"))) == ""
    assert title(str(write(tmp_path, "rules:\n- Hum\nK: make a rule\nname: Ours"))) == "Ours"


def test_the_box_deals_a_long_pasted_list(tmp_path):
    write(tmp_path, LISTS["900 questions"])
    with start(tmp_path) as box:
        box.press("go")
        assert box.line()["prompt"]["card"] in LISTS["900 questions"].splitlines()
