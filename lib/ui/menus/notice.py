"""A message that stands in front of whatever else is up, until GO."""

from ui.menus import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def notice(app: "App", key: str, detail: str) -> Menu:
    # Worded when shown, since the language may not be known yet.
    def describe(_: str) -> "list[str]":
        return ["", app.words.say("notice." + key, detail=detail)]

    return Menu(
        app, "notice", ["ok"], describe, icon="battery" if key.startswith("battery") else "warning"
    )
