"""The table menu: hold right at any prompt, and come back to exactly where the game was."""

from engine.loading import borrow
from ui.menus import Menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    """Returns the menu that takes over, if any."""
    game = app.session.game
    choices = ["back", "help", "roles"]
    if "tally" in game.STATE and not game.short_of_players:
        choices.append("enter")
        if "held" in game.STATE and any(app.play.cards_at(p + 1) for p in app.table.present):
            choices.append("cards")
    choices += ["people", "aim", "tally", "histogram", "intro", "language", "settings", "new_game"]
    # A box that has gone round for peeks is seldom put down as it was.
    choice = "aim" if app.passed_round and app.session.prompt.kind != "peek" else "back"
    while True:
        choice = yield Menu(app, "table", choices, cursor=choice)
        if choice in (None, "back"):
            return None
        if choice == "help":
            yield _help(app)
        elif choice == "new_game":
            return "setup"
        elif choice == "intro":
            yield from app.submenu("intro", app.rules)
        elif (yield from app.submenu(choice)):
            return None


def _help(app: "App") -> Menu:
    with borrow("ui.captions") as captions:
        title, explanation = captions.rule_texts(app, app.session.prompt)[:2]
    return page(app, "help", explanation, title=title)
