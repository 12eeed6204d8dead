"""Ride the Bus, rule by rule."""

import pytest

from ronda.testing import Party
from support.reading import first_screenful, page_of, voice_of

BUS = "ride_the_bus"


def guess(party, answer, card):
    """Come to the next question, and answer it with this card on top of the pile."""
    while party.prompt.kind != "choose":
        party.go()
    digest = [party.pile.index(card)]
    party._rig = lambda stream: digest
    party.choose(answer)
    assert card not in party.pile
    return party.prompt


def open_cards(party, seat):
    return party.view.facts["open_cards"][seat - 1]


def at_round(number, *own):
    """Seat 1 has these cards, and is about to guess. Seat 2 has guessed right."""
    party = Party(BUS, 2)
    others = [("black", "3C"), ("higher", "9C"), ("inside", "6C")]
    for card, (answer, other) in list(zip(own, others, strict=False))[: number - 1]:
        guess(party, answer, card)
        guess(party, answer, other)
    return party


def riding(first="8D"):
    """Seat 1 was wrong four times, and rides from this card."""
    party = at_round(4, "2H", "2D", "KH")
    guess(party, "clubs", "QH")
    guess(party, "clubs", "KC")
    while party.prompt.word != "bus_rider":
        party.go()
    party.draw(first)
    return party


def is_right(prompt):
    assert prompt.kind in ("deal", "drink")
    return prompt.kind == "deal"


def test_four_rounds_go_clockwise_and_each_guess_is_dealt_one_open_card():
    party, asked = Party(BUS, 3, first=2), []
    while party.prompt.word != "bus_rider":
        if party.prompt.kind == "choose":
            seat, before = party.prompt.seat, len(party.pile)
            asked.append((seat, party.prompt.choices))
            party.choose(party.prompt.choices[0])
            assert party.card in open_cards(party, seat) and len(party.pile) == before - 1
        else:
            party.go()
    rounds = ["red black", "higher lower", "inside outside", "spades hearts diamonds clubs"]
    assert asked == [(seat, each.split()) for each in rounds for seat in (2, 3, 1)]


@pytest.mark.parametrize(
    ("own", "card", "right"),
    [
        ("", "5H", "red"),
        ("", "5D", "red"),
        ("", "5S", "black"),
        ("", "5C", "black"),
        ("7H", "8S", "higher"),
        ("7H", "6S", "lower"),
        ("KH", "AS", "higher"),
        ("AH", "2S", "lower"),
        ("7H", "7S", None),
        ("JH 4H", "5S", "inside"),
        ("4H JH", "10S", "inside"),
        ("4H JH", "3S", "outside"),
        ("4H JH", "AS", "outside"),
        ("2H AH", "KS", "inside"),
        ("4H 4D", "5S", "outside"),
        ("4H JH", "4S", None),
        ("4H JH", "JS", None),
        ("4H JH 5H", "4S", "spades"),
        ("4H JH 5H", "2H", "hearts"),
        ("4H JH 5H", "2D", "diamonds"),
        ("4H JH 5H", "2C", "clubs"),
    ],
)
def test_aces_are_high_and_an_equal_rank_is_wrong(own, card, right):
    party = at_round(len(own.split()) + 1, *own.split())
    while party.prompt.kind != "choose":
        party.go()
    saved, answers = party.save(), party.prompt.choices
    for answer in answers:
        party.resume(saved)
        assert is_right(guess(party, answer, card)) == (answer == right)


def test_a_wrong_guess_costs_one_and_a_right_one_hands_out_one():
    party = Party(BUS, 3)
    assert guess(party, "red", "5S").drinks == {1: 1}
    prompt = guess(party, "red", "5H")
    assert (prompt.kind, prompt.amount, prompt.choices) == ("deal", 1, [1, 3])
    assert party.give(3).drinks == {3: 1}


def test_whoever_was_wrong_most_often_rides():
    party = riding()
    assert (party.prompt.word, party.prompt.seat, party.losses) == ("bus_ride", 1, {1: 4})


def test_chance_settles_a_tie_among_the_worst_alone():
    riders = set()
    for seed in range(30):
        party = Party(BUS, 4, seed=seed)
        while party.prompt.word != "bus_rider":
            party.choose(party.prompt.choices[0]) if party.prompt.kind == "choose" else party.go()
        worst = [seat for seat, n in party.losses.items() if n == max(party.losses.values())]
        riders.add(worst.index(party.prompt.lit[0]))
    assert {0, 1} <= riders


def test_five_right_in_a_row_end_the_ride():
    party = riding("2S")
    for card in ("3S", "4S", "5S", "6S"):
        assert guess(party, "higher", card).word == "bus_ride"
        assert open_cards(party, 1) == [card]
    tally = party.tally
    guess(party, "higher", "7S")
    assert party.go().kind == "over" and party.tally == tally


def test_a_wrong_call_costs_one_and_starts_the_count_again():
    party = riding("2S")
    for card in ("3S", "4S", "5S", "6S"):
        guess(party, "higher", card)
    assert guess(party, "lower", "7S").drinks == {1: 1}
    for card in ("8S", "9S", "10S", "JS"):
        assert guess(party, "higher", card).word == "bus_ride"
    assert guess(party, "higher", "QS").word == "bus_five"


def test_the_fifth_wrong_call_ends_the_ride_too():
    party = riding("2S")
    before = party.tally[1]
    for card in ("3S", "4S", "5S", "6S"):
        assert guess(party, "lower", card).kind == "drink"
    guess(party, "higher", "7S")
    assert "1 OK, 4 wrong" in first_screenful(page_of(voice_of(party)))
    assert guess(party, "higher", "7H").kind == "drink"
    assert "Wrong: 5 of 5" in first_screenful(page := page_of(voice_of(party)))
    assert page.art == ("card", "7H")
    assert party.go().kind == "over"
    assert party.tally[1] == before + 5


def test_the_deck_is_reshuffled_without_the_card_on_show_when_it_runs_out():
    party, drawn = Party(BUS, 12), []
    while len(drawn) < 53:
        on_show = open_cards(party, party.turn)
        party.choose(party.prompt.choices[0]) if party.prompt.kind == "choose" else party.go()
        if party.view.prompt.fresh and party.card:
            drawn.append(party.card)
    assert len(set(drawn[:52])) == 52 and on_show == drawn[51:52]
    assert len(party.pile) == 50 and drawn[51] not in party.pile + drawn[52:]


def test_a_guess_is_final_once_its_card_is_shown():
    party = Party(BUS, 2)
    assert party.go().likeliest is None
    assert party.offered("undo")
    guess(party, "red", "5S")
    assert not party.undo()
    party.go()
    assert party.undo() and party.card == "5S" and not party.undo()


def test_a_newcomer_catches_up_before_anyone_rides():
    party = at_round(4, "2H", "2D", "KH")
    newcomer, asked = party.join(after=2), []
    while party.prompt.word != "bus_rider":
        if party.prompt.kind == "choose":
            asked.append(party.prompt.seat)
            party.choose(party.prompt.choices[0])
        else:
            party.go()
    assert asked == [newcomer, 1, 2, newcomer, newcomer, newcomer]


def test_a_leavers_question_gives_way_to_the_next_players_own():
    party = Party(BUS, 3)
    guess(party, "red", "5S")
    guess(party, "red", "6S")
    assert party.go().seat == 3
    prompt = party.leave(3)
    assert (prompt.seat, prompt.choices) == (1, ["higher", "lower"])


def test_the_ride_is_over_when_its_rider_goes():
    assert riding().step_away(1).kind == "over"
