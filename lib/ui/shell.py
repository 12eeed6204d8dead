"""What a mode or a menu may ask of the app. Only types are here: the board never loads this."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any, Protocol

    from core.actions import Action
    from core.edition import Edition
    from core.evening import Evening
    from core.view import View
    from hw.parts import Parts
    from ui.mode import Mode
    from ui.pace import Pace
    from ui.room import Room
    from ui.stage import Stage
    from ui.voice import Voice
    from ui.words import Words

    Flow = Generator[Mode, Any, Any]  # a menu: it yields its pages, and is sent what was chosen

    class Preferences(Protocol):
        """What the UI reads of the owner's settings."""

        names: tuple[str, ...]
        language: str | None
        brightness: int
        face_turn: bool
        game: str | None
        seats: int
        options: dict[str, str]

    class Games(Protocol):
        built_in: list[str]

        def has_words(self, name: str) -> bool: ...

        def decks(self) -> dict[str, str]: ...

        def names(self) -> list[str]: ...

        def open(self, name: str) -> Edition: ...

        def close(self) -> None: ...

    class PhoneDesk(Protocol):
        """On a board with a radio: see phones.service."""

        def start(self, has_save: bool) -> None: ...

        def tick(self, elapsed_ms: int) -> bool: ...

        def save(self) -> None: ...

        def shake(self) -> None: ...

        def entry(self) -> list[str]: ...

        def menu(self) -> Flow: ...

        def mode_for(self, view: View) -> Mode | None: ...

        def forget_people(self) -> None: ...

    class Shell(Protocol):
        phones: PhoneDesk | None
        parts: Parts
        settings: Preferences
        words: Words
        voice: Voice
        evening: Evening
        stage: Stage
        pace: Pace
        room: Room

        @property
        def catalog(self) -> Games: ...

        def act(self, action: Action) -> None: ...

        def enter(self, mode: Mode) -> None: ...

        def redraw(self) -> None: ...

        def keep_cursor(self, place: int) -> None: ...

        def tip(self, key: str) -> None: ...

        def notify(self, key: str, detail: str = "") -> None: ...

        def open_menu(self, flow: Flow) -> None: ...

        def choose(self, choice: object) -> None: ...

        def close_menu(self) -> None: ...
