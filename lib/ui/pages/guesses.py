"""A guess at the next card, beside the open cards that it is about."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View", headline: str, sentence: str) -> None:
    """`headline` and `sentence` are the rule's own."""
    words, choices = voice.words, page.choices
    cards = view.facts["open_cards"][view.actor]
    page.title, page.body, page.art, page.place = voice.name(view.actor), sentence, None, None
    if view.facts.get("riding"):
        page.body = words.say("calls", n=view.facts["streak"], wrong=view.facts["wrong_calls"])
    # Several cards would leave no room for words, so only what the guess turns on is spelt out.
    if len(cards) == 1:
        page.art = ("card", cards[0])
    elif len(cards) == 2:
        page.body = "" if page.label else headline.replace("\n", " ")
        page.headline = f"{cards[0][:-1]} - {cards[1][:-1]}\n{page.label}".strip()
    elif cards:
        suits = [words.say("choice." + choices["SHDC".index(card[-1])]) for card in cards]
        page.body = words.say("open_cards", cards=", ".join(suits))


def add_result(page: "Page", voice: "Voice", view: "View") -> None:
    """Beside the drink for a wrong call, say how many there have been."""
    if view.prompt.owed and view.card is not None and view.facts["wrong_calls"]:
        page.add(voice.words.say("calls", 1, n=0, wrong=view.facts["wrong_calls"]))
