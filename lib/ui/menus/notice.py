"""A message that waits for GO."""

from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", key: str, detail: str) -> "Menu":
    """It is worded when shown, as the language may yet change."""

    def describe(_: str) -> "tuple[str, str]":
        return "", app.words.say("notice." + key, detail=detail)

    icon = "battery" if key.startswith("battery") else "warning"
    yield choose(app, "notice", ["ok"], describe, icon=icon)
