"""What only phones ask of the engine: a whole bid, a challenge out of turn, and a secret vote.

A bid and a challenge are the box's own answers in a row. A game needs only a "bid" among its facts,
and the words "action", "quantity", "face" and "challenger" for its questions.
"""

from core.people import EVERYONE, all_but
from core.steps.talk import Ask, Pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action, Offers
    from core.game import Game, Runner

_WHILE_BIDDING = ("action", "quantity", "face", "challenger")


def shakes(engine: "Runner") -> "tuple[bytes, int, bool]":
    """The game's seed, the chance event of its hidden dice, and whether those have been opened.

    They tell one round from another, and must not be shown to anyone.
    """
    play = engine.play
    return bytes(play.seed), play.shaken, play.shaken == engine.table.counted


def offers(engine: "Runner", asked: "Action") -> "Offers":
    """Only the offers with the verb that is asked for, since there can be 300 bids."""
    game, prompt, verb = engine.game, engine.prompt, asked[0]
    if verb in ("quantity", "bid"):
        if prompt.ask == "action" and "bid" in prompt.choices:
            for quantity in game.offer(Ask("quantity"))[0]:
                if asked == ("quantity",):  # A quantity can be listed, but is no action by itself.
                    yield ("quantity", quantity), prompt.answerers
                elif verb == "bid" and asked[1:2] in ((), (quantity,)):
                    for face in game.offer(Ask("face", number=int(quantity)))[0]:
                        yield ("bid", quantity, face), prompt.answerers
    elif verb == "challenge":
        is_spoken = prompt.ask == "action" and "challenge" in prompt.choices
        facts = game.facts()
        if prompt.ask in _WHILE_BIDDING and "bid" in facts and (facts["bid"] or is_spoken):
            for person in game.candidates(_who_doubts(game))[0]:
                yield ("challenge", person), (person,)
    elif prompt.kind == "ballot":
        yield ("aloud",), ()
        for person in prompt.waiting_for:
            for choice in prompt.options:
                yield ("vote", person, choice), (person,)
    elif (prompt.counts_down or prompt.card is not None) and not game.short_of_players:
        if not game.table.asks:  # A secret vote is a question too.
            return
        # Only a vote or a card that is read out can be secret, so other games load no ballots.
        from core.steps.ballots import secret_form

        ballot = secret_form(game.waiting[0])
        for person in game.people(ballot.who) if ballot else ():
            yield ("ballot", person), (person,)


def carry_out(engine: "Runner", action: "Action") -> None:
    if action[0] in ("bid", "challenge"):
        _bid_or_challenge(engine, action)
        return
    from core.steps.ballots import Ballot, secret_form

    waiting = engine.game.waiting
    ballot = secret_form(waiting[0]) or waiting[0]
    assert isinstance(ballot, Ballot)
    if action[0] == "aloud":
        waiting[0] = ballot.aloud()
    elif action[0] == "vote":
        if len(engine.prompt.waiting_for) == 1:
            waiting[0] = ballot.blank()  # Undo leads to a new vote, and not to the last voter's.
            engine.remember()
        waiting[0] = ballot.cast(action[1], action[2])
    else:
        waiting[0] = ballot
    engine.advance()


def _bid_or_challenge(engine: "Runner", action: "Action") -> None:
    engine.remember()
    answers = action
    if action[0] == "challenge" and engine.game.facts()["bid"]:
        engine.game.waiting[0] = _who_doubts(engine.game)  # A half-entered bid is dropped.
        answers = action[1:]
    elif action[0] == "challenge":
        # The bids were spoken. Whatever the game must ask about them, it asks the challenger.
        engine.play.actor, answers = action[1], action[:1]
    for answer in answers:
        engine.proceed(("choose", answer))


def _who_doubts(game: "Game") -> Pick:
    """Anyone but the bidder. Of spoken bids, the box does not know who made the last."""
    bid = game.facts()["bid"]
    return Pick("challenger", all_but(bid[0]) if bid else EVERYONE)
