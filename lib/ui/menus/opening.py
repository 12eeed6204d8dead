"""From power-on to the first prompt: the save, the language, and where to begin."""

from core import starting
from core.record import fingerprint, short_fingerprint
from ui.languages import FALLBACK, languages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Flow, Shell


def run(shell: "Shell", saved: "bytes | None", resume: bool) -> "Flow":
    evening = shell.evening
    if saved:
        try:
            starting.load(evening, saved)
        except ValueError:
            shell.notify("save_unreadable")
    code = _language(shell)
    shell.words.use(code or FALLBACK)
    while not (code or shell.settings.game or evening.last_game):
        from ui.menus import language

        code = yield from language.run(shell)
    place, evening.table.setting_up = evening.table.setting_up, 0
    if place and resume:
        from ui.menus import setup

        yield from setup.run(shell, place)
    if not evening.has_game and (evening.last_game or shell.settings.game):
        from ui.menus import launch

        if not evening.last_game:
            launch.start_from_settings(shell)
        elif resume:
            launch.resume(shell, launch.open_saved(shell, launch.last_name(shell)))
        else:
            yield from _offer_saved_game(shell)
    if not evening.has_game:
        from ui.menus import setup

        yield from setup.run(shell)


def _language(shell: "Shell") -> "str | None":
    """The table's choice, unless settings.toml has been changed since it was made."""
    table, in_settings = shell.evening.table, shell.settings.language
    edited = in_settings and table.language_setting != short_fingerprint(in_settings)
    for code in languages() if table.language and not edited else ():
        if fingerprint(code) == table.language:
            return code
    return in_settings


def _offer_saved_game(shell: "Shell") -> "Flow":
    from ui.menus import launch
    from ui.modes.menu import Menu

    name, edition = launch.last_name(shell), None
    # A house-rule file is read before the offer, since it may have changed. A game loads after.
    if name not in shell.catalog.built_in:
        edition = launch.open_saved(shell, name)
        if not edition:
            return
    else:
        shell.words.use(game=name)
    title = edition.title if edition else shell.words.say("game." + name)
    choice = None
    while choice is None:
        choice = yield Menu(shell, "resume", ["resume", "new_game", "new_evening"], title=title)
    if choice == "resume":
        launch.resume(shell, edition or launch.open_saved(shell, name))
    elif choice == "new_evening":
        starting.start_afresh(shell.evening)
        if shell.phones:
            shell.phones.forget_people()
