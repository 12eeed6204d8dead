"""A prompt that waits for several people: who is served by their phone, and who by the box."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.view import View
    from phones.guests import GuestList
    from ui.app import App
    from ui.page import Cursor

_CHECK_MS = 100  # Phones come and go without a word, so they are looked for this often.


class Waiting:
    def __init__(self, app: "App", guests: "GuestList") -> None:
        self._app, self._guests = app, guests
        self._waited_ms = 0
        self._view: View | None = None
        self._aloud_in = 0  # The game in which the table has chosen to vote aloud.
        self._voters: list[int] = []  # Who could make a secret vote of the prompt that is up.

    @property
    def at_rest(self) -> bool:
        """It is False while the box is about to go on by itself."""
        page = self._app.page
        if page.prompt and page.prompt.waiting_for and page.seat is None:
            return page.prompt.kind == "ballot" and not self._without_phone(page.prompt.waiting_for)
        return not self._guests.live_among(self._voters)

    def cursor_for(self, view: "View", cursor: "Cursor", last: "Cursor") -> "Cursor":
        """The cursor for a new prompt. The box serves only those with no phone that is awake."""
        if _still_holds(view, last):
            last.lap = [person for person in last.lap if person in view.prompt.answerers]
            last.choice = last.choice if last.choice in view.prompt.options else None
            return last
        if view.prompt.waiting_for:
            at_box = self._without_phone(view.prompt.waiting_for)
            cursor.holder = at_box[0] if at_box else None
            cursor.lap = self._without_phone(view.prompt.answerers)
            cursor.tumbles = cursor.tumbles and bool(at_box)
        return cursor

    def tick(self, elapsed_ms: int) -> None:
        app, view = self._app, self._app.engine.view
        self._waited_ms += elapsed_ms
        if not view:
            self._voters = []
        elif self._waited_ms >= _CHECK_MS and view is app.view and app.page.motion != "tumble":
            self._waited_ms = 0
            self._open_any_ballot(view)
            # Whoever holds the box keeps it, or their next GO would show another person's dice.
            if view.prompt.waiting_for and app.game_cursor.holder is None:
                self._serve(view)

    def _without_phone(self, people: "Sequence[int]") -> "list[int]":
        on_phones = self._guests.live_among(people)
        return [person for person in people if person not in on_phones]

    def _serve(self, view: "View") -> None:
        """Nobody holds the box. It is offered to anyone whose phone has gone silent."""
        app, waiting = self._app, view.prompt.waiting_for
        at_box = self._without_phone(waiting)
        if at_box and app.cursor is app.game_cursor:
            lap = self._without_phone(view.prompt.answerers)
            app.carry_out(("enter", {"holder": at_box[0], "lap": lap}))
        elif view.prompt.kind == "peek" and not at_box:
            # A phone that seems awake may just have been locked, so each must have its hand.
            phones = map(self._guests.phone_of, waiting)
            if all(phone and phone.has_revision == view.revision for phone in phones):
                for person in waiting:
                    app.engine.act(("looked", person))

    def _open_any_ballot(self, view: "View") -> None:
        """A table that has chosen "aloud" keeps to it for the game, unless a phone asks."""
        app, engine, before = self._app, self._app.engine, self._view
        self._view = view
        is_new = not before or view.revision != before.revision
        if is_new:
            voters = [action[1] for action in engine.offers("ballot")]
            if view.prompt.kind == "ballot":
                self._aloud_in = 0
            elif voters and before and before.prompt.kind == "ballot":
                self._aloud_in = engine.games_started
            self._voters = [] if self._aloud_in == engine.games_started else voters
        on_phones = self._guests.live_among(self._voters) if engine.table.asks else ()
        if on_phones and (is_new or not app.locked):  # A countdown that runs is left to finish.
            engine.act(("ballot", on_phones[0]))
            self._view, self._voters = engine.view, []


def _still_holds(view: "View", last: "Cursor") -> bool:
    """A tap on a phone can renew the prompt, but does not take the box out of anyone's hands."""
    prompt = view.prompt
    if last.answer[0] or prompt.fresh:
        return False
    if last.looks_again:
        return prompt.allows_peek and last.holder in view.lookers
    return last.holder in (prompt.answerers if prompt.kind == "peek" else prompt.waiting_for)
