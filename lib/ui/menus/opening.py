"""From power-on to the first prompt: the save, the language, and where to begin."""

from core import asking, starting
from core.options import with_value
from core.table import UNITS, fingerprint, short_fingerprint
from ui import FALLBACK
from ui.menus import choose, loading
from ui.word_files import languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.options import Options
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", saved: "bytes | None", resume: bool) -> "Menu":
    """If it ends with no game on the table, the app goes on to the list of games."""
    engine = app.engine
    if saved:
        try:
            starting.load(engine, saved)
        except ValueError:
            app.notify("save_unreadable")
    asking.follow_setting(engine.table, app.settings.ask)
    code = _language(app)
    app.words.use(code or FALLBACK)
    while not (code or app.settings.game or engine.last_game):
        from ui.menus import language

        code = yield from language.run(app, "language")
    if engine.last_game and resume:
        loading.resume(app, loading.open_saved(app, app.catalog()))
    elif engine.last_game:
        yield from _offer_saved_game(app, app.catalog())
    elif app.settings.game:
        _start_from_settings(app, app.catalog())


def _language(app: "App") -> "str | None":
    """The table's choice, unless settings.toml has been changed since it was made."""
    table = app.engine.table
    in_settings: str | None = app.settings.language
    is_edited = in_settings and table.language_setting != short_fingerprint(in_settings)
    for code in languages() if table.language and not is_edited else ():
        if fingerprint(code) == table.language:
            return code
    return in_settings


def _offer_saved_game(app: "App", catalog: "Any") -> "Menu":
    name, edition = loading.last_name(app, catalog), None
    # A house-rule file is read before the offer, since it may have changed. A game loads after it.
    if name in catalog.built_in:
        app.words.use(game=name)
    else:
        edition = loading.open_saved(app, catalog)
        if not edition:
            return
    title = edition.title if edition else app.words.say("game." + name)
    choice = None
    while choice is None:
        choice = yield choose(app, "resume", ["resume", "new_game", "new_evening"], title=title)
    if choice == "resume":
        loading.resume(app, edition or loading.open_saved(app, catalog))
    elif choice == "new_evening":
        starting.start_afresh(app.engine)
        if app.settings.names[1:]:
            app.engine.table.seats = app.settings.seats
        if app.phones:
            app.phones.forget_people()


def _start_from_settings(app: "App", catalog: "Any") -> None:
    settings = app.settings
    names = catalog.built_in if settings.game in catalog.built_in else catalog.names()
    names = [name for name in names if name.lower() == settings.game]
    if not names:
        app.notify("bad_setting", f"RONDA_GAME = {settings.game}")
        return
    edition = loading.open_edition(app, catalog, names[0])
    if not edition:
        return
    packed, faults = read_options(edition.game_class.OPTIONS, settings.options)
    for key in faults:
        app.notify("bad_setting", f"RONDA_OPTIONS = {key}={settings.options[key]}")
    if settings.options.get("unit") in UNITS:
        app.engine.act(("set_unit", UNITS.index(settings.options["unit"])))
    loading.start(app, edition, max(settings.seats, edition.game_class.FEWEST), packed)


def read_options(options: "Options", typed: "dict[str, str]") -> "tuple[int, list[str]]":
    """Options as typed, in their packed form, and the keys that make no sense for this game."""
    packed = 0
    faults = [key for key, value in typed.items() if key != "unit" or value not in UNITS]
    for key, values in options:
        for value in values:
            if str(value) == typed.get(key):
                packed = with_value(options, packed, key, value)
                faults.remove(key)
    return packed, sorted(faults)
