"""A phone has none of the box's buttons, so its help and its scene name none."""

import re
from pathlib import Path
from types import SimpleNamespace

import pytest
from phone_table import PhoneTable

from ronda.offboard import firmware_module

LANGUAGES = Path(__file__).parents[2] / "languages"
# A side is also where a neighbour sits, or the way that play goes.
BUTTONS = {
    "en": r"\bGO\b|[Pp]ress|button|[Hh]old (left|right)|(Left|Right) (shows|passes|goes)",
    "es": r"\bGO\b|[Pp]ulsa|botón|mant[eé]n(lo| derecha| izquierda)|Con derecha|Derecha",
    "nb": r"\bGO\b|[Tt]rykk(?! på kortet)|knapp|[Hh]old (høyre|venstre|nede)|Høyre",
    "vi": r"\bGO\b|[Bb]ấm|[Nn]út",
}


@pytest.mark.parametrize("code", BUTTONS)
def test_no_rule_speaks_of_the_buttons_and_each_keeps_some_help(code):
    words = firmware_module("ui.words").Words(code, "lib/phones/words")
    voice = firmware_module("phones.phone_voice").PhoneVoice(words, (), SimpleNamespace(view=None))
    lines = (LANGUAGES / f"{code}.txt").read_text(encoding="utf-8")
    values = dict.fromkeys(("n", "who", "actor", "next", "game", "role", "turns"), "X")
    for key in re.findall(r"^rule\.(\w+)", lines, re.MULTILINE):
        texts = voice.rule_texts(key, **values)
        assert texts[1] and not re.search(BUTTONS[code], "\n".join(texts[1:])), key


def test_a_decks_kept_card_has_the_phones_help(tmp_path):
    (tmp_path / "decks").mkdir()
    rules = [f"{rank}: keep a shield" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
    (tmp_path / "decks" / "own.txt").write_text("\n".join(["based on: cards", *rules]))
    with PhoneTable("own", 2, (1,), drive=tmp_path) as box:
        box.press("go")
        assert "press left" in box.text
        assert box.view(1)["scene"]["body"] == "It cancels one penalty"
        assert "you can play it" in box.view(1)["rule"]
