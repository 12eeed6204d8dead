"""A page is all that is shown and offered at one moment, and a cursor is what moves on it.

Both are plain data. Their defaults stand on the class, so they take heap only for what they use.

`Page.on` says what each gesture does. The gestures are "left", "go", "right", "hold_left",
"hold_go", "hold_right", "go_up", "hold_up" (left or right comes up after a hold), "go_kept" (a GO
that came too early is still down), "timeout", "covered" (another page comes in front), and "shake"
(unless the page `throws`, where a shake is a GO).
An effect is an action for the engine, or one of these:

    ("move", changes)                  Change these fields of the cursor.
    ("enter", changes)                 The same, but the page counts as a new one.
    ("suggest", changes, list, place)  Move, and note how far a list of suggestions has been shown.
    ("turn", way, tip)                 Turn the page of a long text, or else show the tip, if any.
    ("tip", key)                       Say something in the title's place for a moment.
    ("undo",)
    ("menu", entry, choice)            Open "table" at a choice, if any, or one of its entries.
    ("answer", choice)                 Answer the menu or notice that is up. None goes back.
    ("read", choice)                   Turn to the next page of a long text, and answer at its end.
    ("close",)                         Leave all menus for the game.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator, Sequence
    from typing import Any

    from core.prompt import Prompt

    Effect = tuple[Any, ...]
    PageMaker = Callable[["Cursor"], "Page"]
    Menu = Generator[PageMaker, Any, Any]  # It yields its pages, and is sent what was chosen.

HINT_LETTERS = 19  # The three hints share a line of this length.


class Page:
    # What it asks. A menu's page has no prompt.
    prompt: "Prompt | None" = None
    ask = ""
    seat: "int | None" = None  # The person whom it is for.
    choices: "Sequence[Any]" = ()
    by_seat = False  # The numbers among the choices are people.
    choice: "Any" = None  # The one that is highlighted.
    label = ""  # What a button for that choice says.
    saves_choice = False  # A box that wakes has its cursor there again.
    saves_first = False  # The game is saved at once, so that a cut cannot take back what follows.
    throws = False  # GO throws, draws or spins, and so a shake does too.
    timeout_ms = 0

    # Its words and art. docs/screens.md says where each goes.
    title = headline = body = icon = ""
    art: "tuple[Any, ...] | None" = None
    accent = 0xFFFFFF
    hints: "Sequence[str]" = ("", "", "")  # For left, GO and right.
    holds = False  # The outer two hints are for holding their buttons.
    more = ""  # GO's hint on all but the last page of a text, where GO turns the pages.
    place: "tuple[int, int] | None" = None  # In a list: the index, and the length.
    joint = ""  # It may stand for the headline's line break, if that saves a page.
    # The part of the headline or the body that says who owes what, and ever shorter forms of it.
    forms: "Sequence[str]" = ()
    spare_title = False  # The title is left out if that saves a page.
    body_first = False  # In a chart, the body's pages come before the figures.
    focus: "int | None" = None  # The hand of a showdown that is to stay on the display.
    card = ""  # The whole text of a card that is read out.
    topic: int  # The number of the suggestion on show. Other pages do not have this field.

    # The ring and the speaker. ui/lights.py and ui/sounds.py have the names.
    motion = sound = ""
    motion_from = 0  # The person whose clock runs, or the thirds that a countdown has left.
    trial: "dict[str, Any]" = {}  # Fields of the table record that a menu is trying out.

    def __init__(self, **fields: object) -> None:
        self.on: dict[str, Effect] = {}
        self.lights: list[tuple[str, Sequence[object]]] = []  # Each look, and who has it.
        for name, value in fields.items():
            setattr(self, name, value)

    def add(self, *notes: str) -> None:
        """Add lines to the body. Empty ones are left out."""
        self.body = "\n".join(filter(None, (self.body,) + notes))

    def announce(self, title: str) -> None:
        """Put something in the title's place, and move the title down."""
        self.title, self.body = title, "\n".join(filter(None, (self.title, self.body)))

    def address(self, name: str, task: str) -> None:
        """Make the headline a task, under the name of whoever has it."""
        self.headline, self.joint = (name + "\n" + task).strip(), ": "

    def offer(self, choice: object) -> None:
        """Highlight one of the choices, or None. Left and right go round them."""
        choices = self.choices
        at = -1 if choice is None else choices.index(choice)
        self.choice = choice
        self.on["left"] = ("move", {"choice": choices[max(at, 0) - 1]})
        self.on["right"] = ("move", {"choice": choices[(at + 1) % len(choices)]})

    def turn_pages(self, shows_tips: bool = False) -> None:
        """Let left and right turn the pages of a long text. With a short one they can give tips."""
        self.on["left"] = ("turn", -1, "hold_left" if shows_tips else "")
        self.on["right"] = ("turn", 1, "hold_right" if shows_tips else "")


class Cursor:
    """All that moves before a prompt is answered. Each prompt gets a new one."""

    choice: "Any" = None
    marked: "Sequence[int]" = ()  # The seats that a pick of several has so far.
    phase: "int | None" = None  # How far a clock, a countdown or a race has come.
    running = 0  # The way in which a held button runs through the choices.
    tumbles = False

    # Secrets.
    holder: "int | None" = None  # Who has the box in their hands.
    lap: "Sequence[int]" = ()  # Whom it goes round.
    is_open = False  # The holder's dice are on the display.
    looks_again = False
    went_back = False  # Left has led to the choice from the start of the list.

    # How its page comes up.
    is_new = True
    is_silent = False
    locks = False  # GO is ignored at first, as it may have been meant for the page before.

    # What the box remembers of earlier prompts. A phone's cursor has none of it.
    answer: "Effect" = ("",)  # What the box made of this one.
    is_giving = False  # The GO that gave a unit of a hand-out, or may keep a die, is still down.
    after_skip = lights_moved = all_looked = shows_tips = False
    doubtful_aim: "int | None" = None  # The ring's aim when the box came back from a lap.
