"""What the routes refuse, the page's weight, and the phones' own words."""

import json
import random
import re
from pathlib import Path

import pytest
from phone_table import PhoneTable

from ronda.errors import RondaError
from ronda.simulator import commands, phone

FOLDER = Path(__file__).parents[2] / "lib" / "phones"
POSTS = ("/view", "/sit", "/name", "/language", "/choose")


@pytest.fixture(scope="module")
def box():
    with PhoneTable("dice", 2, (1,)) as table:
        yield table


def test_a_get_or_a_foreign_origin_changes_nothing(box):
    before, client = box.view(1), box.phones["1"].client
    for target, value in zip(POSTS, ("", 2, "Eve", "es", "go"), strict=True):
        assert client.request("GET", f"{target}?value={value}&at={before['at']}").status == 405
        for origin in ("http://example.com", "null"):
            reply = box.post(1, target, {"Origin": origin}, value=value, at=before["at"])
            assert reply.status == 403
    box.settle()
    assert box.view(1) == before


@pytest.mark.parametrize("target", ["/words?language=../settings", "/../settings.toml", "/site.py"])
def test_only_the_pages_own_files_are_served(box, target):
    assert box.phones["1"].client.request("GET", target).status == 404


def test_odd_forms_get_an_answer_and_leave_the_game_alone(box):
    chance, saved = random.Random(1), box.engine.view
    bits = [
        "value",
        "at",
        "seen",
        "=",
        "=",
        "&",
        ".",
        "-1",
        "0",
        "%ff",
        "%00",
        "٣",
        "1e9",
        "%",
        "9" * 99,
    ]
    for _ in range(300):
        body = "".join(chance.choices(bits, k=chance.randrange(5))).encode()
        reply = box.phones["1"].client.request("POST", chance.choice(POSTS), body)
        assert reply.status in (200, 400)
        box.wait(60)
    assert box.engine.view is saved


def test_only_a_seated_iphone_is_told_that_it_is_online(box):
    box.do("x", "open")
    probe = ("GET", "/hotspot-detect.html", b"", {"Host": "captive.apple.com"})
    assert [box.phones[name].client.request(*probe).status for name in "1x"] == [200, 302]


@pytest.mark.parametrize("language", ["en", "es", "nb", "vi"])
def test_a_first_visit_weighs_under_30_kb(box, language):
    box.do(1, "language", language)
    box.line()
    box.do(1, "forget")
    assert 15_000 < len(box.phones["1"].take_received()) < 30_000


def test_the_simulated_phone_asks_for_what_the_page_does_and_as_often():
    script = (FOLDER / "page" / "page.js").read_text()
    for name in ("POLL_MS", "JITTER_MS", "PATIENCE_MS"):
        assert f"const {name} = {getattr(phone, name)};" in script
    files = {"/" + path.name for path in (FOLDER / "page").iterdir()}
    assert files - {"/index.html"} | {"/"} == set(phone.PAGE_FILES)


def lines(code):
    text = (FOLDER / "words" / f"{code}.txt").read_text(encoding="utf-8")
    return dict(re.findall(r"^([\w.]+) = ?(.*)$", text, re.MULTILINE))


@pytest.mark.parametrize("code", ["es", "nb", "vi"])
def test_each_language_has_every_line_with_the_same_texts_and_placeholders(code):
    def shapes(language):
        return {
            key: [sorted(re.findall("{.*?}", text)) for text in line.split("|")]
            for key, line in lines(language).items()
        }

    assert shapes(code) == shapes("en")


@pytest.mark.parametrize("code", ["en", "es", "nb", "vi"])
def test_the_boxs_lines_can_be_drawn_and_fit_beside_a_code(box, code):
    own = {key: line for key, line in lines(code).items() if key.startswith(("box.", "vote."))}
    assert box.box.parts.radio.phone_support.lacking_letters("".join(own.values())) == []
    for key in ("box.join", "box.page", "box.code_hints"):
        assert all(len(text.strip()) <= 11 for text in own[key].split("|"))


def test_the_page_has_a_label_for_each_that_it_uses(box):
    page = "".join(path.read_text() for path in (FOLDER / "page").iterdir())
    used = {a or b for a, b in re.findall(r'labels\.(\w+)|data-label="(\w+)"', page)}
    words = json.loads(box.phones["1"].client.request("GET", "/words?language=nb").body)
    assert used == set(words["labels"])


@pytest.mark.parametrize(
    "line", ["phone", "phone a", "phone a sit x", "phone a choose", "phone a lock 1"]
)
def test_a_faulty_phone_command_says_what_is_wanted(line):
    with pytest.raises(RondaError, match="sit S, name TEXT"):
        commands.parse(line)


def test_a_name_in_a_script_is_the_rest_of_the_line():
    assert commands.parse("phone p1 name Ana # 2\n").arguments == ("p1", "name", "Ana # 2")
