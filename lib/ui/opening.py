"""From power-on to the first prompt: the save, the language, and where to begin."""

from engine import save
from engine.loading import borrow
from ui.words import FALLBACK, languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App", saved: "bytes | None", resume: bool) -> "Flow":
    if saved:
        try:
            app.table, app.play = save.unpack(saved)
        except ValueError:
            app.notify("save_unreadable")
    language = _language(app)
    app.words.use(language or FALLBACK)
    while not (language or app.settings.game or app.play.game):
        language = yield from app.submenu("language")
    if app.play.game and not resume:
        yield from app.submenu("resume")
    elif app.play.game or app.settings.game:
        with borrow("ui.launch") as launch:
            if app.play.game:
                launch.resume(app, launch.saved_name(app))
            else:
                launch.start_from_settings(app)
    if not app.session:
        yield from app.submenu("setup")


def _language(app: "App") -> "str | None":
    """The table's choice, unless settings.toml has been changed since it was made."""
    table, in_settings = app.table, app.settings.language
    edited = in_settings and table.language_setting != save.short_fingerprint(in_settings)
    for code in languages() if table.language and not edited else ():
        if save.fingerprint(code) == table.language:
            return code
    return in_settings  # type: ignore[no-any-return]
