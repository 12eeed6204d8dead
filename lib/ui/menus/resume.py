"""The offer to go on with the saved game."""

from engine.loading import borrow
from ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    with borrow("ui.launch") as launch:
        name = launch.saved_name(app)
        # A house-rule file is read before the offer, since it may have changed. A game loads after.
        if name not in app.catalog.built_in and not launch.resume(app, name):
            return
        title = app.game_title() if app.session else app.words.say("game." + name)
        choice = None
        while choice is None:
            choice = yield Menu(app, "resume", ["resume", "new_game", "new_evening"], title=title)
        if choice != "resume":
            app.session = None
            if choice == "new_evening":
                launch.new_evening(app)
        elif not app.session:
            launch.resume(app, name)
