"""An owner's files in decks/. Each is either a deck of house rules or a list of prompts."""

MOST_DECK_KB = 16
MOST_LIST_KB = 256
