"""The phones of `ronda sim`, over real sockets on loopback addresses."""

import base64
import http.client
import io
import json
import socket
from urllib.parse import urlsplit

import psutil
import pytest
import zxingcpp
from PIL import Image

from ronda.bridge import addresses
from ronda.cli import main
from support.sim_server import converse, next_with, sim_server

GAME = ["--board", "esp32s3_prop", "--language", "en", "--game", "liars_dice", "--seats", "3"]
REAL = ["--serve-phones", "127.0.0.2", "--phones-port", "0"]


@pytest.fixture(scope="module")
def table():
    with sim_server(*GAME, *REAL, "--phones", "2") as address:
        yield address, converse(address, lambda socket: next_with(socket, "phones"))


def ask(url, path, form=None, source="127.0.0.1", **headers):
    """It follows no redirect."""
    place = urlsplit(url)
    connection = http.client.HTTPConnection(place.hostname, place.port, 30, (source, 0))
    connection.request("GET" if form is None else "POST", path, form, headers)
    with connection.getresponse() as reply:
        return reply.status, reply.headers, reply.read()


def name_on(url, **how):
    return json.loads(ask(url, "/view", "", **how)[2])["name"]


def real_url(table):
    return table[1]["invitations"][0]["url"]


def test_only_the_phones_port_listens_on_the_named_address(table):
    listening = {
        tuple(connection.laddr)
        for child in psutil.Process().children(recursive=True)
        for connection in child.net_connections()
        if connection.status == psutil.CONN_LISTEN and connection.laddr.ip != "127.0.0.1"
    }
    assert listening == {("127.0.0.2", urlsplit(real_url(table)).port)}


@pytest.mark.parametrize("path", ["/socket", "/presses", "/main.js", "/index.html", "/code.py"])
def test_real_phones_reach_nothing_of_the_table(table, path):
    assert ask(real_url(table), path)[0] == 404


def test_real_phones_get_the_firmwares_page_which_nothing_may_frame(table):
    status, headers, body = ask(real_url(table), "/")
    assert status == 200 and b'id="cup"' in body
    assert "frame-ancestors 'none'" in headers["Content-Security-Policy"]


def test_the_code_holds_the_address_to_open(table):
    picture = Image.open(io.BytesIO(base64.b64decode(table[1]["invitations"][0]["code"])))
    assert zxingcpp.read_barcode(picture.resize((132, 132), 0)).text == real_url(table)


def test_real_phones_are_told_apart(table):
    names = {"127.0.0.3": "Ana", "127.0.0.4": "Bo"}
    for source, name in names.items():
        ask(real_url(table), "/name", f"value={name}", source)
    assert {source: name_on(real_url(table), source=source) for source in names} == names


def test_a_foreign_origin_changes_nothing(table):
    url, how = real_url(table), {"source": "127.0.0.5"}
    assert ask(url, "/name", "value=Eve", Origin=table[0].rstrip("/"), **how)[0] == 403
    assert name_on(url, **how) == ""


def test_framed_phones_share_no_cookie_and_only_the_table_may_frame_them(table):
    address, phones = table
    cookie = ask(real_url(table), "/name", "value=Real", "127.0.0.6")[1]["Set-Cookie"]
    for url, name in zip(phones["framed"], ("Cy", "Di"), strict=True):
        headers = ask(url, "/name", f"value={name}")[1]
        assert "Set-Cookie" not in headers
        ancestors = headers["Content-Security-Policy"].partition("frame-ancestors ")[2].split()
        assert ancestors == [address[:-1], address[:-1].replace("127.0.0.1", "localhost")]
    assert [name_on(url, Cookie=cookie.split(";")[0]) for url in phones["framed"]] == ["Cy", "Di"]


def test_phones_come_and_go_and_outlast_a_fresh_start():
    async def conversation(socket):
        await next_with(socket, "phones")
        await socket.send_json({"do": "add_phone"})
        assert "room for 10" in await next_with(socket, "refused")
        await socket.send_json({"do": "start", "board": "pico_oled", "names": ""})
        without_radio = await next_with(socket, "phones")
        await socket.send_json({"do": "add_phone"})
        assert "no radio" in await next_with(socket, "refused")
        await socket.send_json({"do": "remove_phone", "url": without_radio["framed"][0]})
        assert (await next_with(socket, "phones"))["framed"] == without_radio["framed"][1:]
        await socket.send_json({"do": "start", "board": "esp32s3_tft", "names": "Ana, Bo"})
        return without_radio, await next_with(socket, "phones")

    with sim_server(*GAME, *REAL, "--phones", "10") as address:
        without_radio, phones = converse(address, conversation)
        assert not without_radio["has_radio"] and phones["is_on"]
        for url in (phones["framed"][0], without_radio["invitations"][0]["url"]):
            assert json.loads(ask(url, "/view", "")[2])["seats"][0]["name"] == "Ana"


@pytest.fixture
def no_sockets(monkeypatch):
    """A made-up computer, on which nothing can be bound."""
    monkeypatch.setattr(addresses, "network_addresses", lambda: ["198.51.100.7"])
    monkeypatch.setattr(socket.socket, "bind", lambda *_: pytest.fail("it began to listen"))


@pytest.mark.parametrize(
    "address", ["0.0.0.0", "", "::", "*", "localhost", "198.51.100.8", "127.255.255.255"]
)
def test_a_wildcard_or_foreign_address_is_refused_with_those_that_would_do(
    no_sockets, capsys, address
):
    assert main(["sim", *GAME, "--serve-phones", address]) == 2
    assert f"{address!r} is not one. It has 198.51.100.7" in capsys.readouterr().err


def test_an_address_of_this_computer_is_taken(no_sockets):
    assert str(addresses.own_address("198.51.100.7")) == "198.51.100.7"


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--phones", "1"], "rp2040_oled has no radio"),
        (REAL, "rp2040_oled has no radio"),
        ([*GAME, "--phones", "11"], "--phones must be from 0 to 10"),
        ([*GAME, "--phones-port", "1"], "needs --serve-phones"),
        ([*GAME, *REAL, "--phones-port", "65536"], "--phones-port must be from 0 to 65535"),
        (["--port", "-1"], "--port must be"),
    ],
)
def test_flags_that_cannot_work_are_refused(no_sockets, capsys, flags, words):
    assert main(["sim", *flags]) == 2
    assert words in capsys.readouterr().err
