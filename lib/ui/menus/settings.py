"""What the table can set without a computer."""

from engine.loading import borrow
from ui.lights import CUE
from ui.menus import Menu, recount
from ui.naming import units_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App, Flow

LIMITS = (0, 5, 10, 15, 20, 25, 30, 40, 50, 60)
BRIGHTNESSES = (10, 20, 40, 60, 80, 100)


def run(app: "App") -> "Flow":
    choices = ["language", "unit", "limit", "brightness", "face_turn"]
    choices += (["sound"] if app.parts.buzzer else []) + ["clear_tally", "back"]
    key = "language"
    while True:
        key = yield Menu(app, "settings", choices, cursor=key)
        if key in (None, "back"):
            return
        if key == "language":
            yield from app.submenu("language")
        elif key == "clear_tally":
            if (yield Menu(app, "confirm", ["back", "clear_tally"])) == key:
                _clear_tally(app)
        else:
            yield from _change(app, key)
            app.changed = True


def _clear_tally(app: "App") -> None:
    """Empty the tally and the histogram. The game and the seats stay as they are."""
    play, table = app.play, app.table
    for row in (play.tally, play.points, table.histogram):
        row[:] = [0] * len(row)
    play.recent = bytearray(len(play.recent))
    # Undo would bring the old tally back.
    (app.session.history if app.session else app.put_aside or []).clear()
    recount(app)
    app.changed = True


def _change(app: "App", key: str) -> "Flow":
    table, words = app.table, app.words
    if key == "unit":
        with borrow("ui.menus.options") as options:
            yield from options.choose_unit(app)
    elif key == "limit":

        def describe(limit: int) -> "tuple[str, str]":
            label = units_of(app, limit) if limit else words.say("menu.off")
            return label, words.say("menu.limit", 1)

        limit = yield Menu(app, key, LIMITS, describe, cursor=table.limit)
        if limit is not None:
            table.limit = limit
            recount(app)
    elif key == "brightness":
        now = table.brightness or app.settings.brightness
        levels = sorted(set(BRIGHTNESSES + (now,)))

        def preview(level: int) -> None:
            app.lights.brightness = level
            app.lights.mark(table.seated, CUE)

        level = yield Menu(app, key, levels, lambda n: [f"{n} %"], cursor=now, preview=preview)
        table.brightness = level or table.brightness
    else:
        on = not table.mute if key == "sound" else app.faces_turn
        switch = yield Menu(app, key, ["on", "off"], cursor="on" if on else "off")
        if switch and key == "sound":
            table.mute = int(switch == "off")
        elif switch:
            table.face_turn = 2 if switch == "on" else 1
