"""From power-on to a game: the save, the language, and the offer to go on."""

from engine import save
from engine.loading import borrow
from ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App", saved: "bytes | None", resume: bool) -> "Flow":
    if saved:
        try:
            app.table, app.play = save.unpack(saved)
        except ValueError:
            app.notify("save_unreadable")
    with borrow("ui.menus.language") as language:
        if not language.restore(app) and not app.settings.game and not app.play.game:
            while not (yield from language.run(app)):
                pass
    if app.play.game:
        yield from _go_on(app, resume)
    elif app.settings.game:
        with borrow("ui.launch") as launch:
            launch.start_from_settings(app)
    if not app.session:
        yield from app.submenu("setup")


def _go_on(app: "App", resume: bool) -> "Flow":
    with borrow("ui.launch") as launch:
        name = launch.saved_name(app)
        # A house-rule file is read before the offer, since it may have changed. A game loads after.
        if name not in app.catalog.built_in() and not launch.resume(app, name):
            return
        choice = "resume" if resume else None
        while choice is None:
            title = app.game_title() if app.session else app.words.say("game." + name)
            choice = yield Menu(app, "resume", ["resume", "new_game", "new_evening"], title=title)
        if choice != "resume":
            app.session = None
            if choice == "new_evening":
                launch.new_evening(app)
        elif not app.session:
            launch.resume(app, name)
