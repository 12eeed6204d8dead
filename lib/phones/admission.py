"""Asking the table whether a phone may have a seat. The game always comes first."""

from core.table import MOST_SEATS
from ui.lights import SEAT_COLOURS
from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from phones.guests import Guest, GuestList
    from ui.app import App
    from ui.page import Cursor, Menu

CALM_MS = 600  # The box must have been left alone for this long before it asks.
READING_MS = 1000  # A press sooner than this after it has asked was meant for the page before.
ASKING_MS = 20_000  # One request is on the display for at most this long in all.
FREE_REFUSALS = 2  # After more, a phone must wait before it asks again.
BARRED_MS = 60_000


class Admission:
    """Requests are put to the table one at a time, the oldest first."""

    def __init__(self, app: "App", guests: "GuestList") -> None:
        self._app, self._guests = app, guests
        self._queue: list[Guest] = []
        self._asked_at: int | None = None  # While a request is up: the game's revision back then.
        self._calm_ms = self._asked_ms = 0
        self._behind: object = None  # The cursor and its choice, when the box was last looked at.

    @property
    def at_rest(self) -> bool:
        if self._asked_at is not None:
            return any(self._app.page.hints)
        return not (self._queue and self._may_ask())

    def stage_of(self, guest: "Guest") -> str:
        """What its phone tells it to do: "wait", "confirm" a move, "press" GO, or nothing."""
        if guest.wants is None:
            return ""
        if guest is not self._queue[0] or self._is_in_use_for_a_secret():
            return "wait"
        return "confirm" if self._is_move(guest, guest.wants) else "press"

    def request(self, guest: "Guest", person: int) -> None:
        if person == guest.wants:
            return
        self.cancel(guest)
        if guest.barred_ms or len(self._queue) >= MOST_SEATS:
            guest.tell("barred")
        elif person != guest.person:
            guest.wants = person
            self._queue.append(guest)

    def cancel(self, guest: "Guest") -> None:
        """Take a request back. One that the table has been troubled with counts as refused."""
        if guest not in self._queue:
            return
        if guest is self._queue[0]:
            self._withdraw()
            guest.refusals += int(self._asked_ms > 0)
            self._asked_ms = 0
        self._queue.remove(guest)
        guest.wants = None
        if guest.refusals > FREE_REFUSALS:
            guest.barred_ms = BARRED_MS

    def close(self) -> None:
        while self._queue:
            self.cancel(self._queue[0])

    def shake(self) -> None:
        """A shake admits nobody. It goes to the game behind the request."""
        if self._asked_at is not None:
            self._withdraw()
            self._app.make_page()
            if self._app.page.throws:
                self._pass_on("go")

    def tick(self, elapsed_ms: int) -> None:
        if not self._queue:
            return
        app, guest = self._app, self._queue[0]
        if guest.wants not in app.engine.table.seated or self._asked_ms >= ASKING_MS:
            self.cancel(guest)
            guest.tell("unanswered")
        elif self._asked_at is not None:
            self._asked_ms += elapsed_ms
            if self._asked_at != app.engine.revision:  # A phone has played on.
                self._withdraw()
        else:
            behind = (app.cursor, app.page.choice)
            is_calm = behind == self._behind and self._may_ask() and app.at_rest
            self._calm_ms, self._behind = self._calm_ms + elapsed_ms if is_calm else 0, behind
            if self._calm_ms >= CALM_MS:
                self._asked_at = app.engine.revision
                app.interrupt(self._ask(guest))

    def _may_ask(self) -> bool:
        page = self._app.page
        is_busy = page.motion == "clock" or page.ask == "notice" or self._is_in_use_for_a_secret()
        return bool(self._app.cursor) and not is_busy

    def _is_in_use_for_a_secret(self) -> bool:
        """A look or a vote lasts from when the box is offered for it until it is passed on."""
        prompt, cursor = self._app.page.prompt, self._app.game_cursor
        is_held = cursor.holder is not None or cursor.looks_again
        return prompt is not None and (is_held or prompt.kind == "peek")

    def _is_move(self, guest: "Guest", person: int) -> bool:
        """Whether a phone would lose its seat: this one, or the one that sits there."""
        return guest.person is not None or self._guests.phone_of(person) is not None

    def _withdraw(self) -> None:
        """Give the box back. The request is put again when things are calm."""
        self._calm_ms = 0
        if self._asked_at is not None:
            self._app.carry_out(("answer", None))

    def _pass_on(self, gesture: str) -> None:
        """The game may have moved on to a look, which this press was not meant for."""
        page = self._app.page
        if page.ask != "notice" and gesture in page.on and not self._is_in_use_for_a_secret():
            self._app.carry_out(page.on[gesture])

    def _ask(self, guest: "Guest") -> "Menu":
        """The answer is "yes", "no", a gesture that came too early, or None if it is withdrawn."""
        person = guest.wants
        assert person is not None
        answer = yield lambda cursor: self._page(guest, person, cursor)
        self._asked_at, self._calm_ms = None, 0
        if answer in ("yes", "no"):
            self.cancel(guest)
        if answer == "yes":
            guest.refusals = guest.barred_ms = 0
            self._guests.seat(guest, person)
        elif answer == "no":
            guest.tell("refused")
        elif answer:
            self._app.make_page()
            self._pass_on(answer)

    def _page(self, guest: "Guest", person: int, cursor: "Cursor") -> Page:
        """GO says yes, and the other buttons say no. Before GO moves a seat, right must come."""
        app, words = self._app, self._app.words
        is_move = self._is_move(guest, person)
        choice = cursor.choice if is_move else "yes"
        page = Page(ask="admit", choices=["yes"], choice=choice, seat=person)
        page.title, question, swap = words.texts("box.admit")
        name = guest.name or app.voice.given_name(person)
        if is_move:
            asker = guest.name if guest.person is None else app.voice.name(guest.person)
            page.title = words.say("box.move", 0 if asker else 1, name=asker)
            name, question = app.voice.given_name(person), words.say("box.move", 2, name=asker)
        seat = words.say("seat", n=app.engine.table.order.index(person) + 1)
        page.headline = (seat + "\n" + name).strip()
        page.body = swap if self._guests.phone_of(person) else question
        page.accent, page.lights = SEAT_COLOURS[person], [("cue", [person]), ("cursor", [person])]
        for gesture in ("left", "go", "right", "hold_left", "hold_right"):
            answer = "yes" if gesture == "go" else "no"
            page.on[gesture] = ("answer", gesture if cursor.phase is None else answer)
        if cursor.phase is None:
            page.sound, page.timeout_ms = "choose", READING_MS
            page.on["timeout"] = ("move", {"phase": 0})
        elif choice:
            page.hints = words.texts("box.admit_hints")
        else:
            page.hints = words.texts("box.move_hints")
            page.on["go"], page.on["right"] = ("tip", "move_first"), ("move", {"choice": "yes"})
        return page
