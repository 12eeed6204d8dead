"""Giving a game the rules of a deck. Only the start of a game needs this module."""

from binascii import crc32

from core.layout import lay_out
from house import PLACE_BYTES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.play import Play
    from core.table import Table


def make(deck: "Any", table: "Table", play: "Play") -> "Any":
    """Raises ValueError if the game's state leaves no room for that of the rules."""
    game_class = deck.game_class
    if deck.has_turns or deck.has_titles:
        from games._families import rules

        game_class = rules.extend(game_class)
    if deck.players:
        from house import players

        game_class = players.extend(game_class, deck.players)
    game = game_class(table, play)
    game.RULES = deck.rules
    # Saves depend on this order: the game's state, then that of turns, then that of titles.
    taken = lay_out(deck.game_class, play)
    if deck.has_suits:
        from games._families.suits import Suits

        game.house_suits = Suits(deck.rules, play)
        play.cards = type(play).cards + deck.jokers
    if deck.has_turns:
        from core.steps import turns

        game.house_turns = (turns.CardTurns if hasattr(game, "drawn") else turns.ThrowTurns)(game)
        taken = lay_out(type(game.house_turns), play, taken)
    if deck.has_titles:
        from core.steps import titles

        game.house_titles = titles.Titles(game, deck.role_names, deck.timed)
        lay_out(titles.Titles, play, taken)
    for kind, places in deck.ideas.items():
        from core.shuffle import list_for

        # A list is known by its contents, so that its place outlasts an edit to the rules.
        checksum = 0
        for end in range(PLACE_BYTES, len(places) + 1, PLACE_BYTES):
            checksum = crc32(places[end - 2 : end], checksum)
        name = "OWN_TOPICS" if kind == "topic" else "OWN_RULES"
        setattr(game, name, (list_for(checksum), len(places) // PLACE_BYTES))
    return game
