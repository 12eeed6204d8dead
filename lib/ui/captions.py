"""What the display says at each prompt of a game."""

from engine.drinks import needs_water
from engine.loading import load
from engine.play import CARD, DICE, HANDS
from ui.lights import SEAT_COLOURS
from ui.naming import UNITS, card_name, name_of, names_of, units_of
from ui.screen import Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from engine.prompts import Prompt
    from ui.app import App

# The texts of a `rule.` line in a language file.
TITLE, HELP, SENTENCE, HEADLINE, DRINK_NOTE = range(5)


def rule_texts(app: "App", prompt: "Prompt") -> "list[str]":
    """The five texts for the rule behind a prompt. A house rule's are its owner's own words."""
    if prompt.word.startswith("@"):
        title, sentence = app.rules.deck.texts(prompt.word)
        title = title or app.game_title()
        return [title, sentence or title, sentence, "", sentence]
    play = app.play
    values = {
        "n": prompt.amount,
        "who": names_of(app, prompt.lit),
        "actor": name_of(app, play.actor),
        "next": name_of(app, play.turn),
        "game": app.game_title() if prompt.word == "ready" else "",
    }
    texts = [text.format(**values) for text in app.words.texts("rule." + prompt.word)]
    return texts + [""] * (5 - len(texts))


def scene_for(app: "App") -> Scene:
    prompt, words = app.prompt, app.words
    texts = rule_texts(app, prompt)
    icon = "house" if prompt.word.startswith("@") else prompt.word
    scene = Scene(texts[TITLE], body=texts[SENTENCE], art=_art(app), icon=icon)
    person, hints = prompt.seat, prompt.kind
    if prompt.kind == "drink":
        scene.headline, scene.body = _list_drinks(app, prompt.owed), texts[DRINK_NOTE]
        person = prompt.owed[0][0]
    elif prompt.by_seat:
        person, hints = load("ui.questions").ask_seat(app, scene)
    elif prompt.kind == "choose":
        load("ui.questions").offer(app, scene)
    elif prompt.kind == "peek":
        scene.headline, scene.icon = name_of(app, person), "hidden"
        if app.peeking:
            scene.art, scene.body = ("hand", tuple(app.play.hand(person))), ""
    elif prompt.topic is not None:
        scene.headline, hints = words.say(f"topic.{prompt.topic}"), "topic"
    elif prompt.word == "ready" and person is None:  # a game with no turns
        scene.title, scene.headline = "", scene.title
    else:
        scene.headline = texts[HEADLINE] or names_of(app, prompt.lit)
        person = prompt.lit[0] if prompt.lit else person
        hints = "clock" if prompt.clock else hints
    if hints in ("show", "drink"):
        _come_to_rest(app, scene)
    else:
        scene.hints = words.texts("hints." + hints)
        scene.holds = hints == "over"
    if person is not None:
        scene.accent = SEAT_COLOURS[person]
    return scene


def _art(app: "App") -> "Any":
    play, view = app.play, app.session.view
    if view == DICE:
        return ("dice", tuple([die for die in play.faces if die]))
    if view == CARD:
        return ("card", card_name(play.faces[0]))
    if view < HANDS:
        return None
    hands = [(name_of(app, p), tuple(play.hand(p))) for p in app.table.seated if play.hand(p)]
    if len(hands) == 1:
        return ("dice", hands[0][1])
    counts = tuple([play.count_of(face) for face in range(1, 7)])
    return ("showdown", counts, tuple(hands), play.bid[2])


def _list_drinks(app: "App", owed: "Sequence[tuple[int, int, int]]") -> str:
    """Those who owe the same are named together."""
    amounts = sorted({(drinks, points) for _, drinks, points in owed}, reverse=True)
    lines = []
    for amount in amounts:
        people = [each[0] for each in owed if each[1:] == amount]
        lines.append((names_of(app, people), units_of(app, *amount)))
    return "\n".join([("\n" if len(lines) == 1 else ": ").join(line) for line in lines])


def _come_to_rest(app: "App", scene: Scene) -> None:
    """A drink or a cue: add what was drunk before it, any offer of water, and the hints."""
    prompt, words, play = app.prompt, app.words, app.play
    undo, onward, menu = words.texts("hints.show")
    if prompt.word == "too_few":
        onward = words.say("menu.people")
    elif len(play.steps) < 2:
        onward = words.say("game." + app.rules.base, 2)
    scene.hints, scene.holds = (undo, onward, menu), not (prompt.shields or prompt.callers)
    if not scene.holds:
        shield, buddy = words.texts("hints.relief")
        scene.hints = (shield if prompt.shields else "", onward, buddy if prompt.callers else "")
    if prompt.flows:
        scene.hints = ("", "", "")
        return
    present = app.table.present
    notes = [scene.body] if scene.body else []
    if prompt.word in ("starts", "to_open") and UNITS[app.table.unit] == "half":
        notes.insert(0, words.say("value.half", 1))
    coming = {person: drinks for person, drinks, _ in prompt.owed}
    drank = [person for person in present if play.poured[person] and person not in coming]
    if drank and coming and app.session.view:
        whole_table = len(drank) > 2 and len(drank) + len(coming) == len(present)
        notes.append(words.say("also", names=names_of(app, present if whole_table else drank)))
    thirsty = [person for person in present if needs_water(play, person, coming.get(person, 0))]
    if thirsty:
        scene.title, scene.icon = words.say("water", names=names_of(app, thirsty)), "water"
        notes.insert(0, words.say("water", 1))
    scene.body = "\n".join(notes)
