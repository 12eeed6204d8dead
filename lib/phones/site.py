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

    def handle(self, request: "Request") -> Response:
        path, is_post = request.path, request.method == "POST"
        if path in POSTS and is_post:
            return self._post(request)
        if path in FILES and not is_post:
            return Response(content_type=FILES[path][1], file=FOLDER + FILES[path][0])
        if path == "/words" and not is_post:
            return self._words(request.query.get("language", ""))
        return refusal(405 if path in POSTS or path in FILES else 404)

    def _words(self, code: str) -> Response:
        if code not in self._languages:
            return refusal(404)
        words = self._voices.words
        labels = {label: words(code).say("page." + label) for label in self._labels}
        own_names = [(other, words(other).say("language")) for other in self._languages]
        return Response(json.dumps({"labels": labels, "languages": own_names}), JSON)

    def _post(self, request: "Request") -> Response:
        try:
            form = read_form(str(request.body, "utf-8"))
        except ValueError:
            return refusal(400)
        app, guest = self._app, self._identify(request)
        guest.silent_ms = 0
        self._taps.follow_bids(app.engine)
        if request.path != "/view":
            guest.tell("")
            if not self._obey(guest, request.path, form):
                return refusal(400)
            self._taps.follow_bids(app.engine)
            self.was_used = guest.person is not None or guest.wants is not None
        self._guests.follow_shakes(app.engine)

        # A sheet is made again only when something that it is made from has changed.
        table = app.engine.table
        shared = (app.engine.view, table.seats, tuple(table.list_places), app.words.code)
        stage = self._admission.stage_of(guest)
        own = (guest.name, guest.language, guest.wants, stage, guest.note, guest.taps)
        source = (shared, own, self._guests.version)
        if not guest.sent or guest.sent.source != source:
            body = json.dumps(sheet_for(guest, self._record, self._voices, stage)).encode()
            guest.sent = Sent(source, body)
        guest.has_revision = app.engine.revision if app.engine.view else -1

        is_unchanged = form.get("seen") == guest.sent.tag
        response = Response(status=204) if is_unchanged else Response(guest.sent.body, JSON)
        response.add_header("ETag", guest.sent.tag)
        if request.cookies.get(COOKIE) != guest.token:
            response.set_cookie(COOKIE, guest.token, _COOKIE_SECONDS)
        return response

    def _identify(self, request: "Request") -> "Guest":
        guests = self._guests
        guest = guests.with_token(request.cookies.get(COOKIE, ""))
        if not guest or guest.address != request.address:  # Listing the stations takes time.
            mac = hexlify(self._radio.mac_of(request.address) or b"").decode()
            guest = guest or guests.with_mac(mac) or guests.add(self._app.parts.entropy)
            guests.locate(guest, request.address, mac)
        return guest

    def _obey(self, guest: "Guest", path: str, form: "dict[str, str]") -> bool:
        """It returns False for a form that the page would never have sent."""
        value = form.get("value")
        if value is None:
            return False
        if path == "/choose":
            try:
                epoch, revision, taps = map(int, form.get("at", "").split("."))
            except ValueError:
                return False
            voice = self._voices.voice(guest.language)
            self._taps.take(guest, voice, [epoch, revision, taps], value)
        elif path == "/name":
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
