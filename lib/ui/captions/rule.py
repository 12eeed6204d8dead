"""What every scene of a game has: the rule behind its prompt, and what lies on the table."""

from micropython import const

from ui.lights import SEAT_COLOURS
from ui.screen import Scene
from ui.voice import card_name
from ui.words import HEADLINE, HELP, SENTENCE, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.prompt import Prompt
    from core.view import View
    from ui.screen import Art
    from ui.voice import Voice

_SHORT_SENTENCE = const(30)  # letters. A house rule's sentence of no more can be the headline
_ANY_CARD = ("ready", "too_few", "thanks", "shielded", "shield", "buddy")  # no card's own doing


def rule_texts(voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """The five texts for the rule behind a prompt. A house rule's are its owner's own words."""
    edition = voice.evening.edition
    if "/" in prompt.word:
        from ui.captions import house

        return house.rule_texts(voice, view, prompt)
    if prompt.word.startswith("@"):
        title, sentence = edition.own_texts(prompt.word)
        title = title or edition.title
        powers = [power for card, _, power in view.held if card == view.card]
        if not (powers and prompt.lit):
            return [title, sentence or title, sentence, "", sentence]
        texts = _texts_of(voice, view, prompt, powers[0])  # A kept card works as its power says.
        return [title, sentence or texts[HELP], sentence or texts[SENTENCE]] + texts[HEADLINE:]
    return _texts_of(voice, view, prompt, prompt.word)


def _texts_of(voice: "Voice", view: "View", prompt: "Prompt", word: str) -> "list[str]":
    texts = voice.words.texts(  # Each name costs a look-up, so only those that are used are made.
        "rule." + word,
        n=prompt.number,
        who=lambda: voice.names(prompt.lit or prompt.racers),
        actor=lambda: voice.name(view.actor),
        next=lambda: voice.name(view.turn),
        game=lambda: voice.title(voice.evening.edition),
    )
    texts += [""] * (5 - len(texts))
    if prompt.word not in _ANY_CARD:
        texts[TITLE] = voice.own_title(view.card) or texts[TITLE]
    return texts


def begin(voice: "Voice", view: "View", prompt: "Prompt") -> "tuple[Scene, list[str]]":
    """A scene with its rule and what lies on the table, and the rule's texts."""
    texts = rule_texts(voice, view, prompt)
    icon = "house" if prompt.word.startswith("@") else prompt.word
    scene = Scene(texts[TITLE], body=texts[SENTENCE], art=_art(voice, view), icon=icon)
    scene.joint = " "  # A language's headline is one phrase.
    colour(scene, prompt.seat)
    return scene, texts


def colour(scene: Scene, person: "int | None") -> None:
    if person is not None:
        scene.accent = SEAT_COLOURS[person]


def address(scene: Scene, name: str, task: str) -> None:
    """The headline is a task, under the name of whoever has it."""
    scene.headline, scene.joint = (name + "\n" + task).strip(), ": "


def instruct(voice: "Voice", scene: Scene, texts: "Sequence[str]", names: str) -> None:
    """A rule with no headline of its own has its sentence there, if that is short enough."""
    if texts[HEADLINE]:
        scene.headline = texts[HEADLINE]
    elif 0 < len(scene.body) <= _SHORT_SENTENCE:
        address(scene, names, scene.body)
        scene.body = ""
    else:
        scene.headline = names or voice.words.say("race")


def add_result(voice: "Voice", view: "View", scene: Scene) -> None:
    if is_bluff(view):
        from ui.captions import bluffs

        bluffs.add_result(voice, view, scene)


def is_bluff(view: "View") -> bool:
    return "bid" in view.facts or "claim" in view.facts


def _art(voice: "Voice", view: "View") -> "Art | None":
    if view.dice:
        return ("dice", tuple(view.dice))
    if view.card is not None:
        return ("card", card_name(view.card))
    if not view.hands:
        return None
    from ui.captions import bluffs

    return bluffs.opened_hands(voice, view)
