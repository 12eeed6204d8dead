"""What every page of a game has: the rule behind its prompt, and what lies on the table."""

from micropython import const

from ui.lights import SEAT_COLOURS
from ui.voice import card_name
from ui.words import HEADLINE, HELP, SENTENCE, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice

_SHORT_SENTENCE = const(30)  # A house rule's sentence of up to this many letters can be a headline.
# These prompts are not the doing of the card on the table, so they do not take its owner's title.
_ANY_CARD = ("ready", "too_few", "thanks", "shielded", "shield", "buddy")


def begin(page: "Page", voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """Fill these in, and return the rule's five texts."""
    if prompt.word.startswith("@"):
        from ui.pages import house

        texts, page.icon = house.rule_texts(voice, view, prompt), "house"
    else:
        texts, page.icon = built_in_texts(voice, view, prompt, prompt.word), prompt.word
    page.title, page.help, page.body = texts[TITLE], texts[HELP], texts[SENTENCE]
    page.joint = " "  # A language's headline is one phrase.
    colour(page, prompt.seat)
    if view.dice:
        page.art = ("dice", tuple(view.dice))
    elif view.card is not None:
        page.art = ("card", card_name(view.card))
    elif view.hands:
        from ui.pages import bluffs

        page.art = bluffs.opened_hands(voice, view)
    if prompt.card is not None:
        others = voice.engine.table.round_from(view.actor)[:-1]
        people = (view.actor, others[0], others[-1], prompt.lit[-1])
        page.card = voice.edition.card_text(
            prompt.word, prompt.card, lambda place: voice.name(people[place]), voice.words
        )
    page.lights += [
        ("role", [person for _, person in view.roles if person in view.present]),
        ("cue", prompt.lit),
        ("chooses", [prompt.chooser]),
    ]
    return texts


def built_in_texts(voice: "Voice", view: "View", prompt: "Prompt", word: str) -> "list[str]":
    texts = voice.words.texts(  # Each name costs a look-up, so only those that are used are made.
        "rule." + word,
        n=prompt.number,
        who=lambda: voice.names(prompt.lit or prompt.racers),
        actor=lambda: voice.name(view.actor),
        next=lambda: voice.name(view.turn),
        game=voice.game_title,
    )
    texts += [""] * (5 - len(texts))
    if prompt.word not in _ANY_CARD:
        texts[TITLE] = voice.own_title(view.card) or texts[TITLE]
    return texts


def colour(page: "Page", person: "int | None") -> None:
    if person is not None:
        page.accent = SEAT_COLOURS[person]


def instruct(page: "Page", voice: "Voice", texts: "list[str]", names: str) -> None:
    """Set the headline. A rule that has none gets its sentence there, if that is short enough."""
    if texts[HEADLINE]:
        page.headline = texts[HEADLINE]
    elif 0 < len(page.body) <= _SHORT_SENTENCE:
        page.address(names, page.body)
        page.body = ""
    else:
        page.headline = names or voice.words.say("race")


def show_card(page: "Page", voice: "Voice", view: "View") -> None:
    """Show a card that is read out, under its reader's name. The ring shows the reader too."""
    page.title, page.headline, page.spare_title = voice.name(view.actor), page.card, True
    page.body = page.icon = page.joint = ""
    page.sound = "choose"
