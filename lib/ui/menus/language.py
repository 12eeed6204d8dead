"""Choosing the language. Each file in languages/ is one, and names itself."""

from micropython import const

from lines import find_key, is_text, line_at
from ui.menus import choose
from ui.word_files import FOLDER, languages, load

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu

_LONGEST_NAME = const(100)  # bytes


def run(app: "App", entry: str) -> "Menu":
    """It returns whether one was chosen."""
    codes = languages()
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
        from ui.menus import loading

        loading.use(app, FOLDER, code)
    return bool(code)


def own_name(code: str) -> str:
    """What a language calls itself, or else the name of its file."""
    file, name = load(f"{FOLDER}/{code}.txt"), b""
    if file:
        place = find_key(file, b"language")
        line = line_at(file, place) if place else b""
        file.close()
        if len(line) <= _LONGEST_NAME and is_text(line) and b"{" not in line and b"}" not in line:
            name = line.split(b"|")[0].strip()
    return name.decode() or code + ".txt"
