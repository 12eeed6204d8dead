"""The last save before sleep. After "Switch off", it also says that the power may be cut."""

from micropython import const

from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.app import App
    from ui.page import Menu

_SHOWN_MS = const(3000)


def run(box: "Any") -> None:
    """`box` is a `box.loop.Box`. No buttons are read, so that nothing changes after the save."""
    app, parts, shown_ms = box.app, box.parts, 0
    # An untouched box saves nothing: that would outdate an unplugged EEPROM.
    if app.changed or app.engine.view:
        box.save()
    if parts.eeprom:
        box.journal.flush()
    if not app.switch_off:
        return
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
