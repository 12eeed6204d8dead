"""Looking after people: dry seats, the limit, the unit, and clearing the tally."""

from core.play import forget_recent
from core.repeats import refresh
from core.table import DRY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Runner
    from core.play import Play
    from core.view import Prompt


def carry_out(engine: "Runner", action: "Action") -> None:
    """This also works while no game is on the table."""
    table, verb = engine.table, action[0]
    if verb == "go_dry":
        table.status[action[1]] ^= DRY
        # A drink that is up stays in the tally, but a dry seat is never told to drink it.
        if (engine.view or engine.keeps_prompt) and _is_about_drink_of(engine.prompt, action[1]):
            engine.keeps_prompt = False
            if engine.view:
                refresh(engine)
    elif verb == "set_limit":
        table.limit, table.limit_unit = action[1], table.unit
    elif verb == "set_unit":
        table.unit = action[1]
    else:
        table.histogram = [0] * len(table.histogram)
        for person in range(MOST_SEATS):
            forget(engine.play, person)
        engine.history.clear()  # Undo would bring the old tally back.


def forget(play: "Play", person: int) -> None:
    """Clear one person's tally."""
    for row in (play.tally, play.halves, play.glasses, play.points):
        row[person] = 0
    forget_recent(play, person)


def _is_about_drink_of(prompt: "Prompt", person: int) -> bool:
    is_told = any(owed[0] == person and owed[1] for owed in prompt.owed)
    return is_told or prompt.ask in ("shield", "buddy")
