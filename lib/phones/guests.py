"""The phones that the box knows, and which person each has been given."""

from binascii import crc32, hexlify

from core.table import MOST_SEATS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from core.engine import Engine

    Draft = tuple[int, str, list[int]]  # its revision, its verb, and what has been tapped so far

SILENT_MS = 2500  # Two polls are missed by then: the phone is locked, or gone.
MOST_VISITORS = 20  # phones without a seat
_TOKEN_BYTES = 16


class Sent:
    """A phone's last sheet, which is made again only when `source` is another."""

    def __init__(self, source: object, body: bytes) -> None:
        self.source, self.body = source, body
        self.tag = f'"{crc32(body):08x}"'


class Guest:
    """One phone. Its first four attributes are saved while it is among `GuestList.kept`."""

    def __init__(self, token: str, mac: str, language: str = "", person: "int | None" = None):
        self.token = token
        self.mac = mac  # empty if the radio could not tell
        self.language = language  # empty for the box's
        self.person = person
        self.name = ""  # typed before it had a seat
        self.address = ""
        self.silent_ms = SILENT_MS
        self.taps = 0  # that have counted since the box started
        self.draft: Draft | None = None
        self.wants: int | None = None  # the person whose seat it has asked for
        self.refusals = 0
        self.barred_ms = 0  # until it may ask again
        self.note = ("", "")  # what it is being told: a key, and a detail
        self.note_ms = 0
        self.sent: Sent | None = None
        self.has_revision = -1  # of the last view that it was sent
        self.missed_shake = 0  # the game's latest before it got its seat
        self.gets_dice = True  # False while the dice of that shake are still secret

    @property
    def is_live(self) -> bool:
        return self.silent_ms < SILENT_MS

    def tell(self, key: str, detail: str = "") -> None:
        self.note, self.note_ms = (key, detail), 15_000

    def tick(self, elapsed_ms: int) -> None:
        if self.is_live:
            self.silent_ms += elapsed_ms
        self.barred_ms = max(0, self.barred_ms - elapsed_ms)
        if self.note_ms > 0:
            self.note_ms -= elapsed_ms
            if self.note_ms <= 0:
                self.note = ("", "")


class GuestList:
    """A name belongs to a person, and stays when they change phones."""

    def __init__(self) -> None:
        self.guests: list[Guest] = []  # the oldest first
        self.names = [""] * MOST_SEATS
        self.version = 0  # goes up with each change to what is saved
        self._seed = b""
        self._latest_shake = self._opened_shake = 0

    @property
    def seated(self) -> "list[Guest]":
        return [guest for guest in self.guests if guest.person is not None]

    @property
    def kept(self) -> "list[Guest]":
        """A seat is saved only once its phone may have the dice, or a cut would give it them."""
        return [guest for guest in self.seated if guest.gets_dice]

    def follow_shakes(self, engine: "Engine") -> None:
        """Call it before a sheet is made. A shake that is undone comes again, with its dice."""
        from core.phone_actions import shakes  # It is dropped with each game.

        seed, current, is_opened = shakes(engine)
        if seed != self._seed:
            self._seed, self._latest_shake, self._opened_shake = seed, 0, 0
            for guest in self.guests:
                guest.missed_shake = 0
        self._latest_shake = max(self._latest_shake, current)
        if is_opened:
            self._opened_shake = current
        for guest in self.seated:
            gets_dice = guest.missed_shake <= self._opened_shake or guest.missed_shake < current
            self.version += int(gets_dice != guest.gets_dice)
            guest.gets_dice = gets_dice

    def phone_of(self, person: int) -> "Guest | None":
        for guest in self.guests:
            if guest.person == person:
                return guest
        return None

    def live_among(self, people: "Sequence[int]") -> "list[int]":
        """Those whose phones can serve them in a look or a vote."""
        live = [guest.person for guest in self.guests if guest.is_live and guest.gets_dice]
        return [person for person in people if person in live]

    def with_token(self, token: str) -> "Guest | None":
        for guest in self.guests:
            if guest.token == token:
                return guest
        return None

    def with_mac(self, mac: str) -> "Guest | None":
        for guest in self.guests:
            if mac and guest.mac == mac:
                return guest
        return None

    def add(self, entropy: "Callable[[int], bytes]") -> Guest:
        """A visitor. If there are too many, the one that has been silent longest is forgotten."""
        idle = [guest for guest in self.guests if guest.person is None and guest.wants is None]
        if len(idle) >= MOST_VISITORS:
            self.guests.remove(max(idle, key=lambda guest: guest.silent_ms))
        self.guests.append(Guest(hexlify(entropy(_TOKEN_BYTES)).decode(), ""))
        return self.guests[-1]

    def locate(self, guest: Guest, address: str, mac: str) -> None:
        """An address is noted only for the captive portal. It never finds a guest."""
        guest.address = address
        if mac and not self.with_mac(mac):
            guest.mac = mac
            self.version += int(guest.person is not None)

    def seat(self, guest: Guest, person: int) -> None:
        """Any phone that had the seat loses it. A phone that moves takes its name along.

        Whoever holds it may have seen another hand, so it gets no dice that are already shaken.
        """
        earlier = self.phone_of(person)
        if guest.person is not None:
            guest.name, self.names[guest.person] = self.names[guest.person], ""
        if earlier:
            earlier.person, earlier.name = None, self.names[person] if guest.name else ""
            earlier.tell("moved")
        self.names[person] = guest.name or self.names[person]
        guest.person, guest.name, guest.draft, guest.has_revision = person, "", None, -1
        guest.missed_shake = self._latest_shake
        guest.gets_dice = self._latest_shake <= self._opened_shake
        self.version += 1

    def rename(self, guest: Guest, name: str) -> None:
        if guest.person is None:
            guest.name = name
        elif self.names[guest.person] != name:
            self.names[guest.person] = name
            self.version += 1

    def set_language(self, guest: Guest, code: str) -> None:
        self.version += int(guest.person is not None and guest.language != code)
        guest.language = code

    def unseat(self, person: int, keep_name: bool = False) -> None:
        guest = self.phone_of(person)
        if guest:
            guest.person = guest.draft = None
            self.version += 1
        if self.names[person] and not keep_name:
            self.names[person] = ""
            self.version += 1
