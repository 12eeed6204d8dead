"""Choosing the language. Each file in languages/ is one, and names itself."""

import os

from engine.save import fingerprint
from ui.menus import Menu
from ui.words import FALLBACK, FOLDER, Words

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow


def run(app: "App") -> "Flow":
    code = yield Menu(app, "language", _codes(), _own_name, cursor=app.words.code, icon="language")
    if code:
        app.table.language, app.table.language_setting = fingerprint(code), _setting(app)
        app.changed = True
        _speak(app, code)
    return code


def restore(app: "App") -> bool:
    """Speak the table's choice, unless settings.toml was changed since. False if there is none."""
    code = app.settings.language
    if app.table.language and (not code or app.table.language_setting == _setting(app)):
        code = ([each for each in _codes() if fingerprint(each) == app.table.language] or [code])[0]
    _speak(app, code or FALLBACK)
    return bool(code)


def _codes() -> "list[str]":
    names = os.listdir(FOLDER)
    codes = sorted([name[:-4] for name in names if name.endswith(".txt") and name[0] != "."])
    return [FALLBACK] + [code for code in codes if code != FALLBACK]


def _own_name(code: str) -> "list[str]":
    words = Words(code)
    name = words.texts("language")
    words.close()
    return name


def _setting(app: "App") -> int:
    return fingerprint(app.settings.language or "") & 0xFFFF


def _speak(app: "App", code: str) -> None:
    if code != app.words.code:
        app.words.close()
        app.words = Words(code)
