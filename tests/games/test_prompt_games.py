"""Never have I ever and Most likely: each rule, and a pile in which nothing comes twice."""

import pytest

from ronda.testing import Party

NEVER, LIKELY = "never_have_i_ever", "most_likely"
CARDS = 153

both_games = pytest.mark.parametrize("game", [NEVER, LIKELY])


def card(party):
    return party.view.prompt.card


def draw(party):
    """GO until another card is up."""
    party.go()
    while card(party) is None:
        party.go()
    return card(party)


def asked(game, seats=4, first=2):
    party = Party(game, seats, first)
    draw(party)
    party.go()
    return party


@both_games
def test_each_player_in_turn_reads_a_card_clockwise(game):
    party, readers = Party(game, 4, first=3), []
    for _ in range(5):
        draw(party)
        readers.append(party.prompt.seat)
    assert readers == [3, 4, 1, 2, 3]


@both_games
def test_it_needs_three_players(game):
    party = Party(game, 3)
    assert party.step_away(2).word == "too_few"


def test_everyone_who_has_done_it_drinks_one():
    party = asked(NEVER)
    assert party.minority(1, 2, 4).drinks == {1: 1, 2: 1, 4: 1}
    assert asked(NEVER).choose("everyone").drinks == {1: 1, 2: 1, 3: 1, 4: 1}
    assert asked(NEVER).pick(3).drinks == {3: 1}


def test_if_nobody_has_the_reader_drinks():
    assert asked(NEVER, first=2).choose("nobody").drinks == {2: 1}


def test_nobody_drinks_for_a_reader_who_has_gone():
    party = asked(NEVER, first=2)
    party.leave(2)
    party.choose("nobody")
    assert party.tally == {}


def test_all_point_on_a_countdown_and_only_then_is_the_box_told():
    party = Party(LIKELY)
    draw(party)
    assert party.view.prompt.counts_down and party.prompt.racers == [1, 2, 3, 4]
    assert party.go().choices == [1, 2, 3, 4, "all"]


def test_the_most_fingers_drink_one_and_on_a_tie_all_of_those():
    assert asked(LIKELY, first=2).pick(2).drinks == {2: 1}
    assert asked(LIKELY).minority(1, 3).drinks == {1: 1, 3: 1}
    assert asked(LIKELY).choose("all").drinks == {1: 1, 2: 1, 3: 1, 4: 1}


@both_games
def test_passing_costs_nothing_and_is_also_the_next_draw(game):
    party = asked(game)
    party.go()
    assert card(party) is not None and party.prompt.seat == 3
    assert party.tally == party.points == {}


@both_games
def test_a_dry_seat_gets_a_point(game):
    party = asked(game)
    party.go_dry(1)
    prompt = party.minority(1, 3)
    assert (prompt.drinks, prompt.points) == ({3: 1}, {1: 1})


@both_games
def test_the_game_ends_with_the_pile_and_no_card_comes_twice_through_undo_and_saves(game):
    party, seen = Party(game), []
    for number in range(CARDS):
        seen.append(draw(party))
        if number % 3 == 0:
            party.undo()
            assert draw(party) == seen[-1]
        if number % 5 == 0:
            party.resume(party.save())
            assert card(party) == seen[-1]
    assert sorted(seen) == list(range(CARDS)) != seen
    party.go()
    assert not party.prompt.throws
    assert party.go().choices == ["end", "reshuffle"]
    saved = party.save()
    assert party.choose("end").kind == "over"
    party.resume(saved)
    party.choose("reshuffle")
    again = [draw(party) for _ in range(CARDS)]
    assert sorted(again) == sorted(seen) and again != seen


def test_the_next_game_goes_on_with_the_cards_that_were_not_seen():
    party, seen = Party(NEVER), []
    for seed in range(1, 4):
        seen += [draw(party) for _ in range(CARDS // 3)]
        party.undo()
        party.start(LIKELY, seed=seed)
        draw(party)
        party.start(NEVER, seed=seed)
    assert sorted(seen) == list(range(CARDS))


def test_a_newcomer_beside_the_reader_reads_next():
    party = Party(NEVER, 4, first=2)
    draw(party)
    newcomer = party.join(after=2)
    draw(party)
    assert party.prompt.seat == newcomer


def test_a_card_goes_with_its_reader_and_the_next_player_draws():
    party = Party(NEVER, 4, first=2)
    first = draw(party)
    party.leave(2)
    assert draw(party) != first and party.prompt.seat == 3
