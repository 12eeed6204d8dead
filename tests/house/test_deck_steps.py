"""The words for steps, and the faults that a file can have."""

import pytest

from core.people import ACTOR, EVERYONE, LEFT, NOBODY, OTHERS, RIGHT, holders
from core.steps.cards import Hold
from core.steps.contests import Duel, Point, Race
from core.steps.drinks import FACE, Drink
from core.steps.gifts import HandOut, Vote
from core.steps.ideas import Clock
from core.steps.luck import Lot
from core.steps.roles import Role
from core.steps.talk import Quiet, Show
from support.house_rules import FRIDAY, ROOT, fault, game_class, read, spelt_out

CARDS, DICE = "based on: party_cards\n", "based on: senor_del_tres\n"
NO_GIFTS = bytes(12)
SUMS = "".join(f"{total}: drink\n" for total in range(2, 13))


def bare(rule):
    """Each step's kind and arguments, less its word."""
    return [
        (type(step), *[getattr(step, name) for name in step.ARGUMENTS.split() if name != "word"])
        for step in rule
    ]


def test_three_lines_make_a_game():
    deck = read(FRIDAY)
    assert (deck.title, deck.base) == ("Friday rules", "party_cards")
    assert list(deck.own) == ["9"]
    assert spelt_out(deck.own["9"]) == [(Drink, "@9", EVERYONE, 1)]
    assert deck.shown == {"@9": ("Cheers", "Raise your glass to the host")}


@pytest.mark.parametrize(
    ("wording", "expected"),
    [
        ("drink", [(Drink, ACTOR, 1)]),
        ("You take two sips.", [(Drink, ACTOR, 2)]),
        ("the player on your left drinks twice", [(Drink, LEFT, 2)]),
        ("right neighbor takes a drink", [(Drink, RIGHT, 1)]),
        ("everyone else drinks 12", [(Drink, OTHERS, 12)]),
        ("left and right drink 2", [(Drink, LEFT, 2), (Drink, RIGHT, 2)]),
        ("the madman drinks three times", [(Drink, holders("madman"), 3)]),
        ("give out 3 drinks", [(HandOut, OTHERS, 3, NO_GIFTS)]),
        ("all drink, and then race 2", [(Drink, EVERYONE, 1), (Race, EVERYONE, 2)]),
        ("duel; the loser drinks 4", [(Duel, OTHERS, 4)]),
        ("race and loser drinks 2", [(Race, EVERYONE, 2)]),
        ("clock, loser drinks 2", [(Clock, False, b""), (Race, EVERYONE, 2)]),
        ("point at someone else", [(Point, OTHERS, 1)]),
        ("thumbs 2", [(Vote, EVERYONE, 2)]),
        ("keep this card", [(Hold, "token", ACTOR)]),
        ("the box picks someone", [(Lot, EVERYONE)]),
        ("drawer becomes the Three Man", [(Role, "three_man", ACTOR)]),
        ("left is lord and drinks 2", [(Role, "lord", LEFT), (Drink, LEFT, 2)]),
        ("| Only a title", [(Show, ACTOR, 1, True)]),
        ("nothing | Lucky you", [(Show, NOBODY, 1, False)]),
    ],
)
def test_plain_english_becomes_steps(wording, expected):
    assert bare(read(f"{CARDS}9: {wording}").own["9"]) == expected


RESTATED = {
    "party_cards": """A: point\n2: becomes buddy\n3: clock with a topic, race\n4: keep a camera
        5: keep a nose\n6: keep a shield\n7: duel\n8: keep a toilet pass\n9: drawer drinks
        10: becomes madman\nJ: left drinks\nQ: right drinks\nK: becomes king, make a rule""",
    "kings": """ace: everyone drinks\n2: point at someone else\n3: drink\n4: race
        5: becomes thumb master\n6: all drink\n7: | Heaven\n8: pick a mate\n9: clock, race
        10: clock with a topic, race\njack: becomes rule maker and makes a rule
        queen: becomes question master\nking: cup""",
    "senor_del_tres": "7: left drinks\n9: right drinks\nany 3: lords drink",
    "three_man": """7: left drinks\n11: right drinks\ndoubles: hand out the face
        any 3: three man drinks\n2 + 1: three man drinks""",
}


@pytest.mark.parametrize("game", RESTATED)
def test_a_deck_can_restate_a_built_in_game(game):
    deck = read(f"based on: {game}\n{RESTATED[game]}")
    built_in = game_class(game).RULES
    expected = {key: bare(rule) for key, rule in built_in.items()}
    if game == "kings":  # A deck's own cue lights the drawer, where this one lights all.
        expected["7"] = bare([Show("heaven", ACTOR, stays=True)])
    assert {key: bare(rule) for key, rule in deck.own.items()} == expected


def test_the_options_of_senor_del_tres_can_be_restated():
    rules = read(DICE + "8: no cue\ndoubles: hand out face").own
    assert bare(rules["8"]) == [(Quiet,)]
    assert bare(rules["doubles"]) == [(HandOut, OTHERS, FACE, NO_GIFTS)]


