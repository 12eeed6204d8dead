"""Choosing the language. Each file in languages/ is one, and names itself."""

from micropython import const

from core.record import fingerprint, short_fingerprint
from heap import unload
from ui import word_files
from ui.languages import FOLDER, languages
from ui.modes.menu import Menu
from ui.words import filled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Flow, Shell
    from ui.words import Words

_LONGEST_NAME = const(100)  # bytes


def run(shell: "Shell") -> "Flow":
    words, codes = shell.words, languages()
    names: list[str] = []
    for each in codes:
        name = _own_name(words, each)
        # A copy that has yet to be given its name must not pass for the original.
        names.append(f"{name} ({each})" if name in names else name)
    unload(word_files)

    def describe(code: str) -> "list[str]":
        return [names[codes.index(code)]]

    code = yield Menu(shell, "language", codes, describe, cursor=words.code, icon="language")
    if code:
        from ui.menus.faults import proofread

        shell.evening.table.language = fingerprint(code)
        shell.evening.table.language_setting = short_fingerprint(shell.settings.language or "")
        words.use(code)
        proofread(shell, FOLDER, code)
    return code


def _own_name(words: "Words", code: str) -> str:
    """Or else the name of its file."""
    file, name = word_files.open_words(f"{FOLDER}/{code}.txt"), ""
    if file:
        with file:
            place = 0 if word_files.is_too_big(file) else words.find(file, "language")
            line = words.line(file, place) if place else b""
        try:
            name = filled("language", line, {})[0] if len(line) <= _LONGEST_NAME else ""
        except ValueError:
            pass
    return name or code + ".txt"
