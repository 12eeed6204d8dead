"""The QR codes, read from the display's picture, and the names that guests type."""

import re

import pytest
import zxingcpp
from phone_table import PhoneTable
from PIL import ImageOps

from ronda.simulator.client import Client


def scanned(box):
    # The glass has a black frame, and a camera sees each pixel as several.
    picture = ImageOps.expand(box.picture(), 20)
    return [code.text for code in zxingcpp.read_barcodes(ImageOps.scale(picture, 3, 0))]


def wifi(box):
    (code,) = scanned(box)
    return re.fullmatch(r"WIFI:T:WPA;S:([^;]+);P:([a-z2-9]{10});;", code).groups()


@pytest.mark.parametrize("language", ["en", "es", "nb", "vi"])
def test_the_first_code_joins_the_wifi_and_the_second_opens_the_page(language):
    with PhoneTable(
        seed=len(language) + ord(language[0]), settings={"RONDA_LANGUAGE": language}
    ) as box:
        box.menu("phones")
        name, password = wifi(box)
        assert name in box.text and password in box.text
        phone = Client(box)
        assert not phone.join(name, "wrong password") and phone.join(name, password)
        box.press("right")
        assert scanned(box) == ["http://192.0.2.1/"] and "192.0.2.1" in box.text
        assert b"<title>Ronda</title>" in phone.request("GET", "/").body


def test_an_oled_shows_the_code_and_the_whole_password_too():
    with PhoneTable(settings={"RONDA_DISPLAY": "sh1107"}) as box:
        box.menu("phones")
        assert box.text.endswith(wifi(box)[1])


def test_the_code_comes_back_after_a_guest_is_admitted():
    with PhoneTable() as box:
        box.menu("phones")
        before = wifi(box)
        box.admit("a", 1)
        assert wifi(box) == before


def test_a_new_password_shuts_the_old_one_out_and_each_box_has_its_own():
    with PhoneTable() as box, PhoneTable(seed=2) as other:
        box.menu("phones")
        old = wifi(box)
        box.pick("password")
        assert not Client(box).join(*old) and Client(box).join(*wifi(box))
        assert other.network.access_point.offer.password.decode() != old[1]


@pytest.fixture(scope="module")
def box():
    with PhoneTable("mia", 2, (1, 2), settings={"RONDA_NAMES": "Ana, Minh"}) as table:
        yield table


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe \t Li\n", "Zoe Li"),
        ("Vie\u0323\u0302t", "Việt"),
        ("O\u2019Neil", "O'Neil"),
        ("\u202eBob\0", "Bob"),
        ("<b>{who}|\\n", "<b>{who}|\\n"),
        ('"&a=%20#', '"&a=%20#'),
    ],
)
def test_a_name_is_tidied_and_stays_text(box, typed, name):
    seat = box.state["turn"]
    box.do(seat, "name", typed)
    assert name in box.text and name in box.view(3 - seat)["scene"]["headline"]
    assert box.view(seat)["name"] == name and name in box.view(seat)["note"]
    assert box.view(seat)["note"].startswith("Saved.")


@pytest.mark.parametrize(
    "typed", ["Seat 3", "seat#1", "Seats 1, 2", "EVERYONE!", "Nobody", "Silla 2", "alle", "CẢ BÀN"]
)
def test_a_name_that_means_a_seat_or_a_group_is_refused(box, typed):
    box.do(1, "name", "Silla")  # With no number it is a name.
    box.do(1, "name", typed)
    assert box.view(1)["name"] == "Silla" and "Choose another" in box.view(1)["note"]


def test_such_a_name_in_the_settings_counts_as_none_and_the_box_says_so():
    names = "Ghế 3, Todos, Seat, Seat, Allen"
    with PhoneTable("dice", 5, settings={"RONDA_NAMES": names}) as box:
        notices = []
        while box.prompt.get("ask") == "notice":
            notices.append(box.text)
            box.press("go")
        assert any("Ghế 3, Todos means a seat" in notice for notice in notices)
        box.do("a", "open")
        shown = [seat["name"] for seat in box.view("a")["seats"]]
        assert shown == ["Seat 1", "Seat 2", "Seat 3", "Seat 4", "Allen"]


def test_an_empty_name_gives_back_the_owners_and_a_long_one_is_refused(box):
    box.do(2, "name", " ")
    box.do(2, "name", "Maximiliana-Li")
    assert (box.view(2)["name"], box.view(2)["note"]) == ("Minh", "A name has at most 12 letters.")


def test_the_box_says_which_letters_it_cannot_draw(box):
    box.do(1, "name", "Li 李李 🎲")
    assert box.view(1)["name"] == "Li 李李 🎲" and box.view(1)["note"].endswith(": 李")


def test_two_equal_names_are_told_apart(box):
    for seat in (1, 2):
        box.do(seat, "name", "Kim")
    first, second = (seat["name"] for seat in box.view(1)["seats"])
    assert first != second and "Kim" in first and "Kim" in second
