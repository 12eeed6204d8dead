"""The page of a menu on which a person is chosen."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.menus import App, Describe, Preview
    from ui.page import Menu


def choose_seat(
    app: "App",
    ask: str,
    people: "Sequence[int]",
    describe: "Describe | None" = None,
    preview: "Preview | None" = None,
) -> "Menu":
    """It returns the person, or None for back."""
    person = yield choose(app, ask, list(people) + ["back"], describe, preview, by_seat=True)
    return None if person == "back" else person
