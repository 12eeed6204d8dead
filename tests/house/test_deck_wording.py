"""The ways in which a host may write each of the later steps and keys, and their faults."""

import pytest

from core.people import ACTOR, EVERYONE, LEFT, NEXT, OTHERS, OWN_ROLE, PREVIOUS, RIGHT, ROLES
from core.steps.drinks import FACE, Drink
from core.steps.gifts import HandOut
from core.steps.guesses import Guess
from core.steps.talk import Show
from core.steps.titles import Title
from core.steps.turns import Again, Reverse, Skip
from support.house_rules import RANKS, fault, read, spelt_out

CARDS, DICE = "based on: cards\n", "based on: dice\n"
OWN = len(ROLES)
SAFE = (Show, "@9/+", ACTOR, 1, True)


def prize(units):
    return (HandOut, "@9/+", OTHERS, units, bytes(12))


def forfeit(units):
    return (Drink, "@9/-", ACTOR, units)


WORDINGS = {
    "waterfall / Waterfall! / start a waterfall / waterfall starting with the drawer": [
        (Drink, "@9/", EVERYONE, 1)
    ],
    "waterfall 2 / a waterfall of two sips": [(Drink, "@9/", EVERYONE, 2)],
    "reverse / reverse the direction / reverse direction of play / change direction / "
    "the direction reverses / play goes the other way / switch directions / reverse the order": [
        (Reverse, "@9")
    ],
    "skip / skip the next player / skip a player / next player is skipped / skip next / "
    "the next player misses a turn / next player loses their turn / skip the next turn / "
    "the next player skips a turn / skip the next player's turn / next player sits out": [
        (Skip, "@9", NEXT, 1)
    ],
    "miss a turn / skip your next turn / you lose a turn / drawer is skipped / skip a turn": [
        (Skip, "@9", ACTOR, 1)
    ],
    "left misses 2 turns / the player on the left skips two turns": [(Skip, "@9", LEFT, 2)],
    "skip the player on the right / skip right": [(Skip, "@9", RIGHT, 1)],
    "skip 2 players / skip the next two players": [(Skip, "@9", NEXT, 1)] * 2,
    "pick someone to miss a turn / choose a player to skip": [(Skip, "@9", OTHERS, 1)],
    "draw again / throw again / roll again / go again / draw another card / take another turn / "
    "drawer draws again / you get an extra turn / reroll / draw one more card / play again": [
        (Again, "@9")
    ],
    "drink 2 and draw again": [(Drink, "@9", ACTOR, 2), (Again, "@9")],
    "the next player drinks 2": [(Drink, "@9", NEXT, 2)],
    "previous player drinks": [(Drink, "@9", PREVIOUS, 1)],
    "drink the value / drink its value / drink the card's value / take the face value / "
    "drink the number on the card / drink that many": [(Drink, "@9", ACTOR, FACE)],
    "becomes the Viking / drawer becomes Snake Eyes / you are the DJ / is now the quiz master": [
        (Title, "@9", ACTOR, OWN, 0, 0)
    ],
    "left becomes the Viking for 3 turns / left becomes viking for the next three turns": [
        (Title, "@9", LEFT, OWN, 3, 0)
    ],
    "becomes madman for a round / is the madman for one round": [
        (Title, "@9", ACTOR, ROLES.index("madman"), 0, 1)
    ],
    "becomes the Viking and drinks 2": [(Title, "@9", ACTOR, OWN, 0, 0), (Drink, "@9", ACTOR, 2)],
    "guess red or black / guess the colour / Guess the color of the next card / red or black? / "
    "drawer guesses red or black / call black or red": [(Guess, "@9", 0), SAFE, forfeit(1)],
    "guess higher or lower 2 / guess higher or lower, if wrong drink 2 / higher or lower 2 / "
    "guess high or low, drink 2 if wrong / guess higher or lower, loser drinks 2 / "
    "guess higher or lower or drink 2 / guess higher or lower, a wrong guess drinks 2 / "
    "guess if the next card is higher or lower. If you're wrong, drink 2 / "
    "guess higher or lower, wrong drinks 2": [(Guess, "@9", 1), SAFE, forfeit(2)],
    "guess the suit, if right hand out 3, if wrong drink 2 / "
    "guess the suit; wrong: drink 2; right: hand out 3 / "
    "guess the suit, if correct give out 3, otherwise drink 2 / "
    "guess the suit, hand out 3 if right and drink 2 if wrong": [
        (Guess, "@9", 2),
        prize(3),
        forfeit(2),
    ],
    "right drinks, guess odd or even": [
        (Drink, "@9", RIGHT, 1),
        (Guess, "@9", 3),
        SAFE,
        forfeit(1),
    ],
}


@pytest.mark.parametrize("wordings", WORDINGS, ids=lambda wordings: wordings.split(" / ")[0])
def test_each_wording_gives_the_same_steps(wordings):
    def steps(wording):
        content = f"{CARDS}9: {wording}"
        return fault(content) or spelt_out(read(content).own["9"])

    wrong = {each: steps(each) for each in wordings.split(" / ")}
    assert {each: got for each, got in wrong.items() if got != WORDINGS[wordings]} == {}


