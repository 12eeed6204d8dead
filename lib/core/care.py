"""Looking after people: dry seats, the limit, the unit, and clearing the tally."""

from core.offers import LIMITS
from core.play import forget_recent, room
from core.repeats import refresh
from core.table import DRY, MOST_SEATS, PARTIAL, UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action, Offers
    from core.game import Runner
    from core.play import Play


def offers(engine: "Runner", action: "Action") -> "Offers":
    for person in engine.table.seated:
        yield ("go_dry", person), (person,)
    for limit in LIMITS:
        yield ("set_limit", limit), ()
    for unit in range(len(UNITS)):
        yield ("set_unit", unit), ()
    yield ("clear_tally",), ()


def carry_out(engine: "Runner", action: "Action") -> None:
    """This also works while no game is on the table."""
    table, verb = engine.table, action[0]
    if verb == "go_dry":
        table.status[action[1]] ^= DRY
        _withdraw_drinks(engine)
    elif verb == "set_limit":
        table.limit, table.limit_unit = action[1], table.unit
        _withdraw_drinks(engine)
    elif verb == "set_unit":
        table.unit = action[1]
    else:
        table.histogram = [0] * len(table.histogram)
        table.asking &= ~PARTIAL
        for person in range(MOST_SEATS):
            forget(engine.play, person)
        engine.history.clear()  # Undo would bring the old tally back.


def _withdraw_drinks(engine: "Runner") -> None:
    """A drink that is up stays in the tally, but nobody dry or past the limit is told of it."""
    if not (engine.view or engine.keeps_prompt):
        return
    is_outdated = engine.prompt.ask in ("shield", "buddy")
    for person, drinks, _ in engine.prompt.owed:
        if drinks and room(engine.table, engine.play, person) < 0:
            is_outdated = True
    if is_outdated:
        engine.keeps_prompt = False
        if engine.view:
            refresh(engine)


def forget(play: "Play", person: int) -> None:
    """Clear one person's tally."""
    for row in (play.tally, play.halves, play.glasses, play.points):
        row[person] = 0
    forget_recent(play, person)
