"""Setting a chosen game up: its seats, and then its options."""

from core import starting
from core.table import MOST_SEATS
from ui.lights import CHOICE
from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.edition import Edition
    from ui.lights import Lights
    from ui.shell import Flow, Shell


def run(shell: "Shell", edition: "Edition", as_before: bool) -> "Flow":
    """Returns whether the game has begun. `as_before` asks nothing."""
    evening = shell.evening
    shell.words.use(game=edition.base)
    if shell.catalog.has_words(edition.base):
        from ui.menus.faults import proofread

        proofread(shell, "games", edition.base)
    fewest = edition.game_class.FEWEST
    seats, packed = (
        max(fewest, evening.table.seats),
        starting.last_options(evening) if as_before else None,
    )
    while packed is None:
        if fewest > 1:
            seats = yield _seats_menu(shell, fewest, seats)
        if seats:
            from ui.menus import options

            packed = yield from options.run(
                shell, edition, starting.remembered_options(evening.table, edition)
            )
        if not seats or packed is None and fewest == 1:
            return False
    starting.start(evening, edition, seats, packed)
    return True


def _seats_menu(shell: "Shell", fewest: int, seats: int) -> Menu:
    table = shell.evening.table

    def preview(lights: "Lights", count: int) -> None:
        lights.arrange(table, count)
        lights.mark(table.order[:count], CHOICE)

    def describe(count: int) -> "list[str]":
        return [str(count), shell.words.say("menu.seats", 1)]

    choices = list(range(fewest, MOST_SEATS + 1))
    return Menu(shell, "seats", choices, describe, preview, cursor=seats, icon="seats")
