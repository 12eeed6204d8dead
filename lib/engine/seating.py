"""People who join, leave, step away and come back in the middle of a game."""

from engine import steps
from engine.play import DISCARDED, HAND
from engine.table import AWAY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from engine.play import Play
    from engine.session import Session
    from engine.table import Table

FEWEST_SEATS = 2
# What only the one who threw or drew can do, and so lapses when they go.
_THEIR_OWN = (steps.HandOut, steps.Point, steps.Duel, steps.Mate, steps.Rule, steps.Hold)


def can_step_away(table: "Table") -> "list[int]":
    return table.present if len(table.present) > 1 else []


def can_leave(table: "Table") -> "list[int]":
    if table.seats <= FEWEST_SEATS:
        return []
    return [person for person in table.seated if table.present != [person]]


def step_away(session: "Session", person: int) -> None:
    _excuse(session, person)
    _settle(session)


def come_back(session: "Session", person: int) -> None:
    session.game.table.status[person] &= ~AWAY
    _settle(session)


def join(session: "Session", person: int, after: int) -> None:
    """Seat someone who is not at the table yet, on the left of `after`."""
    table = session.game.table
    table.order.remove(person)
    table.order.insert(table.order.index(after) + 1, person)
    table.seats += 1
    table.nudges = [0] * MOST_SEATS
    _settle(session, person)


def leave(session: "Session", person: int) -> None:
    game, play = session.game, session.play
    table = game.table
    _excuse(session, person)
    if "held" in game.STATE:
        for card in play.cards_at(person + 1):
            play.pieces[card] = DISCARDED
    else:
        play.pieces[person * HAND : (person + 1) * HAND] = [0] * HAND
    for row in (play.roles, play.mates, play.score, play.marks, play.poured):
        row[person] = 0
    _forget(table, play, person)
    table.order.remove(person)
    table.order.append(person)
    table.seats -= 1
    table.nudges = [0] * MOST_SEATS
    _settle(session)


def resize(table: "Table", play: "Play", seats: int) -> None:
    """Between games: add seats after the last one, or take the last ones away."""
    for person in table.order[seats : table.seats]:
        _forget(table, play, person)
    if seats != table.seats:
        table.seats = seats
        table.nudges = [0] * MOST_SEATS
    if not table.present:
        table.status[table.order[0]] &= ~AWAY


def _forget(table: "Table", play: "Play", person: int) -> None:
    table.status[person] = play.tally[person] = play.points[person] = 0
    for index in range(person, len(play.recent), MOST_SEATS):
        play.recent[index] = 0


def _excuse(session: "Session", person: int) -> None:
    """Take someone out of the waiting steps and out of the turn."""
    game, play = session.game, session.play
    kept = []
    for kind, word, who, amount in play.steps:
        if kind in (steps.Owed, steps.Served):
            who = bytes(units * (other != person) for other, units in enumerate(who))
        elif who == person and kind is steps.Over:
            word, who = "over", steps.NOBODY
        elif who == person and kind is not steps.Peek:
            continue
        elif person == play.actor:
            duel = kind is steps.Race and who >= steps.ACTOR_AND
            theirs = who == steps.ACTOR and kind in (steps.Show, steps.Drink, steps.Role)
            if duel or theirs or kind in _THEIR_OWN:
                continue
            if who in (steps.LEFT, steps.RIGHT):
                who = game.people(who)[0]
            elif who == steps.OTHERS:
                who = steps.EVERYONE
        kept.append(steps.Step(kind, word, who, amount))
    play.steps = kept
    game.table.status[person] |= AWAY
    if play.turn == person:
        game.pass_turn()
    if play.actor == person:
        play.actor = play.turn


def _settle(session: "Session", newcomer: "int | None" = None) -> None:
    game, play = session.game, session.play
    session.history.clear()
    if not any(step.kind is steps.Over for step in play.steps):
        instead = game.reseated(newcomer)
        if instead:
            aside = play.steps.index(steps.Back()) + 1 if steps.Back() in play.steps else 0
            play.steps = play.steps[:aside] + instead
    session.advance()
