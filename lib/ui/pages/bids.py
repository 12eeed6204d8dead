"""The two parts of a bid that is entered on the box: its quantity, and then its face."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_MANY_QUANTITIES = const(8)  # With more to choose from, a held button runs through them.
_RUN_MS = const(140)


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    page.title = voice.name(view.actor) + ": " + page.title
    if page.ask == "face":
        page.headline, page.art = "", ("bid", view.prompt.number, page.choice)
    elif len(page.choices) > _MANY_QUANTITIES:
        # At the end of the list, a hold is undo or the menu again.
        for side, way in (("left", -1), ("right", 1)):
            if page.choice != page.choices[0 if way < 0 else -1]:
                step = ("move", {"choice": page.on[side][1]["choice"], "running": way})
                page.on["hold_" + side] = step
                if cursor.running == way:
                    page.timeout_ms, page.on["timeout"] = _RUN_MS, step
        if cursor.running:
            page.on["hold_up"] = page.on["covered"] = ("move", {"running": 0})
