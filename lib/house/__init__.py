"""An owner's files in decks/. Each is either a deck of house rules or a list of prompts."""

MOST_DECK_KB = 16
MOST_LIST_KB = 256
LONGEST_CARD = 500  # bytes

# The place of a text in a deck's file is its start, its size and half of its CRC.
PLACE = "<HHH"
PLACE_BYTES = 6
NAMED = 60  # The groups of core.people end before this. From here on, each is a player by name.
