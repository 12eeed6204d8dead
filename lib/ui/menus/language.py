"""Choosing the language. Each file in languages/ is one, and names itself."""

from core.table import fingerprint, short_fingerprint
from ui.menus import choose
from ui.word_files import FOLDER, languages, own_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    """It returns whether one was chosen."""
    codes, table = languages(), app.engine.table
    names: list[str] = []
    for code in codes:
        name = own_name(code)
        # A copy that has yet to be given its name must not pass for the original.
        names.append(f"{name} ({code})" if name in names else name)
    code = yield choose(
        app,
        entry,
        codes,
        lambda code: [names[codes.index(code)]],
        choice=app.words.code,
        icon=entry,
    )
    if code:
        from ui.menus.loading import proofread

        table.language = fingerprint(code)
        table.language_setting = short_fingerprint(app.settings.language or "")
        app.words.use(code)
        proofread(app, FOLDER, code)
    return bool(code)
