"""The table menu. Holding right opens it at any prompt, and it leads back to that very prompt."""

import heap
from ui.menus import choose, choose_seat, read

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.view import View
    from ui.app import App
    from ui.page import Cursor, Menu, Page, PageMaker


def open_entry(app: "App", entry: str) -> "Menu":
    """The menu behind an entry. One that returns True leads straight back to the game."""
    if entry in ("table", "table_at_aim"):
        return _run(app, "back" if entry == "table" else "aim")
    if entry in ("roles", "tally", "histogram", "intro", "ending"):
        from ui.menus import information

        return information.run(app, entry)
    if entry in ("enter", "cards"):
        from ui.menus import asides

        return asides.enter(app) if entry == "enter" else asides.use_or_give_card(app)
    if entry in ("language", "settings"):
        from ui.menus import settings

        return settings.choose_language(app) if entry == "language" else settings.run(app)
    if entry == "phones":
        menu: Menu = app.phones.menu()
        return menu
    if entry == "people":
        from ui.menus.people import run
    elif entry == "aim":
        from ui.menus.aim import run
    else:
        from ui.menus.games import run
    return run(app)


def _run(app: "App", entry: "str | None") -> "Menu":
    view, words, game_page = app.view, app.words, app.page
    assert view
    cards = [card for card in view.held if card[1] in view.present and not view.paused]
    powers = [power for power in ("camera", "nose") if power in [card[2] for card in cards]]
    calls = [action[1] for action in app.engine.offers("call") if action[1] != "fetch"]
    # What the box is most often told lies on both sides of where the menu opens.
    quick = powers + calls
    entries = ["back"] + quick[::2] + ["help"]
    entries += ["read"] * bool(app.screen and app.screen.page_count > 1) + ["roles"]
    entries += ["enter"] * ("tally" in view.state and not view.paused) + ["cards"] * bool(cards)
    entries += ["people", "aim", "tally", "histogram", "intro", "language", "settings"]
    entries += ["phones"] * bool(app.phones) + ["new_game"] + list(reversed(quick[1::2]))

    def describe(key: str) -> "Sequence[str]":
        return words.texts(
            "box.menu" if key == "phones" else ("call." if key in quick else "menu.") + key
        )

    while True:
        heap.drop(heap.MENU_ENTRIES)  # The entry that was open has closed.
        entry = yield choose(app, "table", entries, describe, choice=entry)
        if entry in (None, "back"):
            return
        if entry in calls:
            app.engine.act(("call", entry))
            return
        if entry == "help":
            yield _explain(app)
        elif entry == "read":
            yield lambda cursor: _hold_still(app, game_page, cursor)
        elif (
            yield from _use_card(app, view, entry) if entry in powers else open_entry(app, entry)
        ):
            return


def _explain(app: "App") -> "PageMaker":
    from ui.pages.common import rule_texts

    assert app.view
    title, explanation = rule_texts(app.voice, app.view, app.view.prompt)[:2]
    return read(app, "help", explanation, title=title)


def _hold_still(app: "App", shown: "Page", cursor: "Cursor") -> "Page":
    """The words and art of the game's page, for left and right to turn."""
    page = read(app, "read", shown.body)(cursor)
    for field in "title headline art icon accent joint spare_title body_first".split():
        setattr(page, field, getattr(shown, field))
    return page


def _use_card(app: "App", view: "View", power: str) -> "Menu":
    cards = {holder: card for card, holder, its_power in view.held if its_power == power}
    holders = [person for person in view.present if person in cards]
    holder = (yield from choose_seat(app, "holder", holders)) if holders[1:] else holders[0]
    if holder is not None:
        app.engine.act(("use_card", cards[holder]))
    return holder is not None
