"""House-rule files, read into the same tables that the built-in games use."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Report = Callable[["DeckError"], None]

MOST_STEPS = 6  # for one card or throw, so that those still waiting always fit in a save
MOST_UNITS = 12
# Those that need nothing of a game, and so can be loaded for just one card or throw.
PLAIN_FAMILIES = "core.steps.contests core.steps.gifts core.steps.ideas core.steps.roles"


class DeckError(Exception):
    """A fault in a house-rule file. `cause` is the key of its text, which may quote `detail`."""

    def __init__(self, path: str, line: int, cause: str, detail: str = "") -> None:
        super().__init__(path, line, cause, detail)
        self.path = path
        self.line = line  # from 1, or 0 for the file as a whole
        self.cause = cause
        self.detail = detail if len(detail) <= 40 else detail[:37] + "..."

    def worded(self, say: "Callable[..., str]") -> str:
        """The file, the line and the cause, in the language that `say` speaks."""
        place = say("deck", bool(self.line), file=self.path, n=self.line)
        return place + " " + say("deck." + self.cause, detail=self.detail)


def refuse(fault: DeckError) -> None:
    """The box stops at a file's first fault. Only `ronda check` reads on."""
    raise fault
