"""Looking at hidden dice: as the box goes round, or once more on request."""

from ui.pages import common
from ui.words import TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor", texts: "list[str]") -> None:
    """The holder's dice are on the display for as long as GO is down."""
    words, holder, lap = voice.words, cursor.holder, cursor.lap
    page.seat, page.icon, page.sound = holder, "hidden", "look"
    if holder is None:
        _write_waiting(page, voice, view, texts)
        return
    common.colour(page, holder)
    page.lights.append(("cue" if cursor.is_open else "looks", [holder]))
    if cursor.is_open:
        page.headline, page.art, page.body = voice.name(holder), ("hand", tuple(view.hand)), ""
        page.on["go_up"] = page.on["covered"] = ("move", {"is_open": False})
    else:
        page.address(voice.name(holder), words.say("ask.look"))
    page.on["go"] = page.on["go_kept"] = ("move", {"is_open": True})

    back, look, onward = words.texts("hints.peek")
    if len(lap) < 2:
        page.body, onward = "", words.say("hints.pick", 2)
    if cursor.looks_again:
        done = _pass_to(None)
        done[1].update({"looks_again": False, "choice": view.prompt.likeliest})
        page.on["left"] = page.on["right"] = page.on["hold_left"] = done
    else:
        at, waiting = lap.index(holder), view.prompt.waiting_for
        following = list(lap[at + 1 :]) + [person for person in lap if person in waiting] + [None]
        page.on["right"] = ("looked", holder) if holder in waiting else _pass_to(following[0])
        if at:
            page.on["left"] = _pass_to(lap[at - 1])
        else:
            back = ""
    page.hints = (back, look, onward)


def _pass_to(holder: "int | None") -> "tuple[str, dict[str, object]]":
    return "enter", {"holder": holder, "is_open": False}


def _write_waiting(page: "Page", voice: "Voice", view: "View", texts: "list[str]") -> None:
    """Nobody holds the box: this is a phone, or all who have yet to look have one."""
    waiting = view.prompt.waiting_for
    page.title, page.headline, page.body = voice.game_title(), voice.words.say("box.look"), ""
    if view.viewer in view.seated:
        page.headline = texts[TITLE]
        page.add(voice.words.say("waiting_for", names=voice.names(waiting)))
    page.lights.append(("looks", waiting))
    page.turn_pages()
