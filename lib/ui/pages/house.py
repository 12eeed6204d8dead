"""The texts of a house rule. No other game loads this.

The word of such a prompt is @ and its rule's key. After slashes there may follow: + or - for the
outcome of a guess, the key of the box's own texts for the step, and the number of a role. A bare
slash marks the drinks of a rule that has a waterfall, as a longer word would not fit the save.
"""

from ui.pages import rule
from ui.words import DRINK_NOTE, HEADLINE, HELP, SENTENCE, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from core.view import View
    from ui.voice import Voice


def rule_texts(voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """The five texts of a rule: the owner's title and sentence, and the box's own for the rest."""
    if "/" in prompt.word:
        return _step_texts(voice, view, prompt)
    title, sentence = voice.edition.own_texts(prompt.word)
    title = title or voice.edition.title
    for card, _, power in view.held:
        if card == view.card and prompt.lit:  # A card that is kept works as its power says.
            texts = rule.built_in_texts(voice, view, prompt, power)
            return [title, sentence or texts[HELP], sentence or texts[SENTENCE]] + texts[HEADLINE:]
    return [title, sentence or title, sentence, "", sentence]


def _step_texts(voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    words, edition, marks = voice.words, voice.edition, prompt.word.split("/")
    steps, title, sentence = edition.own_parts(marks.pop(0))
    if marks[0] in ("+", "-"):  # The owner's sentence was for the question.
        title, sentence = words.say("guessed", marks.pop(0) == "-"), ""
        if not marks:
            return [title, words.say("guessed", 2), "", "", ""]
    if not marks[0]:
        if len(prompt.owed) < len(view.present):
            return [title or steps, sentence or title or steps, sentence, "", sentence]
        marks = ["waterfall"]
    role = voice.role_name(edition.role_names[int(marks[1])]) if marks[1:] else ""
    turns = words.count("turns", prompt.number)
    who, actor = voice.names(prompt.lit), voice.name(view.actor)
    texts = words.texts("rule." + marks[0], who=who, actor=actor, role=role, turns=turns) + [""] * 4
    texts[TITLE] = title or texts[TITLE]
    if sentence:
        texts[HELP] = sentence + " " + texts[HELP]
        texts[SENTENCE] = texts[DRINK_NOTE] = sentence
    if marks[0] == "titled" and prompt.number:
        texts[SENTENCE] = (words.say("lasts", turns=turns) + "\n" + texts[SENTENCE]).strip()
    return texts[:5]
