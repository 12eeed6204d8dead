"""The cards of Party mix agree in all languages, suit a dry seat, and fit the smallest display."""

import re
import unicodedata

import pytest

from support.reading import LANGUAGES
from support.screen_check import ROOT, letters_of
from ui.screen.layout import wrap

SECTIONS, CARDS_IN_A_SECTION = 3, 72
COLUMNS, ROWS = 21, 4
NAME = r"{(?:player[23]?|left|right)}"
RANGE = r"{\d+-(\d+)}"
STEPS = r"dare|(clock, )?loser drinks|most likely|who has|thumbs|hand out [1-3]"
DRINKING = {
    "en": r"dr[iau]nk|\b(sips?|glass(es)?|shots?|beers?|wine|alcohol|booze)\b",
    "es": r"\bbeb|\b(tragos?|sorbos?|vasos?|copas?|chupitos?|cervezas?|vino|alcohol)\b",
    "nb": r"dr[iau]kk|slurk|glass|\b(shot|øl|vin|alkohol|skål)\b",
    "vi": r"\b(uống|ngụm|ly|rượu|bia|nhậu|say)\b",
}

every_language = pytest.mark.parametrize("language", LANGUAGES)


def path_of(language):
    return ROOT / "prompts" / language / "party_mix.txt"


def lines_of(language):
    return path_of(language).read_text(encoding="utf-8").splitlines()


def cards_of(language):
    """Each card as its text, its steps and its ending. A part that it lacks is empty."""
    cards = [line for line in lines_of(language) if not line.startswith("#")]
    return [(*card.split(" | "), "", "")[:3] for card in cards]


def shown_in(language):
    return [part for text, _, ending in cards_of(language) for part in (text, ending) if part]


def placeholders(text):
    return set(re.findall(r"{.*?}", text))


@every_language
def test_three_headings_each_begin_a_full_section(language):
    section = [True] + [False] * CARDS_IN_A_SECTION
    assert [line.startswith("# ") for line in lines_of(language)] == section * SECTIONS
    assert all(lines_of(language))


@every_language
def test_no_text_is_there_twice_or_in_another_game(language):
    texts = shown_in(language)
    for game in ("most_likely", "never_have_i_ever"):
        texts += path_of(language).with_stem(game).read_text(encoding="utf-8").splitlines()
    assert len(set(texts)) == len(texts)


def test_a_card_has_a_known_step_or_an_ending_for_the_same_people():
    for text, steps, ending in cards_of("en"):
        if ending:
            assert re.fullmatch(r"for [3-8] cards", steps), text
            assert placeholders(ending) == placeholders(text)
        else:
            assert not steps or re.fullmatch(STEPS, steps), text


@every_language
def test_steps_and_placeholders_agree_with_english_line_by_line(language):
    for card, english in zip(cards_of(language), cards_of("en"), strict=True):
        assert card[1] == english[1], card
        assert [*map(bool, card)] == [*map(bool, english)], card
        assert [*map(placeholders, card)] == [*map(placeholders, english)], card


@every_language
def test_every_text_fits_one_page_of_the_smallest_display_with_three_players(language):
    for text in shown_in(language):
        filled = re.sub(RANGE, r"\1", re.sub(NAME, "Marina", text))
        assert not set(filled) & set("{}|"), text
        assert len(wrap(filled, COLUMNS, (1, 1), None)) <= ROWS, text


@every_language
def test_no_text_speaks_of_drinking(language):
    drinking = re.compile(DRINKING[language], re.IGNORECASE)
    assert [text for text in shown_in(language) if drinking.search(text)] == []


@every_language
def test_every_letter_is_in_every_font(language):
    text = "".join(lines_of(language))
    assert unicodedata.is_normalized("NFC", text)
    for font in (ROOT / "fonts").glob("*.bin"):
        assert set(text) - set("{}|") - letters_of(font.stem) == set(), font.name


def test_the_files_leave_room_on_the_drive():
    assert sum(path_of(language).stat().st_size for language in LANGUAGES) < 72_000
