"""A language file as people save it reads as a clean one, or gets a message with file and line."""

import random
import re
import unicodedata

import pytest

from pictures.tour import lines_of
from ronda.offboard import importer
from ronda.simulator import Simulator
from support.owner import checked, choose, notices, put, text
from support.screen_check import ROOT

GERMAN = """language = Deutsch
seat = Platz {n} | Plätze {n}
hints.show = zurück | Weiter | Menü
rule.starts = Anfang | Die Box hat gewählt. | | {who}\\nfängt an
"""
KINGS = {"RONDA_GAME": "kings", "RONDA_LANGUAGE": "de"}
VIETNAMESE = (ROOT / "languages" / "vi.txt").read_text(encoding="utf-8")
ENGLISH = (ROOT / "languages" / "en.txt").read_text(encoding="utf-8")


def with_equals(lines, typed):
    return re.sub(r"(?m)^(\S+) = ", rf"\1{typed}", lines)


SAVED = {
    "mark and key on line 1": lambda lines: "\ufeff" + lines[lines.index("language =") :],
    "crlf": lambda lines: lines.replace("\n", "\r\n"),
    "cr": lambda lines: lines.replace("\n", "\r"),
    "tabs": lambda lines: with_equals(lines, "\t=\t"),
    "no spaces": lambda lines: with_equals(lines, "=").replace(" | ", "|"),
    "aligned": lambda lines: with_equals(lines, " " * 40 + "= "),
    "no-break spaces": lambda lines: with_equals(lines, "\xa0= "),
    "indented": lambda lines: lines.replace("\n", "\n \t"),
    "trailing spaces": lambda lines: lines.replace("\n", " \t\n"),
    "no last line end": str.rstrip,
    "long comment": lambda lines: "# " + "seat = x " * 600 + "\n" + lines,
}


@pytest.mark.parametrize("how", SAVED)
def test_every_line_reads_the_same(how, tmp_path, capsys):
    put(tmp_path, {"languages/xx.txt": SAVED[how](VIETNAMESE)})
    words = importer(tmp_path)("ui.words").Words("xx")
    lines = lines_of("vi")
    random.Random(1).shuffle(lines)
    for key, texts in lines:
        line = "".join(texts)
        values = {
            part.split("}")[0]: "{" + part.split("}")[0] + "}" for part in line.split("{")[1:]
        }
        assert words.texts(key, **values) == [each.replace("\\n", "\n") for each in texts]
    words.close()
    assert checked(tmp_path, capsys) == []


def played(drive, files, settings=KINGS):
    with Simulator(seed=1, drive=put(drive, files), settings=settings) as box:
        told = notices(box)
        assert "error" not in box.line()
        return told, text(box)


@pytest.mark.parametrize(
    "files",
    [
        {"languages/DE.TXT": GERMAN},
        {"languages/de.txt.txt": GERMAN},
        {"languages/de.txt": GERMAN, "languages/._de.txt": b"\0\5\26\7", "languages/~$de.txt": "x"},
        {"languages/de.txt": unicodedata.normalize("NFD", GERMAN)},
        {"languages/de.txt": GERMAN.replace("Die Box", "„Die Box“ 🎲")},
    ],
)
def test_these_are_german_and_no_fault(files, tmp_path, capsys):
    told, shown = played(tmp_path, files)
    assert told == checked(tmp_path, capsys) == []
    assert all(word in shown for word in ("Platz", "fängt an", "Menü"))
    assert importer(tmp_path)("ui.word_files").languages() == ["en", "de", "es", "nb", "vi"]


