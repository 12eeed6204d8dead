"""After "Switch off": says that the power may be cut. It is loaded once all has been saved."""

from micropython import const

from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.page import Menu

_SHOWN_MS = const(3000)


def run(app: "App") -> None:
    """It reads no buttons, so that nothing changes after the save."""
    parts, shown_ms = app.parts, 0
    app.interrupt(_dialog(app))
    while shown_ms < _SHOWN_MS:
        parts.feed_watchdog()
        elapsed_ms = parts.lap()
        shown_ms += elapsed_ms
        app.tick(elapsed_ms)
        parts.rest()


def _dialog(app: "App") -> "Menu":
    say = app.words.say
    page = Page(ask="notice", title=say("menu.switch_off"), body=say("notice.switched_off"))
    page.choices, page.choice = ["ok"], "ok"
    yield lambda _: page
