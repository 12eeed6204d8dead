"""Steps that leave something in force: a role, or a pair of mates."""

from core.people import ACTOR, OTHERS, ROLES, actor_and
from core.play import NO_RULE
from core.steps.talk import AboutPeople, Show, announce, pick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.actions import Action
    from core.game import Game, Outcome, Step


class Role(AboutPeople):
    """`who` takes one of the ROLES from whoever had it, but there can be several lords."""

    CODE = 0x60
    ARGUMENTS = "role who word"

    def __init__(self, role: str, who: int = ACTOR, word: str = "") -> None:
        self.role, self.who, self.word = role, who, word or role

    def reach(self, game: "Game") -> "Outcome":
        play, bit = game.play, 1 << ROLES.index(self.role)
        for person in game.people(self.who):
            for holder in () if self.role == "lord" else play.holders(self.role):
                play.roles[holder] &= ~bit
            play.roles[person] |= bit
            if self.role == "king":
                play.rule = NO_RULE
        return announce(game, self)


class Mate(AboutPeople):
    """The actor picks one of `who` to drink with. The two bring their earlier mates along."""

    CODE = 0x61
    ARGUMENTS = "word who"
    ACTORS_OWN = True

    who = OTHERS

    def reach(self, game: "Game") -> "Outcome":
        return pick(self.word, "mate", game.people(self.who), chooser=game.play.actor, aloud=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        if action[0] != "choose":
            return []
        mates, pair = game.play.mates, (game.play.actor, action[1])
        merged = (mates[pair[0]], mates[pair[1]])
        unused = 1
        while unused in mates:
            unused += 1
        for person, group in enumerate(mates):
            if person in pair or group and group in merged:
                mates[person] = unused
        return [Show("mated", actor_and(action[1]), stays=True)]
