"""The entries that only tell the table something, and change nothing."""

from ui.menus import choose, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.engine import Edition
    from core.view import View
    from ui.app import App
    from ui.page import Menu, PageMaker


def run(app: "App", entry: str) -> "Menu":
    words, view = app.words, app.view
    assert view
    if entry == "roles":
        yield _who_is_what(app, view)
    elif entry == "tally":
        yield _tally(app, view)
    elif entry == "histogram":  # It is for whoever says that the box cheats.
        counts = tuple(app.engine.table.histogram)
        title = words.count("dice_thrown", sum(counts))
        yield read(app, entry, "", title=title, art=("bars", counts))
    elif entry == "intro":
        yield from how_to_play(app, app.voice.edition)
    elif app.ending:  # A GO too many may have started this game.
        _, title, headline, body, accent = app.ending
        title = words.say("earlier", title=title)
        yield choose(app, "read", ["ok"], lambda _: (headline, body), title=title, accent=accent)


def how_to_play(app: "App", edition: "Edition") -> "Menu":
    """A game in a minute, for newcomers, a paragraph at a time."""
    words, key = app.words, "intro." + edition.base
    count, more = len(words.texts(key)), words.say("hints.more")
    for number in range(count):
        title = "{} {}/{}".format(words.say("menu.intro"), number + 1, count)
        if not (yield read(app, "intro", words.say(key, number), title=title, more=more)):
            return
    if edition.name != edition.base:
        yield read(app, "intro", words.say("intro.house"), more=more)


def _who_is_what(app: "App", view: "View") -> "PageMaker":
    from ui.facts import heading, list_facts

    facts = list_facts(app.voice, view)
    keys = [fact[0] for fact in facts]
    return choose(
        app,
        "roles",
        keys,
        lambda key: (heading(app.voice, key), facts[keys.index(key)][1]),
        lambda page, key: page.lights.append(("cue", facts[keys.index(key)][2])),
        more=app.words.say("hints.more"),
    )


def _tally(app: "App", view: "View") -> "PageMaker":
    """It goes a seat at a time, in seat order, because it is no leaderboard."""
    voice = app.voice

    def describe(person: int) -> "tuple[str, str]":
        return voice.name(person) + "\n" + voice.tally(view, person), app.words.say("menu.tally", 1)

    # Those who sit this game out keep their tally.
    order = app.engine.table.order
    people = [p for p in order if p in view.seated or view.tally[p] or view.points[p]]
    return choose(app, "tally", people, describe, by_seat=True, more=app.words.say("hints.more"))
