"""A field for scores, in a module of its own so that other games do not load it.

The play record has no room for scores. They are packed in front of the waiting steps, so they are
saved and undone with those.
"""

from core.state import ByPerson

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.state import HasPlay


class Scores(ByPerson):
    """It holds 0 to 65,535 for each person, and goes back to 0 when they leave."""

    KIND = "Scores"
    most = 0xFFFF

    def __get__(self, game: "HasPlay", kind: object) -> "list[int]":
        return game.play.scores[self.place]
