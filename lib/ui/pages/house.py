"""The texts of a house rule. No other game loads this.

The word of such a prompt is @ and its rule's key. After slashes there may follow: + or - for the
outcome of a guess, the key of the box's own texts for the step, and the number of a role. A bare
slash marks the drinks of a rule that has a waterfall, as a longer word would not fit the save.
"""

from core.people import ROLES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from core.prompt import Prompt
    from core.view import View
    from ui.voice import Voice


def role_name(voice: "Voice", role: str) -> str:
    """A role that house rules have named is called as they spell it."""
    return voice.words.say("fact." + role) if role in ROLES else role[0].upper() + role[1:]


def rule_texts(
    voice: "Voice", view: "View", prompt: "Prompt", built_in: "Callable[..., list[str]]"
) -> "list[str]":
    """The five texts of a rule: the owner's title and sentence, and the box's own for the rest.

    `built_in` gives the box's own texts for a step, or for the power of a card that is kept.
    """
    words, edition, marks = voice.words, voice.edition, prompt.word.split("/")
    key = marks.pop(0)
    steps, title, sentence = voice.own_parts(key)
    named = edition.own_parts(key)[1]  # A step that has a title needs no stand-in for one.
    if steps.startswith("/") and not marks:
        marks = [steps[1:]]
    if not marks:
        title = title or edition.title
        for card, _, power in view.held:
            if card == view.card and prompt.lit:
                _, explained, told, headline, note = built_in(voice, view, prompt, power)
                return [title, sentence or explained, sentence or told, headline, note]
        # Where some drink, the steps are still the best help that there is.
        explained = steps if len(view.scorers) < len(view.present) else title
        return [title, sentence or explained or title, sentence, "", sentence]
    if marks[0] in ("+", "-"):  # The owner's sentence was for the question.
        title = named = words.say("guessed", marks.pop(0) == "-")
        sentence = ""
        if not marks:
            return [title, words.say("guessed", 2), "", "", ""]
    if not marks[0] and len(prompt.owed) < len(view.present):
        return [title, sentence or title, sentence, "", sentence]
    role = role_name(voice, edition.role_names[int(marks[1])]) if marks[1:] else ""
    turns = words.count("turns", prompt.number)
    texts = built_in(voice, view, prompt, marks[0] or "waterfall", role=role, turns=turns)
    step_title, explained, told, headline, note = texts
    if sentence:
        explained, told, note = sentence + " " + explained, sentence, sentence
    if marks[0] == "titled" and prompt.number:
        told = (words.say("lasts", turns=turns) + "\n" + told).strip()
    return [named or step_title, explained, told, headline, note]
