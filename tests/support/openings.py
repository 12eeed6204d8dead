"""Each game brought past its opening, to where a rule test begins."""

from ronda.testing import Party

NOTHING = (1, 4)  # a throw that asks for nothing, in Señor del Tres and in Three Man


def senor(seats=4, lords=(1,), **options):
    """The election is over, and seat 1 threw first in it."""
    party = Party("senor_del_tres", seats, **options)
    for _ in range(seats):
        party.throw(3 if party.turn in lords else 1)
    return party


def senor_at(roller, seats=4, lords=(1,), **options):
    party = senor(seats, lords, **options)
    while party.turn != roller:
        party.throw(*NOTHING)
    return party


def three_man(seats=4, **options):
    """Seat 1 is the Three Man, and seat 2 is to throw."""
    party = Party("three_man", seats, **options)
    party.throw(3)
    return party


def bidding(game="liars_dice", seats=3, hands=None, **options):
    """Everyone has seen their dice, and seat 1 is to open."""
    party = Party(game, seats, **options)
    if options.get("cups") != "real":
        for _ in range(seats):
            party.throw(6 if party.turn == 1 else 1)
    next_round(party, hands)
    return party


def next_round(party, hands=None):
    party.shake(hands or {})
    return party.pass_round()


def lose(party, seat):
    """End a round of spoken bids."""
    party.choose("challenge")
    return party.pick(seat)


def mia(dice=(4, 2), seats=3, **options):
    """Seat 1 has seen these dice, and is to claim."""
    party = Party("mia", seats, **options)
    next_round(party, {1: dice})
    return party


def cards(*drawn, game="party_cards", seats=4):
    """Seat 1 drew the first of these, seat 2 the next, and so on."""
    party = Party(game, seats)
    for card in drawn:
        party.draw(card)
    return party


def play_out_pile(party):
    """Draw every card that is left, with all outcomes settled aloud."""
    while party.prompt.ask != "again":
        party.go()
