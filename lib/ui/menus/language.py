"""Choosing the language. Each file in languages/ is one, and names itself."""

from engine.save import fingerprint, short_fingerprint
from ui.menus import Menu
from ui.words import Words, languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    now = app.words.code
    code = yield Menu(app, "language", languages(), _own_name, cursor=now, icon="language")
    if code:
        app.table.language = fingerprint(code)
        app.table.language_setting = short_fingerprint(app.settings.language or "")
        app.words.use(code)
        app.changed = True
    return code


def _own_name(code: str) -> "list[str]":
    words = Words(code)
    name = words.texts("language")
    words.close()
    return name
