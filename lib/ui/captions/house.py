"""The words for what only house rules do. No other game loads it.

The word of such a prompt is its rule's, and then after slashes: + or - for what follows from a
guess, the key of the box's own texts for it, and the number of a role. A bare slash marks the
drinks of a rule that has a waterfall: a longer word would not fit the save.
"""

from core.people import ROLES
from ui.words import DRINK_NOTE, HELP, SENTENCE, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.prompt import Prompt
    from core.view import View
    from ui.voice import Voice


def rule_texts(voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """The owner's title and sentence if there are any, with the box's headline."""
    words = voice.words
    edition: Any = voice.evening.edition  # a deck
    marks = prompt.word.split("/")
    steps, title, sentence = edition.own_parts(marks.pop(0))
    if marks[0] in ("+", "-"):  # The sentence was for the question.
        title, sentence = words.say("guessed", marks.pop(0) == "-"), ""
        if not marks:
            return [title, words.say("guessed", 2), "", "", ""]
    if not marks[0]:
        if len(prompt.owed) < len(view.present):
            return [title or steps, sentence or title or steps, sentence, "", sentence]
        marks = ["waterfall"]
    titles = getattr(edition.game_class, "TITLES", ())
    role = _role_name(voice, titles[int(marks[1])]) if marks[1:] else ""
    turns = words.count("turns", prompt.number)
    who, actor = voice.names(prompt.lit), voice.name(view.actor)
    texts = words.texts("rule." + marks[0], who=who, actor=actor, role=role, turns=turns) + [""] * 4
    texts[TITLE] = title or texts[TITLE]
    if sentence:
        texts[HELP] = sentence + " " + texts[HELP]
        texts[SENTENCE] = texts[DRINK_NOTE] = sentence
    if marks[0] == "titled" and prompt.number:
        span = words.say("lasts", turns=turns)
        texts[SENTENCE] = (span + "\n" + texts[SENTENCE]).strip()
    return texts[:5]


def facts(voice: "Voice", view: "View") -> "list[tuple[str, str, list[int]]]":
    """For "Who is what"."""
    words = voice.words
    found = []
    for name, person, turns in view.facts.get("titles", ()):
        text = voice.name(person)
        if turns is not None:
            text += "\n" + (
                words.count("turns_left", turns) if turns else words.say("lasts", 1, turns="")
            )
        found.append((name if name in ROLES else "@" + _role_name(voice, name), text, [person]))
    if "direction" in view.facts:
        way = words.say("direction", view.facts["direction"] != "clockwise")
        found.append(("direction", way, []))
        misses = view.facts["misses"]
        people = [person for person in view.seated if misses[person]]
        lines = [voice.name(p) + ": " + words.count("turns", misses[p]) for p in people]
        if people:
            found.append(("misses", "\n".join(lines), people))
    return found


def _role_name(voice: "Voice", name: str) -> str:
    return voice.words.say("fact." + name) if name in ROLES else name[0].upper() + name[1:]
