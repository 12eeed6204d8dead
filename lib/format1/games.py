"""What `phase`, `count`, `note`, `bid`, `score` and `marks` meant in each built-in game."""

from micropython import const

from core.people import EVERYONE, NOBODY
from core.steps.talk import Ask, Pick, Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.engine import Edition
    from format1.records import OldPlay, Save

# Card games, plain dice and the spinner had no state of their own.
WITH_STATE = ("liars_dice", "mia", "perudo", "senor_del_tres", "three_man", "throws")
# Questions whose choices have changed order, and where a GO could open the hands.
_FOR_GOOD = ("action", "peeker", "ones_bid")

# Format 2 has these numbers for a bidding game: two of its stages, and an opening throw.
_IN_ROUND = const(2)
_CUPS_LIFTED = const(3)
_NOT_TIED = const(7)
# These are the stages within a round of Mia.
_CLAIMING = const(1)
_ANSWERING = const(2)


def name_state(save: "Save", edition: "Edition") -> None:
    """Move the game's own state to the fields that it has today."""
    base, old, play = edition.base, save.old, save.play
    if base not in WITH_STATE:
        return
    for row in (play.numbers,) + play.rows:
        row[:] = [0] * len(row)
    game: Any = edition.make(save.table, play)
    game.waiting = save.steps
    if save.steps and save.steps[0].word in _FOR_GOOD:
        save.table.cursor = 0
    if base == "mia":
        _mia(game, old)
    elif base in ("liars_dice", "perudo"):
        _bidding(game, old)
    else:
        game.turns_had = old.score
    if base == "perudo":
        game.last_loser = old.note
    elif base == "senor_del_tres":
        game.election_is_over, game.sixes, game.has_stood = old.phase, old.count, old.marks
        game.first_lord, game.sixes_thrower = old.bid[:2]


def _mia(game: "Any", old: "OldPlay") -> None:
    answering = game.waiting and game.waiting[-1].word == "action"
    game.stage = (_ANSWERING if answering else _CLAIMING) if old.phase else 0
    game.claimer, game.claim = old.bid[0], 10 * old.bid[1] + old.bid[2]
    game.losses = old.score
    # Only whoever threw the dice had a mark.
    game.passed_on = any(game.play.hand(p) and not mark for p, mark in enumerate(old.marks))
    _allow_peek(game, "claim", not game.passed_on)


def _bidding(game: "Any", old: "OldPlay") -> None:
    # The last two phases were a round with wild ones, and one with plain ones.
    game.stage = min(old.phase, _IN_ROUND)
    game.ones_are_wild = old.phase == 2
    game.bidder, game.quantity, game.face = old.bid
    game.dice_in_round, game.losses = old.count, old.score
    if old.count:
        game.dice_held = old.marks
    else:  # Before the first round, a mark was the opening throw plus one, or 1 for none needed.
        game.opening_throws = [mark and (mark - 1 or _NOT_TIED) for mark in old.marks]
    for index, step in enumerate(game.waiting):
        if step.word == "peeker":  # The box asks that itself now, from the choice of actions.
            game.waiting[index] = Ask("action")
        elif step.word == "loser":
            game.stage, game.waiting[index] = _CUPS_LIFTED, Pick("loser")
            game.challenger = NOBODY if step.who == EVERYONE else game.play.actor
        elif step.word == "palifico":
            game.waiting[index] = step.but(stays=True)
        elif step.word == "opening":
            game.waiting[index] = step.but(number=game.play.faces[0])
        elif step.word == "tied":  # Its words now name the throw, which was not kept.
            game.waiting[index] = Show("to_open")
    _allow_peek(game, "action", game.has_hands)


def _allow_peek(game: "Any", word: str, allowed: bool) -> None:
    for index, step in enumerate(game.waiting):
        if step.word == word:
            game.waiting[index] = step.but(allows_peek=allowed)
