"""What the table can set without a computer."""

from core.table import UNITS
from ui import menus
from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu, Page

_LEVELS = {"brightness": (10, 20, 40, 60, 80, 100), "volume": (20, 40, 60, 80, 100)}


def run(app: "App", entry: str) -> "Menu":
    keys = ["language", "unit", "limit", "ask", "brightness", "face_turn"]
    keys += ["sound", "volume"] * bool(app.parts.buzzer) + ["clear_tally", "back"]
    key = None
    while True:
        key = yield choose(app, entry, keys, choice=key)
        if key in (None, "back"):
            return
        if key == "language":
            yield from menus.run(app, key)
        elif key == "unit":
            yield from choose_unit(app)
        elif key == "limit":
            yield from _choose_limit(app)
        elif key in _LEVELS:
            yield from _choose_level(app, key)
        elif key == "clear_tally":
            if (yield choose(app, "confirm", ["back", key])) == key:
                app.engine.act((key,))
        else:
            yield from _choose_switch(app, key)


def _choose_switch(app: "App", key: str) -> "Menu":
    table = app.engine.table
    is_on = {"ask": table.asks, "face_turn": app.faces_turn, "sound": not table.mute}[key]
    switch = yield choose(app, key, ["on", "off"], choice="on" if is_on else "off")
    if not switch:
        return
    if key == "ask":
        from core import asking

        asking.choose(table, switch == "on")
    elif key == "sound":
        table.mute = int(switch == "off")
    else:
        table.face_turn = 2 if switch == "on" else 1


def choose_unit(app: "App") -> "Menu":
    words, now = app.words, UNITS[app.engine.table.unit]
    title = words.say("option.unit")
    unit = yield choose(
        app, "unit", UNITS, lambda unit: words.texts("value." + unit), choice=now, title=title
    )
    if unit:
        app.engine.act(("set_unit", UNITS.index(unit)))


def _choose_limit(app: "App") -> "Menu":
    from core.offers import LIMITS

    table, words = app.engine.table, app.words

    def describe(limit: int) -> "tuple[str, str]":
        # The limit that stands is in the unit that it was set in.
        unit = table.limit_unit if limit == table.limit else table.unit
        label = app.voice.units(limit, unit) if limit else words.say("menu.off")
        return label, words.say("menu.limit", 1)

    limit = yield choose(app, "limit", LIMITS, describe, choice=table.limit)
    if limit not in (None, table.limit):
        app.engine.act(("set_limit", limit))


def _choose_level(app: "App", key: str) -> "Menu":
    table = app.engine.table
    now = getattr(table, key) or getattr(app.settings, key)

    def preview(page: "Page", level: int) -> None:
        page.trial = {key: level}
        if key == "volume":
            page.sound = "drink"
        else:
            page.lights.append(("cue", table.seated))

    levels = sorted(set(_LEVELS[key] + (now,)))
    level = yield choose(app, key, levels, lambda level: [f"{level} %"], preview, choice=now)
    if level:
        setattr(table, key, level)
