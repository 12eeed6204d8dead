"""Steps at which the box makes a suggestion: a topic for the clock, or a rule.

Each takes its `place` in the shuffled list when it is reached, so undo and a save bring back the
same suggestion. Whoever shows the table further ones moves the list on: see core.shuffle.
"""

from core import shuffle
from core.game import Step
from core.people import ACTOR, NOBODY
from core.prompt import Prompt
from core.steps.contests import Loser, Race
from core.steps.talk import Show

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome

TOPIC_COUNT = 100  # in each language


class Clock(Step):
    """Each seat in turn gets three seconds. A Race right after it asks who failed."""

    CODE = 0x70
    ARGUMENTS = "word topic place"

    topic = False
    place = b""

    def reach(self, game: "Game") -> "Outcome":
        table = game.table
        people = table.round_from(table.round_from(game.play.actor, -1)[0])
        prompt = Prompt("show", self.word, clock=people, stays=True)
        prompt.leads_on = table.asks or bool(game.poured)  # The box must rest on who owes what.
        if not table.asks and game.waiting[1:] and isinstance(game.waiting[1], Race):
            del game.waiting[1]  # It would only ask who failed.
        if not self.topic:
            return prompt
        which, count = getattr(game, "OWN_TOPICS", (shuffle.TOPICS, TOPIC_COUNT))
        shuffle.ensure_key(game)
        if self.place:
            place = int.from_bytes(self.place, "little")
            prompt.ideas = (which, count, place)
            prompt.topic = shuffle.item_at(shuffle.key_of(table, which), count, place)
            return prompt
        # Taking a topic uses up no chance event, so the next card stays the same.
        moment = (game.play.counter * 16 + len(game.waiting)) & 0xFFFF
        if table.last_topic_at == moment:  # This card was undone, and has been drawn again.
            place = (shuffle.place_in(table, which) - 1) % count
        else:
            table.last_topic_at, place = moment, shuffle.next_place(table, which, count)
        return [self.but(place=place.to_bytes(2, "little"))]

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        race = game.waiting[0] if game.waiting else None
        if not isinstance(race, Race):
            return []
        game.waiting.pop(0)
        suspect = action[1] if action[0] == "stop" else NOBODY
        return [Loser(race.word, race.who, race.units, suspect)]


class Rule(Step):
    """The actor makes a rule, or takes a suggestion. Those that have not been shown come first."""

    CODE = 0x71
    ARGUMENTS = "word place"
    ACTORS_OWN = True

    place = b""

    def reach(self, game: "Game") -> "Outcome":
        which, count = getattr(game, "OWN_RULES", (shuffle.RULES, shuffle.SUGGESTIONS))
        shuffle.ensure_key(game)
        if not self.place:
            return [self.but(place=shuffle.place_in(game.table, which).to_bytes(2, "little"))]
        first, key = int.from_bytes(self.place, "little"), shuffle.key_of(game.table, which)
        rules: list[object] = ["own"]
        for ahead in range(count):
            rules.append(shuffle.item_at(key, count, first + ahead))
        prompt = Prompt("choose", self.word, ask="rule", choices=rules, likeliest="own")
        prompt.needed, prompt.ideas = True, (which, count, first)
        prompt.aloud = not game.table.asks
        return prompt

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        rule = action[1]
        game.play.rule = shuffle.OWN_RULE if rule == "own" else shuffle.FIRST_SUGGESTED_RULE + rule
        if rule == "own" and not game.table.asks:  # It has been said aloud, which is enough.
            return []
        return [Show("rule_made", ACTOR, stays=True)]
