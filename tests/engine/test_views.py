"""The one way out: a view is plain data, and tells nobody more than they may know."""

import json
import struct
from random import Random

import pytest

from core import shuffle
from core.engine import TABLE
from core.prompt import Prompt
from ronda.testing.party import Party, options_of
from support.openings import bidding, mia
from support.random_play import (
    EDITIONS,
    FROM_PHONES,
    VERBS,
    any_action,
    contents,
    moments,
    offered,
    sit_down,
)

every_game = pytest.mark.parametrize("game", EDITIONS)
EVERY_OPTION = [
    pytest.param(game, options, id=f"{game} {options}")
    for game, edition in EDITIONS.items()
    for options in [{key: each} for key, values in options_of(edition).items() for each in values]
    or [{}]
]


def spoil(value):
    """Empty all that can be emptied."""
    if isinstance(value, Prompt):
        value = vars(value).copy()
    if isinstance(value, list | tuple | dict):
        for inner in value.values() if isinstance(value, dict) else value:
            spoil(inner)
    if hasattr(value, "clear"):
        value.clear()


@every_game
def test_a_view_is_plain_data_and_shares_nothing_with_the_records(game):
    random = Random(game)
    party = sit_down(EDITIONS[game], random)
    for _ in moments(party, random, 80):
        saved, who = party.save(), random.choice([TABLE, *party.view.seated])
        party.resume(saved)
        view = party.engine.view_for(who)
        before = json.dumps(contents(view), default=bytes.hex)
        spoil(vars(view))
        assert party.save() == saved
        party.resume(saved)
        assert json.dumps(contents(party.engine.view_for(who)), default=bytes.hex) == before


def test_each_person_sees_their_own_dice_and_the_table_sees_none():
    hands = {1: [1, 2], 2: [3, 4], 3: [5, 6]}
    party = bidding(hands=hands, dice=2)
    assert (party.hidden, party.view.hand, party.view.hands) == (hands, (), ())


@pytest.mark.parametrize("who", [-12, -2, 12, None, "0"])
def test_a_stranger_sees_what_the_table_sees(who):
    party = bidding(seats=12)
    assert contents(party.engine.view_for(who)) == contents(party.engine.view_for(TABLE))


def test_dice_that_are_passed_on_in_mia_are_seen_by_nobody_until_the_next_throw():
    party = mia()
    party.choose(31)
    party.choose("pass_on")
    assert party.hidden == {}
    party.choose(32)
    party.shake({3: (5, 5)}, "throw")
    assert party.hidden == {3: [5, 5]}


class OtherHand(Party):
    """Chance gives one person other hidden dice, and all else as ever."""

    person = None

    def _sha256(self, data):
        event, stream, _ = struct.unpack("<IBB", data[16:])
        digest = super()._sha256(data)
        is_their_hand = (event, stream) == (self.record.shaken, self.person)
        return digest[::-1] if is_their_hand else digest


def known_to(party, who):
    """Besides a view, a client can ask what is on offer, and read the table record."""
    offers = offered(party, VERBS + FROM_PHONES, who)
    return contents(party.engine.view_for(who)), offers, party.engine.table.pack()


def compare_tables(game, options, steps):
    """Two tables do the same. Returns at how many prompts the hidden dice differed."""
    edition, name = EDITIONS[game], f"{game} {options}"
    one, other = (sit_down(edition, Random(name), kind=k, **options) for k in (Party, OtherHand))
    random, differed = Random(name), 0
    owners = {0: None}  # by shake, since undo can go back to an earlier one
    for _ in range(steps):
        if one.record.pieces == other.record.pieces:
            other.person = one.view.turn if random.random() < 0.5 else one.view.seated[0]
        action, shaken = any_action(one, random, interruptions=0.1), one.record.shaken
        one.act(*action)
        other.act(*action)
        if one.record.shaken > shaken:
            owners[one.record.shaken] = other.person
        if one.opened or other.opened:
            assert one.opened.keys() == other.opened.keys()
            saved = one.save()  # The next round starts from the same losses.
            one.resume(saved)
            other.resume(saved)
        differed += one.record.pieces != other.record.pieces
        for who in {TABLE, *one.view.seated} - {owners[one.record.shaken]}:
            assert known_to(one, who) == known_to(other, who), "a leak"
        if one.prompt.kind == "over":
            chosen = {key: one.option(key) for key in options_of(edition)}
            seed = random.getrandbits(128)
            for party in (one, other):
                party.start(edition, None, seed, **chosen)
    return differed


@pytest.mark.parametrize(("game", "options"), EVERY_OPTION)
def test_hidden_dice_change_no_view_but_their_owners_until_they_are_opened(game, options):
    hides_dice = game in ("liars_dice", "perudo", "mia") and options != {"cups": "real"}
    if hides_dice:
        options = {"cups": "box"} | options
    differed = compare_tables(game, options, 100 if hides_dice else 30)
    assert differed > 0 or not hides_dice


def likeliest_by_the_dice(game, step, offer):
    choices, _ = offer(game, step)
    return choices, choices[sum(game.play.pieces) % len(choices)]


@pytest.mark.parametrize("game", ["liars_dice", "perudo", "mia"])
@pytest.mark.parametrize("leak", ["fact", "preselection", "neighbour"])
def test_a_planted_leak_is_found(game, leak, monkeypatch):
    rules = EDITIONS[game].game_class
    if leak == "fact":
        monkeypatch.setattr(rules, "facts", lambda self: {"sixes": self.play.pieces.count(6)})
    elif leak == "preselection":
        offer = rules.offer
        monkeypatch.setattr(rules, "offer", lambda *given: likeliest_by_the_dice(*given, offer))
    else:
        monkeypatch.setattr(rules, "hand_seen_by", lambda self, person: self.play.hand(0))
    with pytest.raises(AssertionError, match="a leak"):
        compare_tables(game, {"cups": "box"}, 300)


class SameChance(Party):
    """The hash gives the same whatever the seed, so a view can differ only by going round it."""

    def _sha256(self, data):
        return super()._sha256(bytes(16) + data[16:])


def views_from(game, seed):
    random = Random(game)
    party, views = sit_down(EDITIONS[game], random, kind=SameChance, seed=seed), []
    for _ in range(120):
        views += [contents(party.engine.view_for(who)) for who in (TABLE, party.view.turn)]
        party.act(*any_action(party, random, interruptions=0.1))
    return views


@every_game
def test_the_seed_reaches_a_view_only_through_the_hash(game):
    assert views_from(game, 0) == views_from(game, 2**128 - 1)


def test_a_planted_use_of_the_seed_is_found(monkeypatch):
    def plant(game):
        game.table.shuffle_key = 1 + game.play.seed[0]

    monkeypatch.setattr(shuffle, "ensure_key", plant)
    assert views_from("party_cards", 0) != views_from("party_cards", 2**128 - 1)


def test_topics_differ_from_game_to_game_and_from_card_to_card():
    topics = []
    for seed in range(20):
        party = Party("party_cards", seed=seed)
        party.forget_rigging()
        for _ in range(4):
            party.draw("3")
            party.forget_rigging()
            party.resume(party.save())
            topics.append(party.prompt.topic)
            party.go()
        assert len(set(topics[-4:])) == 4
    assert len(set(topics[::4])) > 8
