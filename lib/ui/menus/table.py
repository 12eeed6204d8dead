"""The table menu: hold right at any prompt, and come back to exactly where the game was."""

from ui import captions
from ui.menus import Menu, page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    game = app.session.game
    choices = ["back", "help", "roles"]
    if "tally" in game.STATE and not game.short_of_players:
        choices.append("enter")
        if "held" in game.STATE and any(app.play.cards_at(p + 1) for p in app.table.present):
            choices.append("cards")
    choices += ["people", "aim", "tally", "histogram", "intro", "settings", "new_game"]
    # A box that has gone round for peeks is seldom put down as it was.
    choice = "aim" if app.passed_round and app.session.prompt.kind != "peek" else "back"
    while True:
        choice = yield Menu(app, "table", choices, cursor=choice)
        if choice in (None, "back"):
            return
        if choice == "help":
            texts = captions.rule_texts(app, app.session.prompt)
            yield page(app, "help", texts[captions.HELP], title=texts[captions.TITLE])
        elif choice == "intro":
            yield from app.submenu("intro", app.rules)
        elif (yield from app.submenu("setup" if choice == "new_game" else choice)):
            return
