"""Makes a game of a list whose top has been read. It stays only if the list is based on a game."""

from core.steps.prompts import MostFingers, Read, WhoHas
from house.prompt_list import ListGame, PromptList

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Step


class NeverList(ListGame):
    FEWEST = 3
    WORD = "never"

    def was_read(self, step: Read) -> "list[Step]":
        is_plain = step.word == self.WORD
        return [WhoHas("has_done", self.play.actor)] if is_plain else super().was_read(step)


class LikelyList(ListGame):
    FEWEST = 3
    WORD = "likely"

    def was_read(self, step: Read) -> "list[Step]":
        return [MostFingers("most_fingers")] if step.word == self.WORD else super().was_read(step)


def make(name: str, base: str, head: object) -> PromptList:
    """`head` is a `house.parser.list_head.Head`."""
    games = {"never_have_i_ever": NeverList, "most_likely": LikelyList}
    deck = PromptList(name, base, games.get(base, ListGame))
    for key, value in head.__dict__.items():
        setattr(deck, key, value)
    return deck
