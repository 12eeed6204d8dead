"""Makes a game of a list whose top has been read. Only the start of a game needs this module."""

from house.prompt_list import ListGame, PromptList


class NeverList(ListGame):
    FEWEST = 3
    WORD = "never"


class LikelyList(ListGame):
    FEWEST = 3
    WORD = "likely"


def make(name: str, base: str, head: object) -> PromptList:
    """`head` is a `house.parser.list_head.Head`."""
    games = {"never_have_i_ever": NeverList, "most_likely": LikelyList}
    deck = PromptList(name, base, games.get(base, ListGame))
    for key, value in head.__dict__.items():
        setattr(deck, key, value)
    return deck
