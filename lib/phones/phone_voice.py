"""A rule's texts as a phone says them. A phone has none of the box's buttons."""

from ui.voice import Voice


class PhoneVoice(Voice):
    def rule_texts(self, word: str, **values: object) -> "list[str]":
        return self._reworded(word, super().rule_texts(word, **values))

    def _reworded(self, word: str, texts: "list[str]") -> "list[str]":
        """Where the help or the sentence names a button, use the `help.` line or else the rest."""
        words, own = self.words, "help." + word
        buttons = words.say("buttons").split(", ")
        for at in (1, 2):
            if _names_any(texts[at], buttons):
                sentences = texts[at].replace(". ", ".\0").split("\0")
                rest = " ".join([each for each in sentences if not _names_any(each, buttons)])
                texts[at] = words.has(own) and words.say(own, at - 1) or rest
        return texts


def _names_any(text: str, phrases: "list[str]") -> bool:
    for mark in ".,:;!?\n":
        text = text.replace(mark, " ")
    both_cases = f" {text} {text.lower()} "
    return any(f" {phrase} " in both_cases for phrase in phrases)
