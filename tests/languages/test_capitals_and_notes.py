"""Capitals in the keys of a file of words, and what `ronda check` notes about a language."""

from ronda.checking import Note
from ronda.checking.words import word_faults
from ronda.firmware import firmware_root
from ronda.flashing.words import lines_of
from ronda.offboard import importer


def write(drive, name, text):
    (drive / name).parent.mkdir(exist_ok=True)
    (drive / name).write_text(text, encoding="utf-8")


def test_a_keys_case_makes_no_difference_and_its_text_keeps_its_own(tmp_path):
    write(tmp_path, "languages/de.txt", "Language = Deutsch\nSEAT = Platz {n} | Plätze {n}\n")
    write(tmp_path, "my-words.txt", "Rule.Me[DE] = ICH\n")
    load = importer(tmp_path)
    words = load("ui.words").Words("de")
    assert (words.say("seat", n=2), words.say("rule.me")) == ("Platz 2", "ICH")
    words.close()
    assert load("ui.menus.language").own_name("de") == "Deutsch"
    assert all(isinstance(message, Note) for message in word_faults(tmp_path))
    assert lines_of(b"Seat = A\nseat = B") == {b"seat": b"A"}


def test_check_counts_missing_and_copied_lines_and_names_a_long_hint(tmp_path):
    english = lines_of((firmware_root() / "languages/en.txt").read_bytes())
    text = "language = Deutsch\nhints.show = rückgängig | Weiter | Menü\n"
    write(tmp_path, "languages/de.txt", text + "rule.me = " + english[b"rule.me"].decode())
    share, hint = word_faults(tmp_path)
    assert f"{len(english) - 2} of {len(english)} lines" in share
    assert f"{len(english) - 3} missing and 1 still in English" in share
    assert 'line 2: the hint "rückgängig" is too long: hints.show has 20 letters' in hint
