"""People who join, leave, step away and come back in the middle of a game."""

from core.people import ACTOR, EVERYONE, LEFT, NOBODY, OPPOSITE, OTHERS, RIGHT, actor_and
from core.play import CARD, DICE, DISCARDED, HANDS
from core.repeats import refresh
from core.steps.drinks import Owed
from core.steps.talk import AboutPeople, Over, Show, Sweep
from core.table import AWAY, MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action
    from core.game import Game, Runner
    from core.table import Table


def carry_out(engine: "Runner", action: "Action") -> None:
    game, verb, person = engine.game, action[0], action[1]
    seat = game.table.order.index(person) + 1
    if verb in ("come_back", "join"):
        _arrive(game, person, action[2] if verb == "join" else None)
    else:
        _excuse(game, person)
        if verb == "leave":
            _leave(game, person)
    engine.history.clear()
    if Over not in map(type, game.waiting):
        if game.spoils_round():
            # Its number has the seat as well as the person, since someone who leaves loses theirs.
            cue = Show("round_void", number=16 * seat + person)
            game.waiting = game.waiting[: engine.aside] + [cue]
        following = game.reseated(person if verb == "join" else None)
        game.waiting = game.waiting + following
    refresh(engine)


def resize(table: "Table", seats: int) -> None:
    """Between games, add seats after the last, or let the last ones sit out with their tally."""
    for person in table.order[seats : table.seats]:
        table.status[person] &= ~AWAY
    _set_seats(table, seats)
    if not table.present:
        table.status[table.order[0]] &= ~AWAY


def _arrive(game: "Game", person: int, after: "int | None") -> None:
    table, play = game.table, game.play
    # The turn moves on as soon as dice or a card lie on the table. It must not skip them.
    has_moved_on = game.turn_has_passed() and _next_after_actor(game) == play.turn
    table.status[person] &= ~AWAY
    if after is not None:
        table.order.remove(person)
        table.order.insert(table.order.index(after) + 1, person)
        _set_seats(table, table.seats + 1)
        if "held" not in game.STATE and "lasting" not in game.STATE:
            play.set_hand(person, ())
    if has_moved_on:
        play.turn = _next_after_actor(game)
        play.actor = play.turn if play.actor_gone else play.actor


def _next_after_actor(game: "Game") -> int:
    play = game.play
    actor = play.actor_gone - 1 if play.actor_gone else play.actor
    return game.table.round_from(actor, game.play_direction)[0]


def _leave(game: "Game", person: int) -> None:
    from core.care import forget

    table, play = game.table, game.play
    if "held" in game.STATE:
        from core.steps.cards import cards_at

        for card in cards_at(play, person + 1):
            play.pieces[card] = DISCARDED
    elif play.on_table < HANDS and "lasting" not in game.STATE:  # Opened dice still count.
        play.set_hand(person, ())
    if play.actor_gone == person + 1:
        seat_before = (table.order.index(person) - game.play_direction) % table.seats
        play.actor_gone = table.order[seat_before] + 1
    if play.mates.count(play.mates[person]) == 2:  # Nobody is a mate alone.
        group, play.mates[person] = play.mates[person], 0
        play.mates[play.mates.index(group)] = 0
    for row in (table.status, play.roles, play.mates) + play.rows + play.scores:
        row[person] = 0
    forget(play, person)
    table.order.remove(person)
    table.order.append(person)
    _set_seats(table, table.seats - 1)


def _set_seats(table: "Table", seats: int) -> None:
    table.seats = seats
    table.nudges = bytearray(MOST_SEATS)


def _excuse(game: "Game", person: int) -> None:
    """Take someone out of the waiting steps and out of the turn."""
    play = game.play
    for steps in (game.poured, game.waiting):
        remaining = []
        for step in steps:
            remaining.append(_what_remains(game, step, person))
        steps[:] = list(filter(None, remaining))
    game.table.status[person] |= AWAY
    if play.turn == person:
        game.pass_turn()
    if play.actor == person:
        play.actor = play.turn
        if play.on_table in (DICE, CARD) and not play.actor_gone:
            play.actor_gone = person + 1


def _what_remains(game: "Game", step: "Any", person: int) -> "Any":
    """What is left of a step when this person goes, or None if it is dropped.

    A kind of step that these rules do not fit has a method `without(game, person)` of its own.
    """
    if hasattr(step, "without"):
        return step.without(game, person)
    if isinstance(step, Over):
        return Over("over") if step.who == person else step
    who, is_actor = step.who, person == game.play.actor
    # Their share of a penalty, their gifts and their own vote go with them. Votes for them lapse,
    # since to ask again would show whose those were.
    for name in ("shares", "given", "votes"):
        if hasattr(step, name):
            row = bytearray(getattr(step, name))
            row[person] = 0
            step = step.but(**{name: bytes(row)})
    if hasattr(step, "given"):  # If a hand-out cannot go on, the gifts so far are still drunk.
        if is_actor or who == person:
            return Owed(step.word, step.given) if any(step.given) else None
        return step
    if who == person or is_actor and step.ACTORS_OWN:
        return None
    if isinstance(step, AboutPeople):
        if who >= actor_and(0) and person in game.people(who):  # One of a pair has gone.
            return None
        if is_actor:
            if who == ACTOR or _is_about_throw(game, step):
                return None
            # The next player stands in as the actor, but the same people must be meant.
            if who in (LEFT, RIGHT, OPPOSITE):
                step = step.but(who=game.people(who)[0])
            elif who == OTHERS:
                step = step.but(who=EVERYONE)
    return step


def _is_about_throw(game: "Game", step: "Any") -> bool:
    """Whether this is a cue for nobody, and the dice or the card will be up when it is shown."""
    if not (isinstance(step, Show) and step.who == NOBODY and "turn" in game.STATE):
        return False
    ahead = game.waiting[: game.waiting.index(step)]
    return bool(game.play.on_table) and Sweep not in map(type, ahead)
