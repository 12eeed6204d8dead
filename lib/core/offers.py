"""Which of the rare actions can be made now. A menu lists them without the code that does them."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action, Offers
    from core.game import Runner

FEWEST_SEATS = 2
LIMITS = (0, 5, 10, 15, 20, 25, 30, 40, 50, 60)
MOST_SETTLED = 6  # A double six hands out this many units.
SLIPS = ("madman", "king", "question", "thumb")  # Others can slip against these roles.


def _family(engine: "Runner", verb: str) -> str:
    """The name of the module of core that a verb belongs to."""
    verb = f" {verb} "
    if engine.view:
        if verb in " call settle use_card give_card ":
            return "asides"
        if verb in " step_away come_back join leave ":
            return "seating"
        if verb in " quantity bid challenge ballot vote aloud ":
            return "phone_actions"
    return "care"


def module_for(engine: "Runner", verb: str) -> "Any":
    """The module whose `carry_out` takes this verb."""
    return __import__("core." + _family(engine, verb), None, None, ["*"])


def rare(engine: "Runner", action: "Action") -> "Offers":
    """The offers among which this action would be."""
    family = _family(engine, action[0])
    if family in ("asides", "seating"):
        return (asides if family == "asides" else seating)(engine)
    found: Offers = module_for(engine, action[0]).offers(engine, action)  # No menu lists these.
    return found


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
    for card, holder, power in engine.view.held:
        if holder in present:
            if power != "shield" or holder in engine.prompt.shields:
                yield ("use_card", card), (holder,)
            for person in present:
                if person != holder:
                    yield ("give_card", card, person), (holder,)
