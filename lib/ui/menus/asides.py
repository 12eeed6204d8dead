"""The quick entries of the table menu: a call, or a card that is played at any time."""

from ui.menus.seats import choose_seat

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.menus import App
    from ui.page import Menu


def run(app: "App", entry: str) -> "Menu":
    view = app.view
    assert view
    if entry not in ("camera", "nose"):
        return "call", entry
    cards = {holder: card for card, holder, power in view.held if power == entry}
    holders = [person for person in view.present if person in cards]
    holder = (yield from choose_seat(app, "holder", holders)) if holders[1:] else holders[0]
    return holder is not None and ("use_card", cards[holder])
