"""The notice for a game whose code fails as it is loaded or started."""

import traceback

from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App


def notify(app: "App", error: BaseException, name: str) -> None:
    """`name` is that of the game's file, if it is known. An error of no game's is raised again."""
    path, line = name and f"games/{name}.py", 0
    text = "".join(traceback.format_exception(error))
    for entry in text.replace("\\", "/").split("\n"):  # The innermost call comes last.
        file, found, rest = entry.partition('", line ')
        folder, _, file = file.rpartition("/")
        if found and folder.endswith("games"):
            path, line = "games/" + file, int(rest.split(",")[0])
    if not path or isinstance(error, MemoryError):  # A new start may find the memory.
        raise error
    print(text)
    detail = text.strip().split("\n")[-1]
    app.notify("deck", DeckError(path, line, "broken_game", detail).worded(app.words.say))
