"""Each language file has the shape of en.txt, and only letters that the fonts have."""

import re
import unicodedata
from collections import Counter
from string import Formatter

import pytest

from core.shuffle import SUGGESTIONS
from core.steps.ideas import TOPIC_COUNT
from pictures.tour import languages, lines_of
from support.screen_check import ROOT, letters_of

ENGLISH = dict(lines_of("en"))
COUNTED = {"unit.sip", "unit.half", "unit.glass", "points", "dice_thrown", "dice_in_play"}
COUNTED |= {"throws_left", "more_cards"}

every_language = pytest.mark.parametrize("language", languages())


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def shape(key, texts):
    """Which texts are filled in, and with what. A count may have any number of forms."""
    if key in COUNTED:
        assert all(placeholders(text) <= {"n"} for text in texts), key
        return placeholders(texts[-1])
    if key.startswith("rule."):  # A language has only the stand-ins that it needs.
        texts = [*texts, "", "", "", ""][:5]
    return [placeholders(text) if text else None for text in texts]


def test_the_four_languages_are_there():
    assert {"en", "es", "nb", "vi"} <= set(languages())


@every_language
def test_has_every_key_once(language):
    assert Counter(key for key, _ in lines_of(language)) == Counter(list(ENGLISH))


@every_language
def test_has_the_same_texts_and_placeholders(language):
    shapes = {key: shape(key, texts) for key, texts in lines_of(language)}
    assert shapes == {key: shape(key, texts) for key, texts in ENGLISH.items()}


@every_language
def test_every_letter_is_in_every_font(language):
    text = "".join(text for _, texts in lines_of(language) for text in texts)
    assert unicodedata.is_normalized("NFC", text)
    for font in (ROOT / "fonts").glob("*.bin"):
        assert set(text) - letters_of(font.stem) == set(), font.name


@every_language
def test_hints_fit_their_line_in_every_combination(language):
    lines = dict(lines_of(language))
    rows = [texts for key, texts in lines.items() if key.startswith("hints.")]
    verbs = [texts[2] for key, texts in lines.items() if key.startswith("game.") and texts[2:]]
    undo, onward, menu = lines["hints.show"]
    shield, buddy = lines["hints.relief"]
    rows += [(undo, verb, menu) for verb in [*verbs, lines["menu.people"][0]]]
    rows += [(shield, verb, buddy) for verb in [*verbs, onward]]
    assert [row for row in rows if len("".join(row)) > 19] == []


@every_language
@pytest.mark.parametrize(("family", "count"), [("topic", TOPIC_COUNT), ("king", SUGGESTIONS)])
def test_suggestions_all_differ(language, family, count):
    lines = dict(lines_of(language))
    assert len({lines[f"{family}.{number}"][0] for number in range(count)}) == count


@pytest.mark.parametrize("language", [code for code in languages() if code != "en"])
def test_no_sentence_is_left_in_english(language):
    sentences = {text for texts in ENGLISH.values() for text in texts if len(text.split()) > 3}
    assert [key for key, texts in lines_of(language) if sentences.intersection(texts)] == []


def test_the_firmware_can_raise_every_notice_and_house_rule_fault():
    """The tour puts these up by their keys, so it cannot tell that one has fallen out of use."""
    files = [path for folder in ("lib", "hw") for path in (ROOT / folder).rglob("*.py")]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    quoted = set(re.findall(r'"(?:notice\.|deck\.)?(\w+)"', source))
    quoted |= {"no_" + part for part in quoted}  # a part that was not found
    names = {key.split(".")[1] for key in ENGLISH if key.startswith(("notice.", "deck."))}
    assert names - quoted == set()


def test_vietnamese_cards_have_their_own_names():
    lines = dict(lines_of("vi"))
    names = {
        "point": "Chỉ định",
        "buddy": "Người Mời Rượu",
        "categories": "Dạo Ba Vườn",
        "camera": "Máy Ảnh",
        "nose": "Chạm Mũi",
        "shield": "Chặn Rượu",
        "duel": "Oẳn Tù Tì",
        "toilet": "Nhà Vệ Sinh",
        "yourself": "Tự Uống",
        "madman": "Người Điên",
        "left": "Bên Trái Uống",
        "right": "Bên Phải Uống",
        "king": "Quốc Vương",
    }
    assert {word: lines["rule." + word][0] for word in names} == names