@pytest.mark.parametrize(
    ("content", "base"),
    [
        ("9: drink\nK: drink", "cards"),
        ("9: keep a shield", "cards"),
        ("9: drink\n11: drink", "throws"),
        ("doubles: drink", "throws"),
        ("based on: dice\n9: drink", "throws"),
        ("Based On: SEÑOR del Tres", "senor_del_tres"),
        ("based on: Sen\u0303or del Tres", "senor_del_tres"),
        ("based on: Ring of Fire#as at home", "kings"),
    ],
)
def test_the_base_is_named_or_worked_out(content, base):
    assert read(content).base == base


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("", (0, "no_rules", "")),
        ("name: Mine\nbased on: cards", (0, "no_rules", "")),
        ("7: drink\n9: drink", (0, "which", "")),
        ("based on: liars_dice", (1, "base", "liars_dice")),
        ("\nbased on: Poker", (2, "base", "Poker")),
        ("based on: _families.cards", (1, "base", "_families.cards")),
        (CARDS + "9 everyone drinks", (2, "start", "9 everyone drinks")),
        (CARDS + "13: drink", (2, "start", "13")),
        (CARDS + "any 7: drink", (2, "start", "any 7")),
        (CARDS + "9:  # later", (2, "empty", "9")),
        (CARDS + "K: drink\n\nking: race", (4, "twice", "king")),
        (DICE + "1+2: drink\n2+1: race", (3, "twice", "2+1")),
        (CARDS + CARDS, (2, "twice", "based on")),
        (CARDS + "9: keep a nose, keep a shield", (2, "twice", "keep")),
        (CARDS + "9: everyone Dances 1", (2, "word", "Dances")),
        (CARDS + "9: __import__('os')", (2, "word", "__import__('os')")),
        (CARDS + "9: drink 1.5", (2, "word", "1.5")),
        (CARDS + "9: " + "x" * 100, (2, "word", "x" * 37 + "...")),
        (CARDS + "9: drink 1,5", (2, "step", "5")),
        (CARDS + "9: 2 players drink", (2, "step", "2 players drink")),
        (CARDS + "9: left, right drink", (2, "step", "left")),
        (CARDS + "9: left drinks and hands out 2", (2, "step", "hands out 2")),
        (CARDS + "9: everyone becomes buddy", (2, "step", "everyone becomes buddy")),
        (CARDS + "9: clock 5", (2, "step", "clock 5")),
        (CARDS + "9: then", (2, "step", "then")),
        (CARDS + "9: drink 0", (2, "amount", "0")),
        (CARDS + "9: drink -1", (2, "amount", "-1")),
        (CARDS + "9: drink 13", (2, "amount", "13")),
        (DICE + "doubles: drink 255", (2, "amount", "255")),
        (DICE + "7: drink the face", (2, "amount", "face")),
        (CARDS + "9: " + "duel," * 7, (2, "steps", "duel," * 7)),
        (DICE + "5: duel, duel, duel\nany 2: race, race, race", (3, "steps", "2+3")),
        (DICE + "any 4: race, race, race, race", (2, "steps", "4+4")),
        (DICE + "9: keep a shield", (2, "cards_only", "keep")),
        (DICE + "9: cup", (2, "cards_only", "cup")),
        ("doubles: drink\nQ: drink", (2, "cards_only", "Q")),
        ("Q: drink\n12: drink", (2, "dice_only", "12")),
        (CARDS + "9: lords drink", (2, "role", "lord")),
        (CARDS + "2: drink\n9: buddy drinks", (3, "role", "buddy")),
        (DICE + "9: thumb master drinks", (2, "role", "thumb master")),
        ("based on: three_man\n3: everyone drinks", (2, "hidden", "3")),
        (SUMS, (11, "endless", "")),
        (DICE + "any 1: drink\nany 2: drink\nany 4: drink\n11: | Sing", (5, "endless", "")),
    ],
)
def test_a_fault_has_its_line_and_cause(content, expected):
    assert fault(content) == expected


def test_one_free_throw_is_enough_to_end_a_turn():
    assert fault(SUMS + "1+4: nothing") is None


def test_a_turn_must_end_under_every_option(monkeypatch):
    game = game_class("senor_del_tres")

    def rules(self):
        return ({"8": (Quiet(),)} if self.option("courtesy") == "off" else {}) | self.RULES

    content = DICE + SUMS.replace("8: drink\n", "")
    monkeypatch.setattr(game, "rules", property(lambda self: self.RULES))
    assert fault(content) is None
    monkeypatch.setattr(game, "rules", property(rules))
    assert fault(content) == (11, "endless", "")


def test_the_examples_in_the_guide_are_sound():
    blocks = (ROOT / "docs/house-rules.md").read_text(encoding="utf-8").split("```text\n")[1:]
    assert len(blocks) >= 3
    assert [fault(block.split("```")[0]) for block in blocks] == [None] * len(blocks)
