"""The evening's tally. It goes a seat at a time, in seat order, because it is no leaderboard."""

from ui.menus import choose
from ui.pages.ending import is_partial, tally

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    voice, view = app.voice, app.view
    assert view
    note = app.words.say("tally_partial") if is_partial(voice) else app.words.say("menu.tally", 1)

    def describe(person: int) -> "tuple[str, str]":
        headline = voice.name(person) + "\n" + tally(voice, view, person)
        return headline, note

    # Those who sit this game out keep their tally.
    order = app.engine.table.order
    people = [p for p in order if p in view.seated or view.tally[p] or view.points[p]]
    yield choose(app, entry, people, describe, by_seat=True, more=app.words.say("hints.more"))
