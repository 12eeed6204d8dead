"""Most likely. On the count, all point at whoever fits the card. The most fingers drink."""

from core.game import Step
from core.steps.prompts import MostFingers, Read
from games._families.prompts import PromptGame


class MostLikely(PromptGame):
    FEWEST = 3
    WORD = "likely"
    slots = 153  # the lines of prompts/en/most_likely.txt

    def was_read(self, step: Read) -> "list[Step]":
        return [MostFingers("most_fingers", self.play.actor)]


GAME = MostLikely
