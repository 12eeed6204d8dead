"""Who is what, a fact at a time, with the people it concerns lit on the ring."""

from ui.facts import heading, list_facts
from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    assert app.view
    facts = list_facts(app.voice, app.view)
    keys = [fact[0] for fact in facts]
    yield choose(
        app,
        entry,
        keys,
        lambda key: (heading(app.voice, key), facts[keys.index(key)][1]),
        lambda page, key: page.lights.append(("cue", facts[keys.index(key)][2])),
        more=app.words.say("hints.more"),
    )
