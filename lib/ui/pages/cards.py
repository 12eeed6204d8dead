"""A card from a pile of prompts, which is read out."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.placeholders import Drawn
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice

_TWO_LINES = const(40)  # A card of more letters has no room under a question.
_FAULT = const("@!")  # In place of a card's steps, this says that its text is a message.


def text(voice: "Voice", card: int, drawn: "Drawn | None", word: str = "") -> str:
    """The card's words, with its names and numbers filled in."""
    words = voice.words
    said, steps = voice.edition.texts(word, card, words)
    if not drawn or steps == _FAULT:
        return str(said)
    from core.placeholders import filled

    table, names = voice.engine.table, []
    for person in drawn[3:]:
        if person in table.seated:
            names.append(voice.name(person))
        else:  # They have left, and have no seat to go by.
            names.append(voice.given_name(person) or words.say("someone"))
    if word == "ending":
        ending = steps.encode().partition(b"|")[2].strip().decode()
        said = ending or words.say("rule_is_over", text=said)
    return filled(said, drawn, names)


def lights(page: "Page", view: "View") -> None:
    """Light those whom a rule in force names, and the holders of a list's own roles."""
    people = []
    for rule in view.facts.get("lasting", ()):
        people += rule[1]
    page.lights.append(("lasting", [person for person in people if person in view.present]))
    for _, person, _ in view.facts.get("titles", ()):
        if person in view.present:
            page.lights.append(("role", [person]))


def instruct(page: "Page", card: str) -> None:
    """Keep a card on show, on the page of one of its steps."""
    if not page.by_seat:
        page.card = card
    elif len(card) <= _TWO_LINES:
        page.body = card


def show(page: "Page", voice: "Voice", view: "View") -> None:
    """Show the card under its reader's name, or else under what the table must now do."""
    prompt = view.prompt
    if prompt.card is None:
        page.title = page.headline.replace("\n", " ")
    elif prompt.word != "ending":
        page.title, page.spare_title = voice.name(view.actor), True
        if view.actor not in prompt.lit:
            page.lights.append(("turn", [view.actor]))
    page.headline, page.sound = page.card, "choose"
    page.body = page.icon = page.joint = ""
