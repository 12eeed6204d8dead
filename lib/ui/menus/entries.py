"""What each entry of the table menu leads to."""

from core.actions import USE_CARD
from ui.modes.menu import page, seat_menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Flow, Shell


def open_entry(shell: "Shell", choice: str) -> "Flow":
    """The menu of an entry. It returns True to go back to the game."""
    if choice == "roles":
        from ui.menus.roles import run
    elif choice == "enter":
        from ui.menus.enter import run
    elif choice == "cards":
        from ui.menus.cards import run
    elif choice == "people":
        from ui.menus.people import run
    elif choice == "aim":
        from ui.menus.aim import run
    elif choice == "tally":
        from ui.menus.tally import run
    elif choice == "histogram":
        from ui.menus.histogram import run
    elif choice == "language":
        from ui.menus.language import run
    elif choice == "settings":
        from ui.menus.settings import run
    elif choice == "new_game":
        from ui.menus.setup import run
    elif choice == "intro":
        from ui.menus import intro

        return intro.run(shell, shell.evening.edition)
    elif choice == "phones" and shell.phones:
        return shell.phones.menu()
    elif choice == "help":
        return _help(shell)
    else:  # the power of a held card
        return _use_card(shell, choice)
    return run(shell)


def _use_card(shell: "Shell", power: str) -> "Flow":
    view = shell.evening.view
    cards = {holder: card for card, holder, its_power in view.held if its_power == power}
    holders = [person for person in view.present if person in cards]
    holder = (yield seat_menu(shell, "holder", holders)) if len(holders) > 1 else holders[0]
    if holder in cards:
        shell.evening.act((USE_CARD, cards[holder]))
    return holder in cards


def _help(shell: "Shell") -> "Flow":
    from ui.captions.rule import rule_texts

    view = shell.evening.view
    title, explanation = rule_texts(shell.voice, view, view.prompt)[:2]
    yield page(shell, "help", explanation, title)
