"""The one way out of a game: what the table may know, and what each person may know besides."""

from core.people import ROLES
from core.play import CARD, DICE, HANDS, IN_PILE, NO_CARD, WILD_HANDS
from core.steps.drinks import poured
from core.steps.talk import Back
from core.table import DRY
from core.tally import as_points, needs_water

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.session import Session


class View:
    """Plain data, copied from the records. People are in seat order, and rows are by person."""

    dice: "Sequence[int]" = ()  # the open ones
    card: "int | None" = None
    hands: "Sequence[tuple[int, Sequence[int]]]" = ()  # once opened: (person, dice)
    counts: "Sequence[int]" = ()  # of each face in those, with wilds counted in
    lookers: "Sequence[int]" = ()  # who has hidden dice that they may see
    hand: "Sequence[int]" = ()  # the viewer's own hidden dice
    held: "Sequence[tuple[int, int, str]]" = ()  # (card, holder, power)
    cards_left = 0

    def __init__(self, session: "Session", revision: int, who: int) -> None:
        game = session.game
        table, play = game.table, game.play
        self.revision = revision
        self.game = play.game
        self.prompt = session.prompt
        self.can_undo = len(session.history) > 0
        self.paused = game.short_of_players
        self.state = game.STATE
        self.facts = game.facts()
        self.seated, self.present = table.seated, table.present
        self.dry = [person for person in self.seated if table.status[person] & DRY]
        self.turn, self.actor, self.actor_gone = play.turn, play.actor, bool(play.actor_gone)
        self.rule = play.rule
        self.roles = [  # (role, person)
            (role, person)
            for person in self.seated
            if play.roles[person]
            for bit, role in enumerate(ROLES)
            if play.roles[person] >> bit & 1
        ]
        self.mates = list(play.mates)
        self.tally, self.points = list(play.tally), list(play.points)
        self.halves, self.glasses = list(play.halves), list(play.glasses)  # of the tally
        # (word, unit, owed, earlier) for each drink of this throw or card before the prompt
        self.poured = [(p.word, p.unit, p.owed(game), bool(p.earlier)) for p in poured(game)]
        # Who would get points for a drink: dry seats, and those at the limit.
        self.scorers = [p for p in self.present if as_points(table, play, p, 1)]
        self.thirsty = [p for p in self.present if play.tally[p] and needs_water(play, p)]
        self._look_at_table(session)
        if "held" in game.STATE:
            self.held, self.cards_left = play.held_cards(), len(play.cards_at(IN_PILE))
        elif any(play.pieces):
            self.lookers = list(filter(game.hand_seen_by, self.present))
            self.hand = game.hand_seen_by(who) if who in self.seated else ()

    def _look_at_table(self, session: "Session") -> None:
        """What lies there is put away while something is entered out of turn."""
        play, lying = session.game.play, session.game.play.lying
        back = session.game.waiting[session.aside - 1] if session.aside else None
        if isinstance(back, Back):
            self.card = None if back.card == NO_CARD else back.card
        elif lying == DICE:
            self.dice = list(filter(None, play.faces))
        elif lying == CARD:
            self.card = play.faces[0]
        elif lying >= HANDS:
            self.hands = [
                (person, play.hand(person)) for person in self.seated if play.hand(person)
            ]
            self.counts = [play.count_of(face, lying == WILD_HANDS) for face in range(1, 7)]

    def holders(self, role: str) -> "list[int]":
        return [person for held, person in self.roles if held == role]

    def due(self) -> "list[tuple[str, int, Sequence[tuple[int, int, int]]]]":
        """The drink that is up and, where the box rests, those that have just flowed past."""
        prompt = self.prompt
        up = [(prompt.word, prompt.unit, prompt.owed)] if prompt.owed else []
        return up if prompt.flows else [item[:3] for item in self.poured if not item[3]] + up
