"""What the later steps and keys do at a table."""

import pytest

from ronda.testing import Party
from support.house_rules import every_card, on_display, read, start, write


def cards(rules, seats=4):
    return Party(read("based on: cards\n" + rules), seats)


def dice(rules, seats=4):
    return Party(read("based on: dice\n" + rules), seats)


def drawers(party, *ranks):
    seats = []
    for rank in ranks:
        party.draw(rank)
        seats.append(party.view.actor + 1)
        while party.prompt.kind == "show" and not party.view.prompt.last:
            party.go()
    return seats


def test_a_waterfall_is_one_drink_each_and_a_point_for_a_dry_seat():
    party = cards("A: waterfall")
    party.go_dry(3)
    prompt = party.draw("A")
    assert (prompt.drinks, prompt.points) == ({1: 1, 2: 1, 4: 1}, {3: 1})


def test_play_reverses_until_the_next_reverse_and_undo_takes_it_back():
    party = cards("7: reverse\n8: next player drinks")
    assert drawers(party, "2", "7", "8", "3", "7", "4") == [1, 2, 1, 4, 3, 4]
    assert party.tally == {4: 1}
    party.undo(), party.undo()
    party.resume(party.save())
    assert (party.view.facts["direction"], party.turn) == ("anticlockwise", 3)


def test_a_newcomer_is_next_in_the_reversed_direction():
    party = cards("7: reverse")
    party.draw("7")
    assert party.join(after=4) == party.turn == 5


def test_a_skipped_player_misses_just_that_many_turns():
    party = cards("8: skip\n9: miss 2 turns", 3)
    assert drawers(party, *"829333344") == [1, 3, 1, 2, 3, 2, 3, 2, 3]
    assert party.turn == 1


def test_a_skip_outlasts_a_reverse():
    party = cards("8: skip, reverse")
    assert drawers(party, "8", "2", "3", "4") == [1, 4, 3, 1]


def test_a_skip_goes_with_whoever_leaves():
    party = cards("8: skip")
    party.draw("8")
    party.leave(2)
    assert (party.turn, any(party.view.facts["misses"])) == (3, False)


def test_the_drawer_draws_again_unless_they_go():
    party = cards("5: draw again")
    assert drawers(party, "5", "2", "5") == [1, 1, 2]
    party.step_away(2)
    assert party.turn == 3


def test_the_dice_reverse_and_pass_over_a_skipped_player():
    party = dice("7: reverse\n8: skip\n9: throw again")
    for throw in ((3, 4), (4, 4), (4, 5)):
        party.throw(*throw)
        assert party.turn == 1
    party.throw(1, 2)
    assert party.turn == 3
    party.throw(1, 2)
    assert party.throw(1, 2).kind == "over"


@pytest.mark.parametrize(
    ("card", "drinks"),
    [
        ("7S", [{1: 1}]),
        ("7D", [{1: 7}, {2: 2}]),
        ("7H", [{1: 7}, {2: 2}, {4: 3}]),
        ("KD", [{1: 10}, {2: 2}]),
        ("QH", [{1: 12}]),
    ],
)
def test_rank_colour_and_suit_add_up_and_one_card_stands_alone(card, drinks):
    rules = "7: drink\nred 7, red K: drink the value\nred: left drinks 2\nhearts: right drinks 3\n"
    party = cards(rules + "queen of hearts: drink 12")
    party.draw(card)
    assert party.drinks == drinks


@pytest.mark.parametrize(("line", "count"), [("", 2), ("jokers: 1", 1), ("jokers: four", 4)])
def test_jokers_are_drawn_once_and_can_be_kept(line, count):
    party = cards(f"joker: keep a shield\nA: keep a nose\n{line}")
    assert party.view.cards_left == 52 + count
    while party.go().word != "again":
        party.resume(party.save())
    assert sorted(power for _, _, power in party.view.held) == ["nose"] * 4 + ["shield"] * count


@pytest.mark.parametrize(
    ("question", "card", "right"),
    [
        ("the colour", "2D", "red"),
        ("the colour", "2C", "black"),
        ("the suit", "2C", "clubs"),
        ("higher or lower", "AS", "higher"),
        ("higher or lower", "8H", "lower"),
        ("higher or lower", "9H", None),
        ("odd or even", "QH", "even"),
        ("odd or even", "3H", "odd"),
    ],
)
def test_the_box_judges_a_guess_for_good(question, card, right):
    deck = read(f"9S: guess {question}, if right left drinks 3, if wrong drink 2\n2, 3, 8: race")
    for place in range(4 if "suit" in question else 2):
        party = Party(deck)
        choice = party.draw("9S").choices[place]
        assert party.prompt.likeliest is None
        assert party.view.prompt.final == party.view.prompt.choices
        party.choose_with(choice, party.pile.index(card))
        assert party.tally == ({2: 3} if choice == right else {1: 2})
        assert (party.card, party.view.cards_left, party.undo()) == (card, 50, False)
        assert party.view.prompt.last


