"""House-rule files, read into the same tables that the built-in games use."""


class DeckError(Exception):
    """A fault in a house-rule file. `cause` is the key of its text, which may quote `detail`."""

    def __init__(self, path: str, line: int, cause: str, detail: str = "") -> None:
        super().__init__(path, line, cause, detail)
        self.path = path
        self.line = line  # from 1, or 0 for the file as a whole
        self.cause = cause
        self.detail = detail
