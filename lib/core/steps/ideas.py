"""Steps at which the box makes a suggestion: a topic for the clock, or a rule.

Each takes its `place` in the shuffled list when it is reached, so undo and a save bring back the
same suggestion. Whoever shows the table further ones moves the list on: see core.shuffle.
"""

from core import shuffle
from core.chance import ensure_shuffle_key
from core.game import Step
from core.people import ACTOR, NOBODY
from core.play import FIRST_SUGGESTED_RULE, OWN_RULE
from core.prompt import SUGGESTIONS, Prompt
from core.steps.contests import Race
from core.steps.talk import Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome

TOPIC_COUNT = 100  # in each language


def _take_topic(game: "Game", which: int, count: int) -> int:
    """Take the next topic. This uses up no chance event, so the next card stays the same."""
    table, moment = game.table, (game.play.counter * 16 + len(game.waiting)) & 0xFFFF
    if table.last_topic_at == moment:  # This card was undone, and has been drawn again.
        return (shuffle.place_in(table, which) - 1) % count
    table.last_topic_at = moment
    return shuffle.next_place(table, which, count)


class Clock(Step):
    """Each seat in turn gets three seconds. A Race right after it asks who failed."""

    CODE = 0x70
    ARGUMENTS = "word topic place"

    def __init__(self, word: str, topic: bool = False, place: bytes = b"") -> None:
        self.word, self.topic, self.place = word, topic, place

    def reach(self, game: "Game") -> "Outcome":
        people = game.table.round_from(game.table.round_from(game.play.actor, -1)[0])
        prompt = Prompt("show", self.word, clock=people, stays=True, leads_on=True)
        if self.topic:
            which, count = getattr(game, "OWN_TOPICS", (shuffle.TOPICS, TOPIC_COUNT))
            ensure_shuffle_key(game)
            if not self.place:
                return [self.but(place=_take_topic(game, which, count).to_bytes(2, "little"))]
            place = int.from_bytes(self.place, "little")
            prompt.ideas = (which, count, place)
            prompt.topic = shuffle.item_at(shuffle.key_of(game.table, which), count, place)
        return prompt

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        race = game.waiting[0] if game.waiting else None
        if not isinstance(race, Race):
            return []
        game.waiting.pop(0)
        return [race.question(suspect=action[1] if action[0] == "stop" else NOBODY)]


class Rule(Step):
    """The actor makes a rule, or takes a suggestion. Those that have not been shown come first."""

    CODE = 0x71
    ARGUMENTS = "word place"
    ACTORS_OWN = True

    def __init__(self, word: str, place: bytes = b"") -> None:
        self.word, self.place = word, place

    def reach(self, game: "Game") -> "Outcome":
        which, count = getattr(game, "OWN_RULES", (shuffle.RULES, SUGGESTIONS))
        ensure_shuffle_key(game)
        if not self.place:
            return [self.but(place=shuffle.place_in(game.table, which).to_bytes(2, "little"))]
        first, key = int.from_bytes(self.place, "little"), shuffle.key_of(game.table, which)
        rules = ["own"] + [shuffle.item_at(key, count, first + ahead) for ahead in range(count)]
        prompt = Prompt("choose", self.word, ask="rule", choices=rules, likeliest="own")
        prompt.needed, prompt.ideas = True, (which, count, first)
        return prompt

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        rule = action[1]
        game.play.rule = OWN_RULE if rule == "own" else FIRST_SUGGESTED_RULE + rule
        return [Show("rule_made", ACTOR, stays=True)]


STEPS = (Clock, Rule)
