"""The reader of lines, and what the menus and the phones ask of the files of words."""

import io

from hypothesis import given, settings
from hypothesis import strategies as st

from lines import LONGEST_LINE, line_at
from ronda.offboard import importer
from support.owner import put
from whole_files import each_line

# These lengths put line ends on both sides of the reader's blocks and of its limit.
lengths = st.sampled_from([0, 1, 40, 254, 255, 256, 511, 512, 2000, 2001, 5000])


@settings(derandomize=True, database=None, deadline=None, max_examples=200)
@given(st.lists(st.tuples(lengths, st.sampled_from([b"\n", b"\r\n", b"\r", b""])), max_size=6))
def test_lines_are_those_that_python_finds(shapes):
    data = b"".join(b"x" * length + ending for length, ending in shapes)
    file, expected, place = io.BytesIO(data), data.splitlines(keepends=True), 0
    for count, (found, whole) in enumerate(zip(each_line(file), expected, strict=True), 1):
        number, start, line = found
        text = whole.rstrip(b"\r\n")
        assert (number, start) == (count, place)
        if len(text) <= LONGEST_LINE:
            assert (line, line_at(file, start)) == (whole, text)
        else:
            assert LONGEST_LINE < len(line) <= 2048 and LONGEST_LINE < len(line_at(file, start))
        place += len(whole)


def test_an_extra_folder_gives_the_keys_that_the_boxs_files_lack(tmp_path):
    put(tmp_path, {"more/en.txt": "a = A\nb = B {n}\neveryone = No", "more/es.txt": "a = Á"})
    words = importer(tmp_path)("ui.words").Words("es", extra_folder="more", most_places=2)
    plain = importer(tmp_path)("ui.words").Words("es")
    assert [words.has(key) for key in "abc"] == [True, True, False]
    assert (words.say("a"), words.say("b", n=2)) == ("Á", "B 2")
    assert words.say("everyone") == plain.say("everyone") != "No"
    assert not plain.has("a")
    words.close()
    plain.close()


def test_the_keys_of_a_file_are_listed_without_its_comments(tmp_path):
    put(tmp_path, {"more/en.txt": "\ufeffa = 1\r\n# b = 2\r\n\r\n c.d\t= 3 = 4\re"})
    voices = importer(tmp_path)("phones.voices")
    assert voices.keys_in("more/en.txt") == ["a", "c.d"]
    assert voices.keys_in("more/gone.txt") == []
