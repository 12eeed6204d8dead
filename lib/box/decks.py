"""Opens an owner's file as a game. Each stage is dropped before the next is loaded."""

import heap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any, Protocol

    from core.engine import Edition
    from core.game import Game
    from house.deck import Deck
    from whole_files import DeckError

    class Catalog(Protocol):
        """What a deck needs of a `box.catalog.Catalog`."""

        built_in: list[str]
        typed_names: tuple[str, ...]

        def game_class(self, name: str) -> type[Game]: ...


def load(catalog: "Catalog", name: str) -> "Edition":
    """Raises DeckError for the file's first fault."""
    path, game = find(name, catalog.built_in)
    heap.drop(b"set_up")  # The parser takes its place.
    if game:
        return open_list(name, path, game)
    from house.deck import Deck

    for fault in read(catalog, deck := Deck(name, path)):
        raise fault
    return deck


def open_list(name: str, path: str, base: str = "prompts") -> "Edition":
    from house.parser import list_head

    head = list_head.read(name, path)
    del list_head
    heap.drop(b"set_up")  # The game takes its place.
    from house import list_games

    deck = list_games.make(name, base, head)
    heap.drop(b"set_up")
    return deck


def find(name: str, built_in: "list[str]") -> "tuple[str, str]":
    from house import folder
    from house.parser.kind import list_base

    path = folder.find(name, built_in)
    return path, list_base(path)


def read(catalog: "Catalog", deck: "Deck") -> "Iterator[DeckError]":
    """Fills in a deck from its file. A deck with a fault is not for play.

    It yields the faults that can be read past, for `ronda check`, and raises any other.
    """
    from house.parser import deck_file

    deck.typed_names = catalog.typed_names
    drafts: dict[str, Any] = {}
    found: dict[str, Any] = {}
    yield from deck_file.read(deck, drafts, found)
    del deck_file
    heap.drop(b"set_up")  # The game takes its place.
    from house.parser import checks

    yield from checks.complete(deck, drafts, found, lambda name: base(catalog, name))
    heap.drop(b"set_up")


def base(catalog: "Catalog", name: str) -> "type[Game] | None":
    """The class that a deck's `based on:` names: a game, or the bare "cards" or "throws"."""
    if name == "cards":
        from games._families.cards import CardGame

        return CardGame
    if name == "throws":
        from games._families.throws import ThrowingGame

        return ThrowingGame
    return catalog.game_class(name) if name in catalog.built_in else None