@pytest.mark.parametrize(
    ("number", "line", "cause"),
    [
        *[
            (2, f"seat = Platz {slip} | Plätze {{n}}", f'cannot fill in "{slip}"')
            for slip in "{nummer} {0} {} {n.x} {n n} {name} {N} {n:999999999} {n[0]}".split()
        ],
        (2, "seat = Platz {n} | Plätze {n}}", 'cannot fill in "}"'),
        (2, "seat = Platz\0 {n} | Plätze {n}", "UTF-8"),
        (2, "seat = Platz {n}", "needs 2 texts"),
        (2, "seat: Platz {n}", "is not a key"),
        (2, "seat = Platz {n} | Plätze {n}".encode("cp1252"), "UTF-8"),
        (2, "seat = Platz {n} | " + "x" * 50_000, "too long"),
        (3, "hints.show = zurück | Weiter", "needs 3 texts"),
        (3, "hints.show = a | b | c | d", "needs 3 texts"),
        (4, "rule.starts = Anfang | | | {wer} fängt an", 'cannot fill in "{wer}"'),
        (5, "language = Platt", '"language" is given twice'),
        (5, "LANGUAGE = Platt", '"LANGUAGE" is given twice'),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_faulty_line_is_named_once_and_counts_as_left_out(number, line, cause, tmp_path, capsys):
    lines = [*GERMAN.encode().splitlines(), b""]
    lines[number - 1] = b""
    _, without = played(tmp_path, {"languages/de.txt": b"\n".join(lines)})
    lines[number - 1] = line if isinstance(line, bytes) else line.encode()
    told, shown = played(tmp_path, {"languages/de.txt": b"\r\n".join(lines)})
    assert shown == without
    assert told == checked(tmp_path, capsys)
    [message] = told
    assert message.startswith(f"languages/de.txt, line {number}: ")
    assert cause in message


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (GERMAN.encode("utf-16"), ", line 1: This is not plain UTF-8"),
        (GERMAN.encode("utf-16-be"), ", line 1: This is not plain UTF-8"),
        (GERMAN + "#\n" * 70_000, ": The file is larger than 128 KB"),
        ("", ": The file does not name its language"),
    ],
    ids=["utf-16", "unmarked", "huge", "empty"],
)
def test_a_file_that_cannot_be_read_plays_in_english(content, cause, tmp_path, capsys):
    told, shown = played(tmp_path, {"languages/de.txt": content})
    assert told == checked(tmp_path, capsys)
    assert [message.startswith("languages/de.txt" + cause) for message in told] == [True]
    assert "Seat" in shown


def test_the_menu_passes_over_faulty_files_and_tells_of_the_one_that_is_chosen(tmp_path):
    files = {"aa": "language = Fran\xe7ais".encode("cp1252"), "ab": "language = {x", "ac": ENGLISH}
    put(tmp_path, {f"languages/{code}.txt": content for code, content in files.items()})
    with Simulator(seed=1, drive=tmp_path) as box:
        for name in ("English", "aa.txt", "ab.txt", "English (ac)"):
            assert name in box.line()["text"]
            box.press("right")
        choose(box, "aa")
        assert [told[:25] for told in notices(box)] == ["languages/aa.txt, line 1:"]
        assert "Choose a game" in text(box)


def test_waking_does_not_tell_of_a_fault_again(tmp_path):
    put(tmp_path, {"languages/de.txt": GERMAN + "everyone = {alle}"})
    with Simulator(seed=1, drive=tmp_path, settings=KINGS) as box:
        assert len(notices(box)) == 1
        while box.line()["awake"]:
            box.wait(600_000)
        box.press("go")
        assert box.line()["awake"]
        assert notices(box) == []


@pytest.mark.parametrize("damage", ["= {oops", "= {oops} | {oops} | {oops}", "=\udcff", "gone"])
def test_the_box_plays_with_every_english_line_damaged(damage, tmp_path):
    lines = "\n".join(f"{key} {damage}" for key, _ in lines_of("en"))
    put(tmp_path, {"languages/en.txt": lines.encode(errors="surrogateescape")})
    with Simulator(seed=1, drive=tmp_path, settings={"RONDA_GAME": "senor_del_tres"}) as box:
        assert len(notices(box)) == 1
        for _ in range(12):
            box.press("go")
            assert "error" not in box.line()
            assert box.line()["prompt"].get("ask") != "notice"
            assert text(box)


def test_a_wrong_placeholder_in_english_is_blamed_on_english(tmp_path, capsys):
    english = ENGLISH.replace("Seat {n}", "Seat {number}")
    told, _ = played(tmp_path, {"languages/en.txt": english, "languages/de.txt": GERMAN})
    assert told == checked(tmp_path, capsys)
    assert [message[:22] for message in told] == ["languages/en.txt, line"]


def test_check_names_files_and_keys_that_the_box_would_pass_over(tmp_path, capsys):
    files = {"languages/de.txt": GERMAN + "evryone = Alle", "languages/de.txt.txt": GERMAN}
    put(tmp_path, files | {"languages/fr.rtf": "", "games/nosuch.txt": "", "games/kings.txt": "x"})
    assert [fault[:66] for fault in checked(tmp_path, capsys)] == [
        'games/kings.txt, line 1: "x" is not a key with = after it, as in "',
        "games/nosuch.txt: no game has this name, so the box does not read ",
        "languages/de.txt, line 5: the box ignores evryone. Did you mean ev",
        "languages/fr.rtf: the box reads only plain text files that end in ",
        "languages/de.txt.txt: the box reads languages/de.txt in its place",
    ]
