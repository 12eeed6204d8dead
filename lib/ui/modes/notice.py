"""A message that stands in front of whatever else is up, until GO."""

from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Shell


class Notice(Menu):
    def __init__(self, shell: "Shell", key: str, detail: str) -> None:
        # Worded when shown, since the language may not be known yet.
        def describe(_: str) -> "list[str]":
            return ["", shell.words.say("notice." + key, detail=detail)]

        icon = "battery" if key.startswith("battery") else "warning"
        super().__init__(shell, "notice", ["ok"], describe, icon=icon)
