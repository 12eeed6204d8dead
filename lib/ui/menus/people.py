"""Someone steps away, comes back, joins, leaves, or goes dry."""

from ui.menus import choose, choose_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    engine, voice, view = app.engine, app.voice, app.view
    assert view
    verbs = [verb for verb in ("come_back", "step_away", "join", "leave") if engine.offers(verb)]
    first = "join" if view.paused and "come_back" not in verbs else None
    verb = yield choose(app, entry, verbs + ["dry", "back"], choice=first)
    if verb in (None, "back"):
        return False
    if verb == "join":
        return (yield from _join(app, view))
    if verb == "dry":
        person = yield from choose_seat(
            app, verb, view.seated, lambda p: (voice.name(p), app.words.say("dry", p in view.dry))
        )
    else:
        person = yield from choose_seat(app, verb, [action[1] for action in engine.offers(verb)])
    if person is None:
        return False
    if verb == "leave":  # It is the one change that cannot be put right again.
        question = app.words.say("ask.leave", name=voice.name(person))
        answer = yield choose(app, "confirm", [verb, "back"], choice="back", title=question)
        if answer != verb:
            return False
    return "go_dry" if verb == "dry" else verb, person


def _join(app: "App", view: "View") -> "Menu":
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
