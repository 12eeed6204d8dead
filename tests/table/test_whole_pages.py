"""The page that the box rests on has all that the table needs, also on the OLED."""

import re
from random import Random

import pytest

from ronda.testing import Party
from support.guests import NAMED, NAMES
from support.house_rules import ROOT
from support.openings import cards, senor, senor_at
from support.random_play import EDITIONS, any_action, sit_down
from support.reading import LANGUAGES, first_screenful, page_of, said, voice_of
from ui.explain import explain

# No two begin alike, but for the pair that must therefore go by their seats.
LONG_NAMES = (
    "Maximilianus,Nguyễn Hương,Bjørn-Øyvind,María Ángela,Wojciechówna,Þórgunnur Ýr,"
    "Anne-Thérèse,Margarethe,Trần Thị Yến,Christabella,Çağlayanoğlu,Bartholomäus"
).split(",")
BILLING = "senor_del_tres three_man kings party_cards never_have_i_ever example-dice example-circle"


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(ROOT)


def read(party, **moved):
    return first_screenful(page_of(voice_of(party, names=NAMES), **moved))


def unnamed(voice, text):
    """Those who owe, and whom the text does not name together with their amount."""
    totals, missing = {}, []
    for _, _, owed in voice.engine.view.due():
        for person, drinks, points in owed:
            before = totals.get(person, (0, 0))
            totals[person] = before[0] + drinks, before[1] + points
    for person, (drinks, points) in totals.items():
        name = LONG_NAMES[person]
        start = "" if name[:3] == "Mar" else re.escape(name[:3]) + "|"
        all_of_them = voice.words.say("everyone") + "|" + voice.words.say("the_rest")
        who = rf"({start}{name[:5]}|#([\d,]*,)?{person + 1}(?!\d)|{all_of_them})".replace(" ", "")
        amount = voice.amount((drinks, 0, 0, points)).replace(" ", "")
        if not re.search(rf"{who}[^:;]*:?{re.escape(amount)}", text.replace(" ", "")):
            missing.append(name)
    return missing


@pytest.mark.parametrize("game", BILLING.split())
def test_all_who_owe_are_on_the_first_page_at_a_full_table(game):
    random, checked = Random(game), 0
    party = sit_down(EDITIONS[game], random, 12)
    for seat in random.sample(range(1, 13), 2):
        party.go_dry(seat)
    voices = [voice_of(party, language, LONG_NAMES) for language in LANGUAGES]
    for _ in range(250):
        view, prompt = party.view, party.view.prompt
        if prompt.kind == "over":
            break
        if not prompt.flows and any(penalty[2] for penalty in view.due()):
            checked += 1
            for voice in voices:
                text = first_screenful(page_of(voice))
                assert unnamed(voice, text) == [], text
        action = ("flow",) if prompt.flows else any_action(party, random, interruptions=0)
        if prompt.kind == "deal":  # One at a time splits a hand-out most.
            action = "give", random.choice(prompt.choices[:4]), 1
        party.act(*action)
    assert checked > 10


def test_a_split_hand_out_keeps_its_reason_and_whole_names_where_they_fit():
    party = senor()
    party.throw(6, 6)
    for seat in (2, 3, 4):
        party.give(seat, seat - 1)
    assert "Double Bjørn: 1 sip Minh: 2 sips Dag: 3 sips" in read(party)


def test_water_comes_after_the_reason_and_is_not_what_is_to_be_drunk():
    party = senor()
    for _ in range(3):
        party.settle(2, 5)
        party.go()
    party.throw(2, 5)
    page = page_of(voice_of(party, names=NAMES))
    assert (page.title, page.icon) == ("Seven", "seven")
    assert "1 sip Water break: Bjørn" in read(party)


def test_a_suggested_rule_is_shown_once_it_is_taken():
    party = Party("kings")
    party.choose(rule := party.draw("J").choices[1])
    assert voice_of(party).words.say(f"king.{rule}") in read(party)


@pytest.mark.parametrize("game", ["kings", "example-circle"])
def test_the_cup_says_which_king_this_is(game):
    party = Party(EDITIONS[game])
    for king in (1, 2, 3):
        party.draw("K")
        assert f"cup {king}/4" in read(party)


def test_the_three_mans_page_says_who_throws_next():
    party = Party("three_man")
    party.throw(3)
    assert "Next: Bjørn" in read(party)


@pytest.mark.parametrize("rank", "JQ")
def test_a_neighbours_penalty_says_who_drew(rank):
    for dry_seats in ((), (2, 4)):
        party = Party("party_cards")
        for seat in dry_seats:
            party.go_dry(seat)
        party.draw(rank)
        assert "Ana drew it" in read(party)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_topic_leaves_room_for_the_instruction(language, monkeypatch):
    party = cards("3")
    voice = voice_of(party, language, NAMES)
    topic = max((voice.words.say(f"topic.{number}") for number in range(100)), key=len)
    monkeypatch.setattr("ui.pages.ideas.idea", lambda *_: topic)
    text = first_screenful(page_of(voice))
    assert topic in text
    assert voice.words.say("rule.categories", 2) in text


def test_help_explains_both_halves_of_a_nine_with_a_three():
    party = senor_at(1)
    party.throw(6, 3)
    title, text = explain(voice_of(party), party.view)
    assert title == "Nine + A three"
    assert re.search("add up to 9.*\n.*shows a 3", text)


def test_someone_who_leaves_is_asked_about(sit):
    table = sit("kings", settings=NAMED)
    table.menu("people", "leave", 2)
    assert "Bjørn leaves for good?" in table.text


@pytest.mark.parametrize("is_used", [True, False])
def test_nobody_is_said_to_keep_a_card_that_they_no_longer_have(is_used):
    party = cards("8H")
    assert "keeps it" in read(party)
    party.use("8H") if is_used else party.hand_over("8H", 3)
    party.go()
    assert party.prompt.word == "ready"
    party.undo()
    party.undo()
    assert "keeps it" in read(party)


def test_the_buddy_is_told_what_to_say_and_what_it_means():
    party = cards("2", "9")
    party.call_buddy()
    assert 'Say "Cảm ơn chủ" (thank you, boss)' in read(party)


def test_the_advice_on_half_glasses_comes_where_they_are_chosen(sit):
    table = sit("kings", unit="half")
    assert "Empty it" not in said(table.page)
    table.menu("settings", "unit")
    assert "Empty it" in said(table.page)
