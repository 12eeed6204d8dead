"""What the display says at a prompt that asks nothing: a cue, a drink, or a game's end."""

from core.table import UNITS
from ui.captions import bill
from ui.captions.rule import add_result, begin, colour, instruct
from ui.words import DRINK_NOTE, HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice


def cue(voice: "Voice", view: "View") -> "Scene":
    prompt, words = view.prompt, voice.words
    scene, texts = begin(voice, view, prompt)
    if prompt.owed:
        drinks = any(owed[1] for owed in prompt.owed)
        scene.body, scene.icon = (texts[DRINK_NOTE], scene.icon) if drinks else ("", "")
        if view.actor_gone:
            scene.body = ""  # It may name them.
        bill.write(voice, view, scene)
        colour(scene, prompt.owed[0][0])
    else:
        _write_cue(voice, view, scene, texts)
    add_result(voice, view, scene)
    if prompt.earlier:
        scene.title = words.say("earlier", title=scene.title).rstrip(": ")
    if prompt.kind == "over":
        from ui.captions.closing import add_tally

        add_tally(voice, view, scene)
    elif not prompt.flows:
        _add_hints(voice, view, scene)
        _add_advice(voice, view, scene)
    return scene


def _write_cue(voice: "Voice", view: "View", scene: "Scene", texts: "Sequence[str]") -> None:
    prompt = view.prompt
    names = voice.names(prompt.lit)
    scene.headline = texts[HEADLINE] or names
    if prompt.word == "ready":
        if prompt.seat is None:  # a game with no turns
            scene.title, scene.headline = "", scene.title
        elif view.turn != view.actor or view.actor_gone:
            scene.art = None  # It is not the next player's throw or card.
    elif prompt.racers:
        instruct(voice, scene, texts, names)
        racers = voice.names(prompt.racers)
        if len(prompt.racers) < min(3, len(view.present)) and racers not in scene.headline:
            scene.add(racers)
        if any(item[0] == prompt.word and owed[2] for item in view.poured for owed in item[2]):
            scene.headline, scene.body = scene.body or names, ""  # Not all may be told to drink.
    elif prompt.word.startswith("@") or not scene.headline:
        if scene.art and prompt.seat is not None:  # It concerns whoever threw or drew that.
            names = names or voice.name(prompt.seat)
        if names:
            instruct(voice, scene, texts, names)
        else:
            scene.title, scene.headline = "", scene.title
    colour(scene, prompt.lit[0] if prompt.lit else None)
    sentence, scene.body = scene.body, ""
    if not prompt.flows:  # There it may name who is next, which the step after it decides.
        scene.add(*bill.also(voice, view) + [sentence])


def _add_hints(voice: "Voice", view: "View", scene: "Scene") -> None:
    prompt, words = view.prompt, voice.words
    undo, onward, menu = words.texts("hints.show")
    if view.paused:
        onward = words.say("menu.people")
    elif prompt.throws:
        onward = words.say("game." + voice.evening.edition.base, 2)
    elif prompt.leads_on:
        onward = words.say("hints.race")
    scene.hints, scene.holds = (undo, onward, menu), not (prompt.shields or prompt.callers)
    if not scene.holds:
        shield, buddy = words.texts("hints.relief")
        scene.hints = (shield if prompt.shields else "", onward, buddy if prompt.callers else "")


def _add_advice(voice: "Voice", view: "View", scene: "Scene") -> None:
    words, evening = voice.words, voice.evening
    begins = view.prompt.word in ("starts", "to_open")  # also when undo has led back there
    if begins and UNITS[evening.table.unit] == "half":
        scene.add(words.say("value.half", 1))
    if evening.is_first_game and (begins or not view.revision):
        scene.add(words.say("tip.hold_left"), words.say("tip.hold_right"))
    if view.thirsty:
        scene.announce(words.say("water", names=voice.names(view.thirsty)))
        scene.icon = "water"
