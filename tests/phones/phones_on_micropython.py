"""Runs in a flashed tree, on either Python: phones play every game at random. Prints their sheets.

The requests go straight to the site. tests/net runs the server on MicroPython.
"""

import json
import sys

from player import Player
from stand_in_parts import PASS_MS, Parts

from box.loop import Box
from box.settings import read
from net.request import Request
from phones.service import Phones

PHONES, TAPS = 4, 40
OPTIONS = {"liars_dice": {"bids": "entered"}, "senor_del_tres": {"doubles": "thumbs"}}


class Radio:
    """Is its own pool, sockets and phone support."""

    address = "192.0.2.1"
    AF_INET = SOL_SOCKET = SO_REUSEADDR = SOCK_STREAM = SOCK_DGRAM = 0

    def __init__(self):
        self.phone_support = self

    def start(self, *_):
        return self

    socket = bind = listen = setsockopt = settimeout = close = stop = start

    def poll(self):
        return self

    POLLIN = 1
    register = unregister = start

    def ipoll(self, _):
        return ()

    def count_phones(self):
        return PHONES

    def mac_of(self, address):
        return address.encode()

    def lacking_letters(self, text):
        return []


class Table:
    def __init__(self, parts, radio, game):
        given = {"RONDA_GAME": game, "RONDA_SEATS": "5", "RONDA_LANGUAGE": "en"}
        settings = read(given.get)
        settings.options = OPTIONS.get(game, {})
        self.parts, self.box = parts, Box(parts, settings)
        self.phones = self.box.app.phones = Phones(self.box.app, radio, True)
        self.box.app.lights.paint = parts.show  # It would take most of the time.
        self.box.begin(recovering=False)
        self.wait(1000)

    def post(self, phone, path, form=""):
        request = Request("POST", path, {}, "192.0.2." + str(2 + phone), form.encode())
        return json.loads(self.phones.network.site.post(request).body)

    def wait(self, ms):
        for number in range(ms // PASS_MS):
            self.box.step()
            for phone in range(PHONES) if self.phones.network and number % 10 == 0 else ():
                self.post(phone, "/view")

    def press(self, button):
        for edge in (button, -button):
            self.parts.edge = edge
            self.wait(100)
        self.wait(500)


def play(game):
    parts, player, radio = Parts(), Player(7), Radio()
    table = Table(parts, radio, game)
    for phone, code in enumerate(("en", "es", "nb", "vi")):
        table.post(phone, "/language", "value=" + code)
        table.post(phone, "/name", "value=+Vie%CC%A3%CC%82t%C2%A0" + str(phone))
        table.post(phone, "/sit", "value=" + str(phone + 1))
        table.wait(3000)
        table.press(2)
    for number in range(TAPS):
        if number == TAPS // 2:  # a cut
            table.wait(2000)
            table = Table(parts, radio, game)
        sheets = [table.post(phone, "/view") for phone in range(PHONES)]
        print(json.dumps(sheets))
        taps = [(at, choice) for at, sheet in enumerate(sheets) for choice in sheet["choices"]]
        if taps:
            phone, choice = taps[player.below(len(taps))]
            table.post(phone, "/choose", f"at={sheets[phone]['at']}&value={choice}")
            table.wait(1000)
        elif table.box.app.view.prompt.kind == "over":
            return
        else:  # Seat 5 has no phone.
            table.press(3)
            table.press(2)


def main():
    import net.server

    net.server.select = Radio()
    for game in sys.argv[1:]:
        play(game)


main()
