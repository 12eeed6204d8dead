"""The page on which dice are kept, and the art of dice that are kept or are not six-sided."""

from micropython import const

from ui.lights import SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_TITLE_LETTERS = const(21)  # The smallest display has one line of this length above the dice.


def _names(view: "View") -> "list[int | str]":
    """The pictures of the dice: "d20+7" is that outline with that number, and "d2-1" a coin."""
    if view.sides == 6:
        return list(view.dice)
    shape = "d" + str(view.sides) + ("-" if view.sides == 2 else "+")
    return [shape + str(die) for die in view.dice]


def show(page: "Page", view: "View", cursor: "Cursor") -> None:
    """Replace the art of plain dice. With a fourth part, it is the row in which dice are kept."""
    names, shape = _names(view), "" if view.sides == 6 else "d" + str(view.sides) + "-"
    if cursor.tumbles:
        page.art = ("rolling", len(names), shape)
        if view.kept:  # Only these are named, so that no frame has the result.
            page.art += ([name if at in view.kept else 0 for at, name in enumerate(names)],)
            page.saves_first = True
            if page.seat is not None:
                page.accent = SEAT_COLOURS[page.seat]
    elif view.prompt.kept is not None:
        page.art = ("dice", names, view.prompt.kept, cursor.choice)
    elif page.art:
        page.art = ("dice", names)


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    prompt, words, choice = view.prompt, voice.words, cursor.choice
    kept = prompt.kept or ()
    left = words.count("throws_left", prompt.left) if prompt.left else page.title
    name = "" if prompt.seat is None else voice.name(prompt.seat)
    page.icon, page.sound = "", "choose"
    if choice is None:  # The box always has a cursor, so this is a phone.
        page.title, page.headline = name or voice.game_title(), left
        return
    page.offer(choice)
    if name and prompt.left and len(name + ": " + left) > _TITLE_LETTERS:
        left = words.say("throws_left.short", n=prompt.left)
    page.title = name + ": " + left if name else left
    before, go, after = words.texts("hints.let_go" if choice in kept else "hints.keep")
    page.on["go"] = ("choose", choice)
    if "throw" in page.choices:
        page.on["shake"] = ("choose", "throw")
    if isinstance(choice, str):
        count = len(view.dice) - len(kept) or len(view.dice)
        page.label = words.count("keep." + choice, count)
        go = words.say("hints.choose", 1)
        # The rule's own headline says what stopping gives, or why there is nothing to choose.
        is_own = choice == "stop" or len(page.choices) == 1
        page.headline = is_own and page.headline or page.label
        if len(page.choices) == 1:
            before, go, after = "", words.say("game." + voice.edition.base, 2) or go, ""
    else:
        page.label = str(_names(view)[choice])
        page.headline = words.say("keep.how", "throw" not in page.choices)
        # A tap of GO and a hold differ only when it comes up, so the die is kept then.
        if cursor.is_giving:
            page.on["go_up"] = page.on["go"]
            page.on["covered"] = ("move", {"is_giving": False})
            if "throw" in page.choices:
                page.on["hold_go"] = page.on["shake"]
        page.on["go"] = ("move", {"is_giving": True})
    page.hints = (before, go, after)
