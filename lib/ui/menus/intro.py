"""A game in a minute, for newcomers, a paragraph at a time."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.engine import Edition
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str, edition: "Edition | None" = None) -> "Menu":
    """It is about the game on the table, unless another `edition` is given."""
    words, edition = app.words, edition or app.voice.edition
    key = "intro." + edition.base
    count, more = len(words.texts(key)), words.say("hints.more")

    def describe(_: str) -> "tuple[str, str]":
        return "", body

    for number in range(count):
        title = "{} {}/{}".format(words.say("menu." + entry), number + 1, count)
        body = words.say(key, number)
        if not (yield choose(app, entry, ["ok"], describe, title=title, more=more)):
            return
    if edition.name != edition.base:
        body = words.say("intro.house")
        yield choose(app, entry, ["ok"], describe, more=more)
