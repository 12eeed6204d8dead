"""Menus. Each is a generator that yields pages, and is sent what was chosen, or None for back.

A menu can be a generator because it is never saved. It yields each page as a function of the
cursor, which the functions here make. A menu's code is in memory only while it is open.

An entry of the table menu is a module's `run(app, entry)`. It returns an action for the engine,
True to go back to the game without one, or something false to go back to the table menu.
"""

import heap
from ui.lights import SEAT_COLOURS
from ui.page import Page

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import Any, Protocol

    from core.engine import Engine
    from core.view import View
    from hw.parts import Parts
    from ui.page import Cursor, Menu, PageMaker
    from ui.screen import Screen
    from ui.voice import Voice
    from ui.words import Words

    Describe = Callable[[Any], Sequence[str]]
    Preview = Callable[[Page, Any], None]

    class App(Protocol):
        """What menus may use of a `ui.app.App`."""

        parts: Parts
        settings: Any
        catalog: Callable[[], Any]
        words: Words
        voice: Voice
        screen: Screen | None
        phones: Any
        engine: Engine
        view: View | None
        page: Page
        game_cursor: Cursor
        switch_off: bool
        ending: tuple[int, str, str, str, int] | None

        @property
        def faces_turn(self) -> bool: ...

        def notify(self, key: str, detail: str = "") -> None: ...


def run(app: "App", entry: str, choice: "Any" = None) -> "Menu":
    """Either one entry alone, or the table menu with its cursor on `choice`."""
    is_long = app.screen and app.screen.page_count > 1
    while True:
        if entry == "table":
            choice = yield _module(entry).page(app, choice, is_long)
            app.switch_off = choice == "switch_off"
            if app.switch_off or choice in (None, "back"):
                return
        else:
            choice = entry
        result = yield from (
            app.phones.menu() if choice == "phones" else _module(choice).run(app, choice)
        )
        heap.drop(b"menu_entries")
        if isinstance(result, tuple):
            app.engine.act(result)
        if result or entry != "table":
            return


def _module(entry: str) -> "Any":
    names = "table roles enter cards people aim tally histogram intro language settings new_game"
    if entry in ("help", "read", "ending"):
        entry = "information"
    elif entry not in names.split():
        entry = "asides"  # Games name their own calls.
    return __import__("ui.menus." + entry, None, None, ["*"])


def choose(
    app: "App",
    ask: str,
    choices: "Sequence[Any]",
    describe: "Describe | None" = None,
    preview: "Preview | None" = None,
    **fields: "Any",
) -> "PageMaker":
    """A page that shows one choice at a time. `fields` are the page's, such as its first `choice`.

    `describe(choice)` gives the headline and perhaps a body, and `preview(page, choice)` adds to
    the ring. Where the page has a hint for `more`, GO first turns the pages of a long text.
    """

    def page_for(cursor: "Cursor") -> Page:
        words, page = app.words, Page(ask=ask, choices=choices, **fields)
        choice = page.choice if cursor.choice is None else cursor.choice
        choice = choice if choice in choices else choices[0]
        is_person = page.by_seat and choice != "back"
        if describe and choice != "back":
            texts = describe(choice)
        else:
            texts = [app.voice.name(choice)] if is_person else words.texts("menu." + choice)
        page.title = page.title or words.say("menu." + ask)
        page.headline, page.body = texts[0], "".join(texts[1:2])
        page.on = {"hold_left": ("answer", None), "hold_right": ("close",)}
        page.on["go"] = ("read" if page.more else "answer", choice)
        page.offer(choice)
        if len(choices) > 1:
            page.place = (choices.index(choice), len(choices))
        else:
            page.turn_pages()
        page.hints = words.texts("hints.choose" if page.place else "hints.page")
        if is_person:
            page.accent = SEAT_COLOURS[choice]
        if page.by_seat:
            page.lights += [("choice", choices), ("cursor", [choice])]
        if preview and choice != "back":
            preview(page, choice)
        return page

    return page_for
