"""The routes. A GET gives only the page's files. All else is a POST, which has an `Origin`."""

import json
from binascii import hexlify

from emoji import without_emoji
from net.request import read_form
from net.response import CSS, HTML, JSON, SCRIPT, Response, refusal
from phones import names, voices
from phones.guests import Sent
from phones.sheet import sheet_for
from phones.taps import Taps
from ui import FALLBACK
from ui.word_files import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.radio import Radio
    from net.request import Request
    from phones.admission import Admission
    from phones.guests import Guest
    from phones.record import Record
    from ui.app import App

FOLDER = "lib/phones/page"
FILES = {
    "/": ("/index.html", HTML),
    "/page.css": ("/page.css", CSS),
    "/page.js": ("/page.js", SCRIPT),
    "/draw.js": ("/draw.js", SCRIPT),
}
POSTS = ("/view", "/sit", "/name", "/language", "/choose")
COOKIE = "ronda"
_COOKIE_SECONDS = 3 * 24 * 3600


class Site:
    def __init__(
        self,
        app: "App",
        radio: "Radio",
        record: "Record",
        all_voices: voices.Voices,
        admission: "Admission",
    ) -> None:
        self.was_used = False  # A guest has asked for a seat, or has one and has tapped something.
        self._app, self._radio, self._record, self._guests = app, radio, record, record.guests
        self._voices, self._admission = all_voices, admission
        self._languages = languages()
        keys = voices.keys_in(f"{voices.FOLDER}/{FALLBACK}.txt")
        self._labels = [key[5:] for key in keys if key.startswith("page.")]
        self._taps = Taps(record.epoch)

    def is_seated(self, address: str) -> bool:
        return any(guest.address == address for guest in self._guests.seated)

    def get(self, request: "Request") -> Response:
        path = request.path
        if path in FILES:
            return Response(content_type=FILES[path][1], file=FOLDER + FILES[path][0])
        if path == "/words":
            return self._words(request.query.get("language", ""))
        return refusal(405 if path in POSTS else 404)

    def post(self, request: "Request") -> Response:
        """A tap and a sheet both make pages, which take most of the stack.

        So they are called from here, and all other work is done in calls that have returned.
        """
        if request.path not in POSTS:
            return refusal(405 if request.path in FILES else 404)
        try:
            form = read_form(str(request.body, "utf-8"))
        except ValueError:
            return refusal(400)
        guest, engine = self._identify(request), self._app.engine
        guest.silent_ms = 0
        self._taps.follow_bids(engine)
        if request.path != "/view":
            guest.tell("")
            if request.path == "/choose":
                is_sound = self._taps.take(guest, self._voices.voice(guest.language), form)
            else:
                is_sound = self._obey(guest, request.path, form.get("value"))
            if not is_sound:
                return refusal(400)
            self._taps.follow_bids(engine)
            self.was_used = guest.person is not None or guest.wants is not None
        self._guests.follow_shakes(engine)

        stage = self._admission.stage_of(guest)
        source = self._source(guest, stage)
        if not guest.sent or guest.sent.source != source:
            sheet = sheet_for(guest, self._record, self._voices, stage)
            guest.sent = Sent(source, json.dumps(sheet).encode())
        guest.has_revision = engine.revision if engine.view else -1
        return _answer(request, guest.token, guest.sent, form.get("seen"))

    def _words(self, code: str) -> Response:
        if code not in self._languages:
            return refusal(404)
        words = self._voices.words
        labels = {label: words(code).say("page." + label) for label in self._labels}
        own_names = [(other, words(other).say("language")) for other in self._languages]
        return Response(json.dumps({"labels": labels, "languages": own_names}), JSON)

    def _source(self, guest: "Guest", stage: str) -> "tuple[object, ...]":
        """All that a sheet is made from. It is made again only when one of these has changed."""
        app, table = self._app, self._app.engine.table
        shared = (app.engine.view, table.seats, tuple(table.list_places), app.words.code)
        own = (guest.name, guest.language, guest.wants, stage, guest.note, guest.taps)
        return shared, own, self._guests.version

    def _identify(self, request: "Request") -> "Guest":
        guests = self._guests
        guest = guests.with_token(request.cookies.get(COOKIE, ""))
        if not guest or guest.address != request.address:  # Listing the stations takes time.
            mac = hexlify(self._radio.mac_of(request.address) or b"").decode()
            guest = guest or guests.with_mac(mac) or guests.add(self._app.parts.entropy)
            guests.locate(guest, request.address, mac)
        return guest

    def _obey(self, guest: "Guest", path: str, value: "str | None") -> bool:
        """It returns False for a form that the page would never have sent."""
        if value is None:
            return False
        if path == "/name":
            self._rename(guest, value)
        elif path == "/language":
            if value not in self._languages:
                return False
            self._guests.set_language(guest, value)
        elif value == "":
            self._admission.cancel(guest)
        else:
            seated = self._app.engine.table.seated
            people = [person for at, person in enumerate(seated) if str(at + 1) == value]
            if people:
                self._admission.request(guest, people[0])
            else:
                guest.tell("no_seat")
        return True

    def _rename(self, guest: "Guest", typed: str) -> None:
        from ui.namesakes import misleading  # It is dropped with the menus.

        try:
            name = names.tidy(typed)
        except ValueError:
            guest.tell("long_name", str(names.LONGEST))
            return
        if misleading([name]):
            guest.tell("reserved_name", name)
            return
        self._guests.rename(guest, name)
        lacking = self._radio.phone_support.lacking_letters(without_emoji(name))
        if lacking:
            guest.tell("letters", " ".join(lacking))
        else:
            guest.tell("named" if name else "unnamed", name)


def _answer(request: "Request", token: str, sent: Sent, seen: "str | None") -> Response:
    response = Response(status=204) if seen == sent.tag else Response(sent.body, JSON)
    response.add_header("ETag", sent.tag)
    if request.cookies.get(COOKIE) != token:
        response.set_cookie(COOKIE, token, _COOKIE_SECONDS)
    return response
