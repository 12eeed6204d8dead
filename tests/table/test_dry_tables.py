"""Nobody who is dry, or at the limit, is told to drink."""

import re
from random import Random

import pytest

from ronda.testing import Party
from support.guests import NAMED, NAMES
from support.house_rules import ROOT, read_deck
from support.openings import cards, senor
from support.random_play import EDITIONS, any_action, sit_down
from support.reading import LANGUAGES, page_of, said, voice_of
from ui.explain import explain
from ui.facts import heading, list_facts
from ui.pages.ending import tally

# The verbs, and amounts in each unit. A glass alone is no drink: a dry seat has one too.
DRINKING = {
    "en": r"dr[iau]nk|\bsips?\b|[\d½] (glass|halves)",
    "es": r"\bbeb|\btragos?\b|[\d½] (vaso|medios)",
    "nb": r"dr[iau]kk|slurk|[\d½] (glass|halve)",
    "vi": r"\buống|ngụm|([\d½]|nửa) ly",
}
# These name the units and the limit, and a game shows them only for someone who drinks.
FOR_DRINKERS = r"unit\.|menu\.unit|value\.(sip|half|glass)|deck\."


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(ROOT)


def drinking(language, *texts):
    return [text for text in texts if re.search(DRINKING[language], text, re.IGNORECASE)]


def dry(party, *seats):
    for seat in seats:
        party.go_dry(seat)
    return party


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_text_that_a_dry_table_can_meet_speaks_of_drinking(language):
    """This covers what random play may miss: all help, suggestions, cards and phones' words."""
    voice, texts = voice_of(dry(Party("kings"), 1, 2, 3, 4), language), []
    for folder in ("languages", "lib/phones/words"):
        for line in (ROOT / folder / f"{language}.txt").read_text(encoding="utf-8").splitlines():
            key, _, rest = line.partition(" =")
            if key.startswith("rule."):
                texts += voice.rule_texts(key.removeprefix("rule."), role="", turns="")
            elif not (line.startswith("#") or re.match(FOR_DRINKERS, key)):
                texts.append(re.sub(r"{\w+}", "", rest))
    for path in (ROOT / "prompts" / language).glob("*.txt"):
        for line in path.read_text(encoding="utf-8").splitlines():
            texts += line.split("|")[::2]  # A card's steps, in the middle, are never shown.
    assert len(texts) > 1000
    assert drinking(language, *texts) == []


@pytest.mark.parametrize("game", EDITIONS)
def test_an_all_dry_table_is_never_told_to_drink(game, monkeypatch):
    monkeypatch.setattr("ui.pages.cards.text", lambda *_: "A card, as in the test above")
    random, met = Random(game), set()
    party = dry(sit_down(EDITIONS[game], random), 1, 2, 3, 4)
    party.act("set_unit", random.randrange(3))
    voices = {language: voice_of(party, language) for language in LANGUAGES}
    for _ in range(150):
        view, prompt = party.view, party.view.prompt
        place = prompt.kind, prompt.word, prompt.ask, len(view.poured)
        for language, voice in () if place in met else voices.items():
            pages = [page_of(voice)] + [page_of(voice, choice=each) for each in prompt.choices[:2]]
            texts = [*map(said, pages), *explain(voice, view), tally(voice, view, 0)]
            texts += [heading(voice, key) + text for key, text, _ in list_facts(voice, view)]
            assert drinking(language, *texts) == []
        met.add(place)
        if prompt.kind == "over":
            break
        party.act(*any_action(party, random, interruptions=0))


def test_a_dry_tables_phones_never_speak_of_drinking(sit):
    table = sit("kings", 3, 1, NAMED | {"RONDA_PHONES": 1, "RONDA_DISPLAY": "none"}, "esp32s3_prop")
    table.do("phone a open", "phone a sit 1")
    for person in range(3):
        table.app.engine.act(("go_dry", person))
    sheets = []
    for _ in range(12):
        table.step()
        sheets.append(table.line["phones"]["a"]["view"])
    texts = [str(list(sheet.values())) for sheet in sheets]
    assert any("1 point" in text for text in texts)
    assert drinking("en", *texts) == []


@pytest.mark.parametrize(
    ("seats", "first"), [((), "Ana"), ((1,), "Bjørn"), ((1, 2), "Minh"), ((2, 4), "Ana")]
)
def test_a_waterfall_is_led_by_the_first_from_the_drawer_who_drinks(seats, first):
    for game in ("kings", EDITIONS["example-circle"]):
        party = dry(Party(game), *seats)
        party.draw("A")
        assert f"{first} first" in page_of(voice_of(party, names=NAMES)).body


def test_a_waterfall_that_nobody_drinks_has_no_leader():
    party = dry(Party("kings"), 1, 2, 3, 4)
    party.draw("A")
    assert "first" not in said(page_of(voice_of(party)))


def test_an_eight_says_drink_only_where_all_do():
    for seats in ((), (3,)):
        party = dry(senor(), *seats)
        party.throw(2, 6)
        assert bool(drinking("en", page_of(voice_of(party)).headline)) == (not seats)


def test_an_untitled_house_rule_has_its_steps_as_title_only_where_all_drink(tmp_path):
    path = tmp_path / "plain.txt"
    path.write_text("based on: cards\n9: drawer drinks 2\n", encoding="utf-8")
    for seats, title in (((), "drawer drinks 2"), ((1,), "House rules")):
        party = dry(Party(read_deck("plain", path)), *seats)
        party.draw("9")
        assert page_of(voice_of(party)).title == title


def test_a_limit_takes_away_the_drink_that_is_up_and_undo_does_not_bring_it_back():
    party = cards("10")
    party.settle(1, 6)
    party.go()
    assert party.draw("Q").drinks == {1: 1}
    assert party.set_limit(5).drinks == {}
    party.draw("10")
    party.undo()
    assert (party.prompt.drinks, party.tally) == ({}, {1: 7})


def test_a_limit_leaves_up_a_drink_that_is_within_it():
    party = cards("10")
    party.settle(1, 5)
    assert party.set_limit(5).drinks == {1: 5}


def test_a_point_gives_only_a_reason_that_holds():
    party = dry(cards("10"), 1)
    party.draw("Q")
    voice = voice_of(party)
    assert "Dry" in page_of(voice).body
    party.go_dry(1)
    assert not re.search("Dry|Limit", page_of(voice).body)
    party.set_limit(5)
    party.settle(1, 6)
    assert "Limit reached" in page_of(voice).body


@pytest.mark.parametrize(
    ("game", "mark"),
    [("example-circle", 598642137), ("example-dice", 404068561), ("example-sevens", 662496563)],
)
def test_reworded_examples_still_open_the_first_releases_saves(game, mark):
    assert EDITIONS[game].mark == mark
