"""The box's words as a phone says them. A phone has none of the box's buttons."""

from ui.words import Words

# These are their places among the five texts of a rule, and among the five that can stand in.
_HELP_AND_SENTENCE = (1, 2, 6, 7)


class PhoneWords(Words):
    def texts(self, key: str, **values: object) -> "list[str]":
        """Where a rule speaks of the buttons, its `help.` line is said, or else the rest of it."""
        texts = super().texts(key, **values)
        for at in _HELP_AND_SENTENCE if key.startswith("rule.") else ():
            if at < len(texts) and self._names_a_button(texts[at]):
                own = "help." + key[len("rule.") :]
                reworded = self.say(own, at % 5 - 1) if self.has(own) else ""
                texts[at] = reworded or self._without_buttons(texts[at])
        return texts

    def _without_buttons(self, text: str) -> str:
        sentences = text.replace(". ", ".\0").split("\0")
        return " ".join([each for each in sentences if not self._names_a_button(each)])

    def _names_a_button(self, text: str) -> bool:
        for mark in ".,:;!?\n":
            text = text.replace(mark, " ")
        both_cases = f" {text} {text.lower()} "
        return any(f" {phrase} " in both_cases for phrase in self.say("buttons").split(", "))
