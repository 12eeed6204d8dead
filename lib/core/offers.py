"""Which of the rare actions can be made now. A menu lists them without the code that does them."""

from core.table import FEWEST_SEATS, UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Offers
    from core.game import Runner

LIMITS = (0, 5, 10, 15, 20, 25, 30, 40, 50, 60)
MOST_SETTLED = 6  # A double six hands out this many units.
SLIPS = ("madman", "king", "question", "thumb")  # Others can slip against these roles.


def care(engine: "Runner") -> "Offers":
    for person in engine.table.seated:
        yield ("go_dry", person), (person,)
    for limit in LIMITS:
        yield ("set_limit", limit), ()
    for unit in range(len(UNITS)):
        yield ("set_unit", unit), ()
    yield ("clear_tally",), ()


def seating(engine: "Runner") -> "Offers":
    table = engine.table
    present = table.present
    for person in table.seated:
        if person not in present:
            yield ("come_back", person), (person,)
        elif len(present) > 1:
            yield ("step_away", person), (person,)
        if table.seats > FEWEST_SEATS and present != [person]:
            yield ("leave", person), ()
        for newcomer in table.order[table.seats :]:
            yield ("join", newcomer, person), ()


def asides(engine: "Runner") -> "Offers":
    game, play, present = engine.game, engine.play, engine.table.present
    if "tally" not in game.STATE or game.short_of_players:
        return
    slips = []
    for role in SLIPS:
        if set(play.holders(role)) & set(present):
            slips.append(role)
    if play.rule and "king" not in slips:
        slips.append("king")  # The rule binds even while its maker is away.
    for word in slips + list(game.calls()):
        yield ("call", word), present
    for person in present:
        for units in range(1, MOST_SETTLED + 1):
            yield ("settle", person, units), ()
    for card, holder, power in play.held_cards():
        if holder in present:
            if power != "shield" or holder in engine.prompt.shields:
                yield ("use_card", card), (holder,)
            for person in present:
                if person != holder:
                    yield ("give_card", card, person), (holder,)
