"""The one way out of a game: what the table may know, and what each person may know besides."""

from core.people import ROLES
from core.play import CARD, DICE, HANDS, IN_PILE, NO_CARD, as_points, needs_water
from core.table import DRY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Runner

    Owing = Sequence[tuple[int, int, int]]  # (person, drinks, points)


class View:
    """Plain data, copied from the records. People are in seat order, and rows are by person."""

    dice: "Sequence[int]" = ()  # the open dice
    sides = 6
    kept: "Sequence[int]" = ()  # the places of those that stayed, if the prompt is fresh
    card: "int | None" = None
    hands: "Sequence[tuple[int, Sequence[int]]]" = ()  # (person, dice), once they are opened
    counts: "Sequence[int]" = ()  # how many of each face those hands hold, with wild ones
    wild_ones = False  # Those counts have the ones in them.
    lookers: "Sequence[int]" = ()  # who has hidden dice that they may see
    hand: "Sequence[int]" = ()  # the viewer's own hidden dice
    held: "Sequence[tuple[int, int, str]]" = ()  # (card, holder, power)
    cards_left = 0
    # (word, unit, owed, earlier) for each drink of this throw or card before the prompt
    poured: "tuple[tuple[str, int, Owing, bool], ...]" = ()
    dry: "tuple[int, ...]" = ()
    roles: "tuple[tuple[str, int], ...]" = ()  # (role, person)
    scorers: "tuple[int, ...]" = ()  # who would get points for a drink: dry, or at the limit
    thirsty: "tuple[int, ...]" = ()  # who should have some water

    def __init__(self, engine: "Runner", viewer: int) -> None:
        game, table, play = engine.game, engine.table, engine.play
        for field in game._rows:
            field.check(getattr(game, field.name))
        self.viewer = viewer  # a person, or TABLE
        self.revision = engine.revision
        self.game = play.game
        self.prompt = engine.prompt
        self.is_result = engine.prompt.word in game.RESULTS
        self.can_undo = bool(engine.history)
        self.paused = game.short_of_players
        self.state = game.STATE
        self.facts = game.facts()
        self.seated, self.present = table.seated, table.present
        self.turn, self.actor, self.actor_gone = play.turn, play.actor, bool(play.actor_gone)
        self.rule = play.rule
        self.mates = bytes(play.mates)
        self.tally, self.points = list(play.tally), list(play.points)
        self.halves, self.glasses = bytes(play.halves), bytes(play.glasses)  # parts of the tally
        for drink in game.poured:
            self.poured += ((drink.word, drink.unit, drink.owed(game), bool(drink.earlier)),)
        for person in self.seated:
            if table.status[person] & DRY:
                self.dry += (person,)
            for bit, role in enumerate(ROLES) if play.roles[person] else ():
                if play.roles[person] >> bit & 1:
                    self.roles += ((role, person),)
            if person in self.present:
                if as_points(table, play, person, 1):
                    self.scorers += (person,)
                if needs_water(play, person):
                    self.thirsty += (person,)
        if engine.aside:  # The dice or the card are put away while something is out of turn.
            back: Any = game.waiting[engine.aside - 1]
            self.card = None if back.card == NO_CARD else back.card
        elif play.on_table == DICE:
            self.dice = list(filter(None, play.faces))
            if play.faces[0] > self.sides:
                from core import shapes

                self.dice, self.sides = shapes.read(play.faces)
            if play.kept and self.prompt.fresh:
                self.kept = play.kept
        elif play.on_table == CARD:
            self.card = play.faces[0]
        elif play.on_table >= HANDS:
            from core.steps.hands import open_hands

            self.hands, self.counts, self.wild_ones = open_hands(game)
        if "held" in game.STATE:
            from core.steps.cards import held_cards

            self.held = held_cards(play)
            self.cards_left = list(play.pieces[: play.cards]).count(IN_PILE)
        elif any(play.pieces):
            self.lookers = list(filter(game.hand_seen_by, self.present))
            self.hand = game.hand_seen_by(viewer) if viewer in self.seated else ()

    def due(self) -> "list[tuple[str, int, Owing]]":
        """The drink that is up and, where the box rests, those that have just flowed past."""
        prompt = self.prompt
        due = []
        for word, unit, owed, earlier in () if prompt.flows else self.poured:
            if not earlier:
                due.append((word, unit, owed))
        if prompt.owed:
            due.append((prompt.word, prompt.unit, prompt.owed))
        return due
