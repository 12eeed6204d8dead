"""All that runs while the radio is on: the server, the site, and the requests for seats."""

from net.server import Server
from phones.admission import Admission
from phones.guests import SILENT_MS
from phones.site import Site

TYPE_CHECKING = False
if TYPE_CHECKING:
    from hw.radio import Radio
    from phones.record import Record
    from phones.voices import Voices
    from ui.app import App

_TIMERS_MS = 100  # The phones' timers move this often.
_COUNT_MS = 10_000  # The radio is asked this often who is on the network.


class Network:
    """Making one starts the radio, which can raise OSError or RuntimeError."""

    def __init__(self, app: "App", radio: "Radio", record: "Record", voices: "Voices") -> None:
        self._app, self._radio, self._guests = app, radio, record.guests
        self.admission = Admission(app, record.guests)
        self.site = Site(app, radio, record, voices, self.admission)
        pool = radio.start(record.network, record.password)
        self.server = Server(pool, radio.address, self.site.is_seated, app.parts.report)
        self.deserted_ms = self._timers_ms = self._count_ms = 0

    def tick(self, elapsed_ms: int) -> None:
        request = self.server.poll(elapsed_ms)
        if request:
            try:
                route = self.site.post if request.method == "POST" else self.site.get
                self.server.answer(route(request))
            except Exception as error:  # No request may stop the game.
                self.server.fail(error)
        self._timers_ms += elapsed_ms
        if self._timers_ms >= _TIMERS_MS:
            self._move_timers(self._timers_ms)
            self._timers_ms = 0

    def close(self) -> None:
        self.server.close()
        self.admission.close()
        for guest in self._guests.guests:
            guest.silent_ms = SILENT_MS
        self._radio.stop()

    def _move_timers(self, elapsed_ms: int) -> None:
        for guest in self._guests.guests:
            guest.tick(elapsed_ms)
        self.admission.tick(elapsed_ms)
        self._count_ms += elapsed_ms
        if self._count_ms >= _COUNT_MS:
            is_deserted = not (self._app.page.ask == "phones" or self._radio.count_phones())
            self.deserted_ms = self.deserted_ms + self._count_ms if is_deserted else 0
            self._count_ms = 0
