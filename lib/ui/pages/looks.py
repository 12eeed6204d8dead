"""Looking at hidden dice: as the box goes round, or once more on request."""

from core.prompt import Prompt
from ui.lights import SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def again(view: "View", cursor: "Cursor") -> Prompt:
    """The game hears nothing of a second look, so undo can never land on anyone's dice."""
    if cursor.holder is None:
        return Prompt("pick", "peeker", ask="peeker", choices=view.lookers)
    return Prompt("peek", "peek")


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """The holder's dice are on the display for as long as GO is down."""
    words, holder, lap = voice.words, cursor.holder, cursor.lap
    if holder is None and cursor.looks_again:
        choose_holder(page, voice, view, cursor)
        return
    page.seat, page.icon, page.sound = holder, "hidden", "look"
    if holder is None:
        from ui.pages import waiting

        waiting.write(page, voice, view)
        return
    page.accent = SEAT_COLOURS[holder]
    page.lights.append(("cue" if cursor.is_open else "looks", [holder]))
    if cursor.is_open:
        page.headline, page.art, page.body = voice.name(holder), ("hand", tuple(view.hand)), ""
        page.on["go_up"] = page.on["covered"] = ("move", {"is_open": False})
        if "claim" in view.facts:
            from ui.pages import bluffs

            page.title = bluffs.with_mark(voice, page.title, view.hand)
    else:
        page.address(voice.name(holder), words.say("ask.look"))
    page.on["go"] = page.on["go_kept"] = ("move", {"is_open": True})

    back, look, onward = words.texts("hints.peek")
    if len(lap) < 2:
        page.body, onward = "", words.say("hints.pick", 2)
    if cursor.looks_again:
        choice = view.prompt.likeliest
        done = ("enter", {"holder": None, "is_open": False, "looks_again": False, "choice": choice})
        page.on["left"] = page.on["right"] = page.on["hold_left"] = done
    else:
        at, unseen = lap.index(holder), view.prompt.waiting_for
        following = list(lap[at + 1 :]) + [person for person in lap if person in unseen] + [None]
        page.on["right"] = ("enter", {"holder": following[0], "is_open": False})
        if holder in unseen:
            page.on["right"] = ("looked", holder)
        if at:
            page.on["left"] = ("enter", {"holder": lap[at - 1], "is_open": False})
        else:
            back = ""
    page.hints = (back, look, onward)


def choose_holder(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """A pick of a seat begins a second look. GO alone never picks someone's dice."""
    from ui.pages import seats

    seats.write(page, voice, view, cursor)
    page.saves_choice = False
    left, go, right = page.hints
    back = ("enter", {"looks_again": False, "choice": view.prompt.likeliest})
    page.on["go"] = page.on["hold_left"] = back
    if page.choice is None:
        go = voice.words.say("menu.back")
    else:
        page.on["go"] = ("enter", {"holder": page.choice, "choice": None})
    if page.choice == page.choices[0]:
        left = voice.words.say("hints.peek")
    page.hints = (left, go, right)
