"""What `ronda check` says about lists of prompts."""

import pytest

from ronda.checking import Note
from ronda.checking.decks import deck_faults
from ronda.checking.placeholders import lookalikes
from ronda.cli import main
from ronda.firmware import firmware_root
from support.house_rules import write


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        *(
            (each, "{player} for the drawer")
            for each in ("{Spieler}", "[name]", "blank1", "{}", "%@", "{0}")
        ),
        *((each, "Write {player}.") for each in ("<player>", "{{player}}", "${player}", "{player")),
        *((each, "Write {player2}.") for each in ("{player_2}", "Player2", "@player2")),
        *((each, "such as {2-4}") for each in ("%d", "{sips}", "$", "[number]")),
        *((each, "Write {2-4}.") for each in ("{4-2}", "{2 to 4}", "<2-4>")),
        ("{player5}", "can name 4 players"),
        ("{someone} and {someone}", "{player2} and {player3}"),
        ("{p2} vs [Someone]", "{player2} and {player3}"),
    ],
)
def test_what_looks_like_a_placeholder_is_named_with_what_to_write(typed, advice):
    (found,) = lookalikes(f"Now {typed} sings.")
    assert (found.typed, found.is_certain) == (typed, True) and advice in found.advice


def test_a_fifth_percent_s_is_named():
    assert [found.typed for found in lookalikes("%s, %s, %s, %s and %s")] == ["%s"]


@pytest.mark.parametrize(
    "card",
    [
        "{Player1} and {player 2} swap with [P3] and { left }.",
        "%s and %s, guess what %s had.",
        "[Player] hands out {2-4} or {2-4} sips, or pays ${1-5}.",
        "{someone} sings. If {someone} will not, [ask {player4}].",
        "100% sure, 5%d, 1 < 2 > 0, <3, $5 or 5 $ each [...] for player 2?",
    ],
)
def test_placeholders_and_ordinary_signs_pass(card):
    assert list(lookalikes(card)) == []


def test_one_cause_gives_one_message(tmp_path):
    cards = [f"{{Spieler}} sings song {n}. | left dances\n" for n in range(30)]
    write(tmp_path, "".join(cards * 2))
    placeholder, step, twice = deck_faults(tmp_path)
    assert 'line 1: "{Spieler}"' in placeholder and placeholder.endswith(", 11 and 49 more.")
    assert '"dances"' in step and "line 31: " in twice and "on line 1 too" in twice


def test_each_line_that_is_left_out_is_listed_with_why_and_is_no_fault(tmp_path, capsys):
    rounds = "".join(f"Round {n}:\n- Hum {n}.\n- Tap {n}.\n\n" for n in range(1, 14))
    write(tmp_path, "name: Ours\n# Warm-up\n" + rounds + "---\n| drink\n# 1 Who snores?\n")
    headings, no_words, comment = deck_faults(tmp_path)
    assert all(f'"Round {n}:"' in headings for n in range(1, 14)) and "a heading" in headings
    assert 'line 56: "| drink" is left out: it has no words' in no_words
    assert 'line 57: "# 1 Who snores?" is left out' in comment
    assert main(["check", str(tmp_path)]) == 0
    assert headings in capsys.readouterr().out


def test_a_title_is_listed_whether_it_is_left_out_or_dealt(tmp_path):
    write(tmp_path, "Party time\n1. Hum.\n2. Tap.\n")
    assert '"Party time" is left out: it is the list\'s title' in deck_faults(tmp_path)[0]
    write(tmp_path, "Party time\nHum.\nTap.\n")
    assert '"Party time" is dealt as a card' in deck_faults(tmp_path)[0]


def test_a_setting_that_does_nothing_is_named(tmp_path):
    cards = "".join(f"Hum tune {n}.\n" for n in range(40))
    write(tmp_path, f"order: random\n{cards}order: rising\n{cards.replace('Hum', 'Tap')}")
    unknown, misplaced = deck_faults(tmp_path)
    assert '"order: random" is dealt as a card' in unknown
    assert 'line 42: "order: rising" has no effect' in misplaced


def test_a_card_in_two_lists_is_named(tmp_path):
    built_in = (firmware_root() / "prompts/nb/most_likely.txt").read_text("utf-8").splitlines()[4]
    write(tmp_path, "Who hums?\nWho taps?\n").with_name("more.txt").write_text(
        f"- WHO TAPS\n- {built_in}\n", "utf-8"
    )
    own, pile = deck_faults(tmp_path)
    assert own == 'decks/more.txt, line 1: "WHO TAPS" is in decks/friday.txt too, on line 2.'
    assert pile.endswith("is in prompts/nb/most_likely.txt too, on line 5.")
    assert isinstance(pile, Note) and not isinstance(own, Note)
