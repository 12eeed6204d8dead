"""What the catalog makes of an owner's games and decks."""

import pytest

from core.play import Play
from core.restoring import unpack_record
from core.table import Table
from ronda.offboard import importer
from ronda.testing import Party
from support.house_rules import FRIDAY, read, write
from support.owner import put

OWN_CARDS = """
from core.state import Number
from core.steps.drinks import Drink
from games._families.cards import CardGame

class Mine(CardGame):
    RULES = {"A": (Drink("me"),)}
%s
GAME = Mine
"""


def numbers(count):
    return "".join(f"    number_{n} = Number()\n" for n in range(count))


def opened(drive, name):
    """The edition, or else the path and the cause of its fault."""
    load = importer(drive)
    try:
        return load("box.catalog").Catalog().open(name)
    except load("whole_files").DeckError as fault:
        return fault.path, fault.cause


@pytest.mark.parametrize(
    "source",
    [
        "from engine.gone import Game",
        "from games._shared.gone import CardGame",
        "class GAME:\n    RULES = {}",
    ],
)
@pytest.mark.parametrize("name", ["mine", "friday"])
def test_a_game_in_the_first_releases_form_is_refused_also_as_a_base(tmp_path, source, name):
    put(tmp_path, {"games/mine.py": source, "decks/friday.txt": "based on: mine\nK: drink"})
    assert opened(tmp_path, name) == ("games/mine.py", "old_game")


def test_another_missing_import_is_not_blamed_on_the_games_age(tmp_path):
    put(tmp_path, {"games/mine.py": "import nothing_of_this_name"})
    with pytest.raises(ImportError):
        opened(tmp_path, "mine")


def test_a_deck_can_be_based_on_an_owners_game_whose_state_leaves_room(tmp_path):
    write(tmp_path, "based on: mine\nK: reverse")
    put(tmp_path, {"games/mine.py": OWN_CARDS % numbers(6)})
    assert sorted(opened(tmp_path, "friday").rules) == ["A", "K"]
    put(tmp_path, {"games/mine.py": OWN_CARDS % numbers(7)})
    assert opened(tmp_path, "friday") == ("decks/friday.txt", "base")


@pytest.mark.parametrize(
    ("rule", "expected"),
    [
        ("becomes the Boss for 2 turns", [3, 0, 0]),
        ("reverse, becomes the Boss for 2 turns", [1, 0, 3]),
    ],
)
def test_the_state_of_titles_follows_that_of_turns_in_the_save(rule, expected):
    party = Party(read(f"K: {rule}"))
    party.draw("K")
    while not party.view.prompt.last:
        party.go()
    play = Play()
    unpack_record(play, unpack_record(Table(), party.save()))
    assert list(play.numbers[:3]) == expected
    assert play.rows[2 if "reverse" in rule else 0][0] == 1


@pytest.mark.parametrize("file", ["most_likely.txt", "Most_Likely.TXT.txt", "most_likely"])
def test_a_deck_keeps_a_name_that_a_later_game_has(tmp_path, file):
    write(tmp_path, FRIDAY, file)
    catalog = importer(tmp_path)("box.catalog").Catalog()
    (name,) = [name for name in catalog.names() if name.lower() == "most_likely"]
    assert catalog.title(name) == catalog.open(name).title == "Friday rules"


def test_a_deck_without_a_name_line_goes_by_its_file(tmp_path):
    write(tmp_path, "K: drink", "Late night.txt")
    assert importer(tmp_path)("box.catalog").Catalog().title("Late night") == "Late night"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_a_built_in_prompt_is_in_the_language_or_else_in_english(tmp_path, ending):
    lines = ending.join(["\ufeffEins", "", "Drei "]).encode() + ending.encode() + b"F\xfcnf"
    put(tmp_path, {"prompts/de/most_likely.txt": lines})
    put(tmp_path, {"prompts/en/most_likely.txt": "One\nTwo\nThree\nFour\nFive\n"})
    load = importer(tmp_path)
    edition, words = load("box.catalog").Catalog().open("most_likely"), load("ui.words").Words("de")
    texts = [edition.texts("likely", card, words)[0] for card in range(5)]
    words.close()
    assert texts == ["Eins", "Two", "Drei", "Four", "Five"]
