"""Someone steps away, comes back, joins, leaves, or goes dry."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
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
        from ui.menus import join

        return (yield from join.run(app, view))
    from ui.menus.seats import choose_seat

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
