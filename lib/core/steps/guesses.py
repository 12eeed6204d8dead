"""A guess at the next card or throw, which the box judges.

What follows from it waits behind it: steps whose word is its own with "/+" for a right guess, and
with "/-" for a wrong one. The verdict drops the others.
"""

from micropython import const

from core.game import FACES, Step, take
from core.play import DECK, DISCARDED, IN_PILE
from core.prompt import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action
    from core.game import Game, Outcome

# Each question's word, and then its choices.
_QUESTIONS = const(
    (
        "guess_colour red black",
        "guess_height higher lower",
        "guess_suit spades hearts diamonds clubs",
        "guess_parity odd even",
    )
)
COLOUR, HEIGHT, SUIT = range(3)
_PARITY = const(3)
_VOID = const(9)  # This stands for the choice of a guesser who has gone.


class Guess(Step):
    CODE = 0xC0
    ARGUMENTS = "word question"
    REQUIRED = 2

    question: int

    def reach(self, game: "Game") -> "Outcome":
        words = _QUESTIONS[self.question].split()
        word, choices = self.word + "/" + words[0], words[1:]
        # Nothing is preselected, because undo cannot take a guess back.
        return Prompt("choose", word, ask="guess", choices=choices, final=choices, needed=True)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        choice = _QUESTIONS[self.question].split().index(action[1]) - 1
        return [Verdict(self.word, self.question, choice)]

    def without(self, game: "Game", person: int) -> Step:
        return Verdict(self.word, self.question, _VOID) if person == game.play.actor else self


class Verdict(Step):
    """Turns a card or throws the dice to judge a guess. The rule for those is not played."""

    CODE = 0xC1
    ARGUMENTS = "word question choice"

    def __init__(self, word: str, question: int, choice: int) -> None:
        self.word, self.question, self.choice = word, question, choice
        self.SEALS = choice != _VOID  # One that has lapsed shows nothing, so undo may pass it.

    def reach(self, game: "Any") -> "Outcome":
        dropped = [self.word + "/+", self.word + "/-"]
        if self.choice != _VOID:
            game.play.counter += 1
            answer = self._draw(game) if hasattr(game, "drawn") else self.throw(game)
            kept = dropped.pop(int(answer != self.choice))
            if hasattr(game, "drawn"):
                for at, step in enumerate(game.waiting):
                    if step.word.startswith(kept):
                        game.waiting[at] = game.house_suits.valued(step)
        game.waiting = [s for s in game.waiting if s.word[: len(self.word) + 2] not in dropped]
        return []

    def _draw(self, game: "Any") -> "int | None":
        # A game of throws never loads the steps of cards.
        from core.steps.cards import Cup, cards_at

        play = game.play
        before = play.faces[0]
        pile = [card for card in cards_at(play, IN_PILE) if card < DECK]
        card = take(game, pile or [card for card in range(DECK) if card != before])[0]
        play.faces[0] = card
        # A card that the cup waits for goes back into the pile.
        is_last = list(play.pieces[:DECK])[card % 13 :: 13].count(IN_PILE) == 1
        if pile and not (is_last and Cup in map(type, game.house_suits.rule_for(card))):
            play.pieces[card] = DISCARDED
        if self.question in (COLOUR, SUIT):
            return card // 13 if self.question == SUIT else int(card // 13 in (0, 3))
        if self.question == _PARITY:
            return card % 13 % 2
        return _compare((card - 1) % 13, (before - 1) % 13)  # Aces are high.

    def throw(self, game: "Game") -> "int | None":
        from core.steps.luck import count_dice

        play = game.play
        before, dice = sum(play.faces), take(game, FACES, 2)
        count_dice(game.table, play.counter, dice)
        play.faces[:2] = dice
        return 1 - sum(dice) % 2 if self.question == _PARITY else _compare(sum(dice), before)


def _compare(new: int, before: int) -> "int | None":
    """The place of the right choice. A tie makes both wrong."""
    return None if new == before else int(new < before)