KEYS = {
    "red / Red cards / any red card / a red card / reds": "*R",
    "hearts / any heart / ♥ / ♥️ / all hearts": "*H",
    "spades and clubs / spades, clubs": "*S *C",
    "queen of hearts / Q of hearts / QH / qh / Q♥ / the queen of Hearts / Q hearts": "QH",
    "A of spades / ace of spades / AS / A♠": "AS",
    "10 of clubs / ten of clubs / 10C": "10C",
    "red 7 / red sevens / red 7s / 7 red": "7R",
    "black 2-4 / black 2 to 4 / black 2, 3 and 4 / black two – four": "2B 3B 4B",
    "J, Q, K / face cards / jack to king / J/Q/K": "J Q K",
    "Q-A": "Q K A",
    "7 of clubs, 8 of hearts": "7C 8H",
    "hearts or K": "*H K",
    "sixes / six / 6's": "6",
    "every card / any card / all cards": "**",
    "joker / Jokers / the joker / a joker": "Joker",
    "7, 11 or doubles": "7 11 doubles",
    "any 1 or 2": "any 1,any 2",
    "10-12": "10 11 12",
}


@pytest.mark.parametrize("wordings", KEYS)
def test_each_wording_gives_the_same_cards_or_throws(wordings):
    expected = set(KEYS[wordings].split("," if "," in KEYS[wordings] else " "))
    base = CARDS if "6" in expected else ""
    for wording in wordings.split(" / "):
        assert set(read(f"{base}{wording}: drink").own) == expected, wording


def test_a_role_may_be_named_before_the_line_that_gives_it():
    deck = read(CARDS + "2: the vikings drink 2\n3: becomes the Viking\n4: viking misses a turn")
    assert spelt_out(deck.own["2"]) == [(Drink, "@2", OWN_ROLE, 2)]
    assert spelt_out(deck.own["4"]) == [(Skip, "@4", OWN_ROLE, 1)]
    assert deck.role_names == (*ROLES, "Viking")


@pytest.mark.parametrize(
    "lines",
    [
        "topics: Cheeses, Øl # two\ntopic: Red, round things",
        "Topic: Cheeses\r\nmy topics: Øl | Red, round things",
        "topics:\n- Cheeses\n\n • Øl\n* Red, round things",
    ],
)
def test_topics_are_listed_in_any_of_three_ways(lines):
    deck = read(f"based on: kings\n{lines}\nsuggested rule: No names: ever")
    assert deck.suggested == {
        "topic": ["Cheeses", "Øl", "Red, round things"],
        "king": ["No names: ever"],
    }


def roles(count, span=""):
    return "".join(f"{RANKS[n]}: becomes the {'XYZVW'[n]} boss {span}\n" for n in range(count))


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        (CARDS + "7s: drink", (2, "spades", "7s")),
        (CARDS + "green: drink", (2, "start", "green")),
        (CARDS + "8-2: drink", (2, "start", "8-2")),
        (CARDS + "2-8: drink\n7: race", (3, "twice", "7")),
        (DICE + "hearts: drink", (2, "cards_only", "hearts")),
        (DICE + "7: drink\njokers: 2", (3, "cards_only", "jokers")),
        (DICE + "7: guess red or black", (2, "cards_only", "red or black")),
        (CARDS + "9: guess the suit, right drinks", (2, "outcome", "right drinks")),
        (CARDS + "9: guess", (2, "guess", "")),
        (CARDS + "9: guess the suit, guess the colour", (2, "twice", "guess")),
        (CARDS + "9: guess the suit, if right keep a nose", (2, "step", "keep a nose")),
        (CARDS + "9: guess the suit 13", (2, "amount", "13")),
        (CARDS + "9: reverse the polarity", (2, "word", "polarity")),
        (CARDS + "9: take another", (2, "step", "take another")),
        (CARDS + "9: everyone misses a turn", (2, "step", "everyone misses a turn")),
        (CARDS + "9: viking drinks", (2, "word", "viking")),
        (CARDS + "9: becomes budy", (2, "word", "budy")),
        (CARDS + "9: becomes the Viking for 13 turns", (2, "amount", "13")),
        (CARDS + "9: becomes lord for 2 turns", (2, "step", "becomes lord for 2 turns")),
        (CARDS + roles(5), (6, "roles", "4")),
        (CARDS + roles(4, "for 2 turns"), (5, "timed", "3")),
        (CARDS + "joker: drink the value", (2, "joker", "")),
        (CARDS + "joker: drink\njokers: 5", (3, "jokers", "5")),
        (CARDS + "red 7: keep a nose\nblack 7: keep a shield", (2, "powers", "")),
        (CARDS + "7: race, race, race, race\nred: duel, duel, duel", (3, "steps", "7 + red")),
        (CARDS + "7: drink\ntopics: Cheeses", (3, "unused", "clock with a topic")),
        ("based on: kings\ntopics:", (2, "empty", "topics")),
        ("based on: kings\nrules: " + "a," * 51, (2, "ideas", "50")),
    ],
)
def test_a_fault_has_its_line_and_cause(content, expected):
    assert fault(content) == expected
