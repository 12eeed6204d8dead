"""A card from a pile of prompts, which is read out."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice


def text(voice: "Voice", view: "View") -> str:
    """The card's words, with the names of the people whom it speaks of."""
    prompt, others = view.prompt, voice.engine.table.round_from(view.actor)[:-1]
    people = (view.actor, others[0], others[-1], prompt.lit[-1])
    words: str = voice.edition.card_text(
        prompt.word, prompt.card, lambda place: voice.name(people[place]), voice.words
    )
    return words


def show(page: "Page", voice: "Voice", view: "View") -> None:
    """Show the card under its reader's name. The ring shows the reader too."""
    page.title, page.headline, page.spare_title = voice.name(view.actor), page.card, True
    page.body = page.icon = page.joint = ""
    page.sound = "choose"
