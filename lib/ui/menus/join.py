"""Someone joins the table: where they sit, and who they are."""

from ui.menus import choose
from ui.menus.seats import choose_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", view: "View") -> "Menu":
    voice, seated = app.voice, view.seated

    def pair(person: int) -> "list[int]":
        return [person, seated[(seated.index(person) + 1) % len(seated)]]

    after = yield from choose_seat(
        app,
        "between",
        seated,
        lambda person: ["\n".join(map(voice.name, pair(person)))],
        lambda page, person: page.lights.append(("cue", pair(person))),
    )
    if after is None:
        return False
    spare = app.engine.table.order[len(seated) :]
    named = list(filter(voice.given_name, spare))
    unnamed = [person for person in spare if person not in named]
    # Someone who only sits this game out has a tally, which a stranger must not inherit.
    unused = [person for person in unnamed if not (view.tally[person] or view.points[person])]
    people = named + (unused or unnamed)[:1]
    person = people[0]
    if named:
        guest = app.words.say("menu.guest")
        person = yield choose(app, "name", people, lambda p: [voice.given_name(p) or guest])
    return person is not None and ("join", person, after)
