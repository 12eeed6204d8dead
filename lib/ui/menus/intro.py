"""A game in a minute, for newcomers: a paragraph at a time."""

from ui.menus import page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App, Flow


def run(app: "App", rules: "Any") -> "Flow":
    key = "intro." + rules.base
    count = len(app.words.texts(key))
    for number in range(count):
        title = "{} {}/{}".format(app.words.say("menu.intro"), number + 1, count)
        if not (yield page(app, "intro", app.words.say(key, number), title=title)):
            return
    if rules.deck:
        yield page(app, "intro", app.words.say("intro.house"))