def test_a_guess_is_judged_by_a_new_throw():
    party = dice("7: guess higher or lower 2")
    party.throw(3, 4)
    party.choose_with("lower", 5, 2)
    assert (party.dice, party.tally, party.turn) == ([6, 3], {1: 2}, 1)


def test_a_guess_lapses_with_the_guesser():
    party = cards("9: guess the suit, if right everyone drinks, if wrong left drinks")
    party.draw("9")
    party.leave(1)
    assert (party.prompt.word, party.tally, party.view.cards_left) == ("ready", {}, 51)


def test_a_guess_puts_back_the_card_that_the_cup_waits_for():
    party = cards("9: guess the suit\nK: cup")
    drawers(party, "KS", "KH", "KD", "9")
    party.choose_with("clubs", party.pile.index("KC"))
    assert party.draw("KC").word == "full_cup"


def test_a_role_of_the_hosts_moves_on_and_goes_with_its_holder():
    party = cards("2: becomes the Viking\n3: the Viking drinks 2")
    drawers(party, "3", "2", "3", "2", "3")
    assert party.tally == {2: 2, 4: 2}
    party.leave(4)
    assert party.view.facts["titles"] == []


@pytest.mark.parametrize(("span", "turns"), [("2 turns", 2), ("a round", 4)])
def test_a_role_ends_after_its_turns(span, turns):
    party = cards(f"2: becomes madman for {span}\n3: madman drinks")
    party.draw("2")
    for _ in range(turns):
        assert party.holders("madman") == [1]
        party.resume(party.save())
        party.draw("3")
    assert (party.tally, party.holders("madman"), party.prompt.lit) == ({1: turns}, [], [1])
    party.undo()
    assert party.view.facts["titles"] == [("madman", 0, 1)]


def test_a_role_that_is_given_for_good_no_longer_ends():
    party = cards("2: becomes madman for 1 turn\n3: becomes madman")
    drawers(party, "2", "3", "4", "5")
    assert party.holders("madman") == [2]


def test_with_dice_a_role_lasts_whole_turns():
    party = dice("7: becomes the Viking for 1 turn\n8: viking drinks")
    for throw in ((3, 4), (1, 2), (4, 4), (4, 4), (1, 2)):
        party.throw(*throw)
    assert (party.prompt.lit, party.go().word) == ([1], "passes")
    party.throw(4, 4)
    assert (party.tally, party.view.facts["titles"]) == ({1: 2}, [])


def test_the_hosts_topics_all_come_before_any_comes_again(tmp_path):
    write(tmp_path, every_card("clock with a topic") + "topics: Cheeses, Rivers, Hats")
    seen = []
    with start(tmp_path) as box:
        box.press("go")
        for _ in range(6):
            seen.append(box.box.app.page.headline)
            box.press("left")
    assert sorted(seen[:3]) == sorted(seen[3:]) == ["Cheeses", "Hats", "Rivers"]


def test_who_is_what_has_the_role_the_direction_the_skip_and_the_hosts_rule(tmp_path):
    rule = "make a rule, becomes the Viking for 3 turns, reverse, miss a turn"
    write(tmp_path, every_card(rule) + "rule: Hum first")
    with start(tmp_path) as box:
        box.press("go")
        seat = f"Seat {box.line()['prompt']['seat']}"
        for button in ("right", "go", "go", "go", "go"):
            box.press(button)
        assert on_display(box) == f"Skipped {seat} misses 1 turn"
        box.hold("right")
        while box.line()["prompt"]["cursor"] != "roles":
            box.press("right")
        box.press("go")
        pages = []
        for _ in box.line()["prompt"]["choices"]:
            pages.append(on_display(box))
            box.press("right")
    expected = [f"Viking {seat} 3 more turns", "To the right", f"{seat}: 1 turn", "Hum first"]
    assert [text for text in expected if text not in " ".join(pages)] == []


@pytest.mark.parametrize(
    ("rule", "needed"),
    [("drink", set()), ("waterfall", set()), ("reverse", {"turns"}), ("becomes boss", {"titles"})],
)
def test_a_deck_loads_only_the_steps_that_it_uses(tmp_path, rule, needed):
    write(tmp_path, f"K: {rule}")
    with start(tmp_path) as box:
        box.line()
        loaded = {name.rpartition(".")[2] for name in box.modules if name.startswith("core.steps.")}
    assert loaded - {"talk", "drinks", "luck", "cards"} == needed
