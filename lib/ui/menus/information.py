"""The entries that only tell the table something, and change nothing."""

from ui.menus import choose, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.engine import Edition
    from core.view import View
    from ui.menus import App
    from ui.page import Cursor, Menu, Page, PageMaker


def run(app: "App", entry: str) -> "Menu":
    words, view = app.words, app.view
    assert view
    if entry == "help":
        from ui.pages import rule_texts

        title, explanation = rule_texts(app.voice, view, view.prompt)[:2]
        yield read(app, entry, explanation, title=title)
    elif entry == "read":
        yield lambda cursor: _hold_still(app, view, cursor)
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


def _hold_still(app: "App", view: "View", cursor: "Cursor") -> "Page":
    """The words and art of the game's page, for left and right to turn."""
    from ui.pages import page_for

    shown = page_for(app.voice, view, app.game_cursor)
    page = read(app, "read", shown.body)(cursor)
    for field in "title headline art icon accent joint spare_title body_first".split():
        setattr(page, field, getattr(shown, field))
    return page


def _tally(app: "App", view: "View") -> "PageMaker":
    """It goes a seat at a time, in seat order, because it is no leaderboard."""
    from ui.pages.ending import tally

    voice = app.voice

    def describe(person: int) -> "tuple[str, str]":
        return voice.name(person) + "\n" + tally(voice, view, person), voice.words.say(
            "menu.tally", 1
        )

    # Those who sit this game out keep their tally.
    order = app.engine.table.order
    people = [p for p in order if p in view.seated or view.tally[p] or view.points[p]]
    return choose(app, "tally", people, describe, by_seat=True, more=app.words.say("hints.more"))
