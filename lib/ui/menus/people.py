"""Someone steps away, comes back, joins, leaves, or goes dry."""

from engine.loading import borrow
from engine.table import AWAY, DRY, MOST_SEATS
from ui.lights import CUE
from ui.menus import Menu, recount, seat_menu
from ui.naming import name_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    table = app.table
    with borrow("engine.seating") as seating:
        offers = [
            ("come_back", [person for person in table.seated if table.status[person] & AWAY]),
            ("step_away", seating.can_step_away(table)),
            ("join", table.seated if table.seats < MOST_SEATS else []),
            ("leave", seating.can_leave(table)),
            ("dry", table.seated),
        ]
        action = yield Menu(app, "people", [key for key, people in offers if people] + ["back"])
        if action in (None, "back"):
            return False
        if action == "join":
            done = yield from _join(app, seating)
        elif action == "dry":
            done = yield from _go_dry(app)
        else:
            person = yield seat_menu(app, action, dict(offers)[action])
            done = person not in (None, "back")
            if done and action == "leave":  # the one change that cannot be put right again
                title = name_of(app, person)
                done = (yield Menu(app, "confirm", ["leave", "back"], title=title)) == "leave"
            if done:
                getattr(seating, action)(app.session, person)
    app.changed = app.changed or done
    return done


def _join(app: "App", seating: "Any") -> "Flow":
    table, names = app.table, app.settings.names

    def left_of(person: int) -> int:
        return table.order[(table.order.index(person) + 1) % table.seats]

    def describe(person: int) -> "list[str]":
        return [f"{name_of(app, person)}\n{name_of(app, left_of(person))}"]

    def preview(person: "Any") -> None:
        if person != "back":
            app.lights.mark([person, left_of(person)], CUE)

    menu = seat_menu(app, "between", table.seated, describe)
    menu.preview = preview
    after = yield menu
    if after in (None, "back"):
        return False
    spare = table.order[table.seats :]
    named = [person for person in spare if person < len(names) and names[person]]
    choices = named + [person for person in spare if person not in named][:1]
    person = choices[0]
    if named:
        guest = app.words.say("menu.guest")
        person = yield Menu(app, "name", choices, lambda p: [names[p] if p in named else guest])
    if person is not None:
        seating.join(app.session, person, after)
    return person is not None


def _go_dry(app: "App") -> "Flow":
    status = app.table.status

    def describe(person: int) -> "tuple[str, str]":
        return name_of(app, person), app.words.say("dry", bool(status[person] & DRY))

    person = yield seat_menu(app, "dry", app.table.seated, describe)
    if person in (None, "back"):
        return False
    status[person] ^= DRY
    recount(app)
    return True
