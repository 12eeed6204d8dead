"""House-rule files for tests: read by the firmware's reader, or played on a simulated box."""

import tempfile
from pathlib import Path

from box import decks
from box.catalog import Catalog
from house.deck import Deck
from house.parser import word_for
from ronda.offboard import built_in_games
from ronda.simulator import Simulator
from whole_files import DeckError

ROOT = Path(__file__).resolve().parents[2]
FRIDAY = """\
name: Friday rules
based on: party_cards
9: everyone drinks 1 | Cheers | Raise your glass to the host
"""
RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split()


class _Checkout(Catalog):
    def __init__(self):
        self.built_in = built_in_games()  # The box lists them in its working folder.


def own_texts(deck, word):
    steps, title, sentence = deck.own_parts(word)
    return title or steps, sentence


def game_class(name):
    return decks.base(_Checkout(), name)


def example_decks():
    """The shipped files of rules. The example list has cards in their place."""
    return [path for path in sorted((ROOT / "decks").iterdir()) if path.stem != "example-list"]


def read_deck(name, path):
    """Raises the first fault, as the box does."""
    for first in decks.read(_Checkout(), deck := Deck(name, str(path))):
        raise first
    return deck


def write(drive, content, name="friday.txt"):
    path = drive / "decks" / name
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def read(content):
    """The deck, with the rules of its file in `own`, and their texts in `shown`."""
    with tempfile.TemporaryDirectory() as folder:
        deck = read_deck("friday", write(Path(folder), content))
        deck.shown = {word: own_texts(deck, word) for word in deck.words.split()}
        deck.suggested = {
            kind: [deck.own_idea(kind, number) for number in range(len(places) // 6)]
            for kind, places in deck.ideas.items()
        }
    deck.own = {
        key: rule for key, rule in deck.rules.items() if word_for(key) in deck.words.split()
    }
    return deck


def spelt_out(rule):
    """Steps in a form that can be compared."""
    return [(type(step), *step.arguments()) for step in rule]


def meaning(content):
    deck = read(content)
    rules = {key: spelt_out(rule) for key, rule in deck.own.items()}
    return deck.title, deck.base, rules, deck.shown


def fault(content):
    try:
        read(content)
    except DeckError as error:
        return error.line, error.cause, error.detail
    return None


def every_card(rule, base="cards"):
    return f"based on: {base}\n" + "".join(f"{rank}: {rule}\n" for rank in RANKS)


def start(drive, game="friday", seats=4, seed=1, **more):
    first_boot = {"RONDA_GAME": game, "RONDA_SEATS": seats}
    settings = {"RONDA_LANGUAGE": "en"}
    return Simulator(seed=seed, drive=drive, settings=settings, first_boot=first_boot, **more)


def on_display(box):
    """The words of every page of what is up."""
    page = box.box.app.page
    return " ".join(f"{page.title} {page.headline} {page.body}".split())


def notices(box):
    """Press GO through the notices that are up, and return their words."""
    found = []
    while box.line()["prompt"].get("ask") == "notice":
        found.append(box.box.app.page.body)
        assert len(found) < 5
        box.press("go")
    return found
