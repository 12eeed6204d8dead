"""Choosing a game, the number of seats and the options: three presses if the defaults will do."""

from engine import starting
from engine.loading import borrow
from engine.save import short_fingerprint
from engine.table import MOST_SEATS
from ui.lights import CHOICE
from ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    """Ends when a game has begun, or on going back to the one that was being played."""
    if app.session:
        # Two games at once would take too much heap. The play record keeps all but the history.
        app.keep_cursor()
        app.put_aside, app.session, app.rules = app.session.history, None, None
        app.catalog.close()
    name = None
    while True:
        name = yield from _choose_game(app, name)
        if name in (None, "back"):
            if app.has_game:
                return
        elif name == "settings":
            yield from app.submenu("settings")
        elif (yield from _set_up(app, name)):
            return


def _choose_game(app: "App", last: "str | None") -> "Flow":
    # Kept loaded while the list is up, so that a move onto a house-rule file has only to read it.
    with borrow("house.folder") as folder, borrow("house.lines"):
        decks = app.catalog.decks()

        def describe(name: str) -> "list[str]":
            if name in decks:
                return [folder.title(decks[name]) or name, app.words.say("game.house")]
            return app.words.texts(("menu." if name in ("again", "settings") else "game.") + name)

        choices = ["again"] if app.play.game else []
        choices += app.catalog.built_in + sorted(decks) + ["settings"]
        choices += ["back"] if app.has_game else []
        cursor = last if last in choices else choices[0]
        return (yield Menu(app, "game", choices, describe, cursor=cursor))


def _set_up(app: "App", name: str) -> "Flow":
    with borrow("ui.launch") as launch:
        again = name == "again"
        rules = launch.open_rules(app, launch.saved_name(app) if again else name)
        if not rules:
            return False
        fewest = rules.game_class.FEWEST
        seats, options = max(fewest, app.table.seats), app.play.options if again else None
        while options is None:
            if fewest > 1:
                seats = yield _seats_menu(app, fewest, seats)
            if seats:
                remembered = starting.recall(app.table, short_fingerprint(rules.base))
                options = yield from app.submenu("options", rules, remembered)
            if not seats or options is None and fewest == 1:
                return False
        launch.start(app, rules, seats, options)
    return True


def _seats_menu(app: "App", fewest: int, seats: int) -> Menu:
    def preview(count: "Any") -> None:
        app.lights.arrange(app.table, count)
        app.lights.mark(app.table.order[:count], CHOICE)

    def describe(count: int) -> "list[str]":
        return [str(count), app.words.say("menu.seats", 1)]

    choices = list(range(fewest, MOST_SEATS + 1))
    return Menu(app, "seats", choices, describe, cursor=seats, preview=preview, icon="seats")
