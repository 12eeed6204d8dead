"""The evening: the table, and one game after another with the tally carried over."""

from core.actions import TABLE, RefusedError, allowed, as_action
from core.play import Play
from core.table import Table

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.actions import Action
    from core.edition import Edition
    from core.game import Hash
    from core.referee import Referee
    from core.view import View


class Evening:
    """Clients may read `table`, and set its preferences.

    The play record is not for them. What is private here is shared only with core.starting.
    """

    is_midway = False  # through a change. If an error leaves it so, the records must not be saved
    # Once `has_game`:
    edition: "Edition"
    referee: "Referee"
    view: "View"  # the table's. It is a new object whenever something has changed

    def __init__(self, seats: int, sha256: "Hash", entropy: "Callable[[int], bytes]") -> None:
        self.table = Table(seats)
        self.has_game = False
        self.is_first_game = False
        self._play = Play()
        self._saved_steps = b"\0"  # of a game that has not been resumed, or none
        self._sha256, self._entropy = sha256, entropy

    def pack(self) -> bytes:
        game = self.referee.pack() if self.has_game else self._play.pack() + self._saved_steps
        return self.table.pack() + game

    @property
    def last_game(self) -> int:
        """The fingerprint of its name, or 0."""
        return self._play.game

    def act(self, action: "Action", who: int = TABLE, revision: "int | None" = None) -> None:
        """Hand an action to the referee. Without a revision, it is for whatever is up now."""
        if not self.has_game:  # Between games there are only the books to keep.
            from core import care

            action = allowed(who, as_action(action), care.offers_at(self.table))
            care.apply(self.table, self._play, action)
            return
        referee = self.referee
        before = referee.revision
        self.is_midway = True
        try:
            referee.act(who, before if revision is None else revision, action)
        except RefusedError:
            self.is_midway = False
            raise
        self.is_midway = False
        if referee.revision != before:
            self.table.cursor = 0
        self.view = referee.view()
