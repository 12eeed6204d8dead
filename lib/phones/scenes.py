"""What the box shows, for a phone: the same captions, with no cursor and no word of buttons."""

from ui.captions.cards import card_text
from ui.captions.cues import cue
from ui.captions.offers import offer
from ui.captions.rule import begin, instruct, rule_texts
from ui.captions.seats import ask_seat
from ui.words import HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice


def scene_of(voice: "Voice", view: "View", topic: "int | None" = None) -> "Scene":
    """`topic` is the suggestion that the box has on show, if any."""
    prompt = view.prompt
    if prompt.waiting_for:
        return _waiting(voice, view)
    if prompt.card is not None:
        return _card(voice, view)
    if prompt.clock or prompt.counts_down:
        return _timed(voice, view, prompt.topic if topic is None else topic)
    if prompt.kind == "choose":
        return _guess(voice, view) if "open_cards" in view.facts else _offer(voice, view)
    if prompt.by_seat:
        return ask_seat(voice, view, prompt, None, ())
    return cue(voice, view)


def vote_label(voice: "Voice", choice: "int | str") -> str:
    return voice.words.say("vote." + choice) if isinstance(choice, str) else voice.name(choice)


def _waiting(voice: "Voice", view: "View") -> "Scene":
    prompt = view.prompt
    scene, texts = begin(voice, view, prompt)
    if prompt.card is not None:
        scene = _card(voice, view)
    elif prompt.kind == "ballot":
        instruct(voice, scene, texts, "")
    else:
        scene.title, scene.headline, scene.body = voice.title(voice.evening.edition), texts[0], ""
    waiting = voice.words.say("waiting_for", names=voice.names(prompt.waiting_for))
    scene.add(waiting)
    return scene


def _card(voice: "Voice", view: "View") -> "Scene":
    scene = begin(voice, view, view.prompt)[0]
    scene.title, scene.headline, scene.body = voice.name(view.actor), card_text(voice, view), ""
    return scene


def _guess(voice: "Voice", view: "View") -> "Scene":
    """A phone has room for all the cards that the guess is about: `sheet` adds them."""
    scene, texts = begin(voice, view, view.prompt)
    scene.title, scene.headline = voice.name(view.actor), texts[HEADLINE]
    return scene


def _timed(voice: "Voice", view: "View", topic: "int | None") -> "Scene":
    prompt = view.prompt
    scene, texts = begin(voice, view, prompt)
    first = voice.name(prompt.clock[0]) if prompt.clock else ""
    if topic is None:
        instruct(voice, scene, texts, first)
    else:
        scene.headline = voice.words.say(f"topic.{topic}")
    if first and first not in scene.headline:
        scene.add(voice.words.say("clock", name=first))
    return scene


def _offer(voice: "Voice", view: "View") -> "Scene":
    """Where the box opens on its likeliest choice, a phone says whose turn it is."""
    prompt = view.prompt
    scene = offer(voice, view, prompt, None)
    if prompt.likeliest is not None:
        name, title = voice.name(view.actor), rule_texts(voice, view, prompt)[0]
        scene.title = voice.title(voice.evening.edition) if title == name else title
        key = "to_bid" if "bid" in view.facts else "to_choose"
        scene.headline = voice.words.say(key, name=name)
    return scene
