"""Steps that show something or ask the game's own questions."""

from core.game import Step, take
from core.people import ACTOR, EVERYONE, NOBODY
from core.play import NO_CARD, NOTHING
from core.prompt import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.actions import Action
    from core.game import Game, Outcome


def pick(word: str, ask: str, people: "Sequence[object]", **details: object) -> "Outcome":
    """A choice among people, or nothing if they have all gone."""
    return Prompt("pick", word, ask=ask, choices=people, **details) if people else []


def _among(values: "Sequence[object]", others: "Sequence[object]") -> "list[object]":
    found = []
    for value in values:
        if value in others:
            found.append(value)
    return found


class AboutPeople(Step):
    """A step whose `who` may be reckoned from the actor."""

    ARGUMENTS = "word who units"

    who = EVERYONE


class Show(AboutPeople):
    """A cue that lights `who`. Its words can name the `number`.

    If another step waits, it follows by itself, unless this one `stays` until GO.
    """

    CODE = 0x00
    ARGUMENTS = "word who number stays"
    KIND = "show"

    who = NOBODY
    number = 1
    stays = False

    def reach(self, game: "Game") -> "Outcome":
        lit = [self.who] if self.who < ACTOR else game.people(self.who)
        return Prompt(self.KIND, self.word, lit=lit, number=self.number, stays=bool(self.stays))


class Over(Show):
    """Ends the game."""

    CODE = 0x01
    KIND = "over"


class Ask(Step):
    """The actor chooses among what the game offers. The question can name the `number`."""

    CODE = 0x02
    ARGUMENTS = "word number allows_peek"

    number = 1
    allows_peek = False

    def reach(self, game: "Game") -> "Outcome":
        choices, likeliest = game.offer(self)
        final = game.final_choices(self)
        if final is None:
            final = choices if likeliest is None else ()
        return Prompt(
            "choose",
            self.word,
            ask=self.word,
            choices=choices,
            likeliest=likeliest,
            final=_among(choices, final),
            number=self.number,
            allows_peek=bool(self.allows_peek),
            needed=True,
        )

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return game.answered(self, action[1])


class Pick(AboutPeople):
    """Asks for one of `who`. Anyone may answer, unless it is `by_actor`."""

    CODE = 0x03
    ARGUMENTS = "word who by_actor"

    by_actor = False

    def reach(self, game: "Game") -> "Outcome":
        chooser = game.play.actor if self.by_actor and not game.play.actor_gone else None
        people, needed = game.candidates(self)[0], not game.answer_has_gone(self)
        final = _among(game.final_choices(self) or (), people)
        return pick(self.word, self.word, people, needed=needed, chooser=chooser, final=final)

    def leave(self, game: "Game", action: "Action") -> "list[Step]":
        return game.answered(self, NOBODY if action[0] == "go" else action[1])


class Quiet(Step):
    """Shows nothing, but counts as a consequence, for a rule that must not be given away."""

    CODE = 0x04
    REQUIRED = 0


class Seal(Quiet):
    """Undo stops here."""

    CODE = 0x05
    SEALS = True


class Back(Step):
    """The end of something entered out of turn. Until then, only a held `card` is on show."""

    CODE = 0x06
    ARGUMENTS = "card"
    REQUIRED = 0

    card = NO_CARD

    def reach(self, game: "Game") -> "Outcome":
        game.poured = []
        return []


class Sweep(Quiet):
    """Takes the dice off the table, before a cue about someone who did not throw them."""

    CODE = 0x07

    def reach(self, game: "Game") -> "Outcome":
        game.play.on_table = NOTHING
        return []


class Spin(Step):
    """Chance picks whose turn it is.

    It is one of the steps of core.steps.luck. It is defined here so that a game of cards, which
    begins with it, need not load the others.
    """

    CODE = 0x11
    ARGUMENTS = ""

    def reach(self, game: "Game") -> "Outcome":
        play = game.play
        play.counter += 1
        play.on_table = NOTHING
        play.turn = play.actor = take(game, game.table.present)[0]
        return []


def announce(game: "Game", step: Step) -> "list[Step]":
    """A cue for the step that has just been carried out, unless the next one says the same."""
    said_next = len(game.waiting) > 1 and game.waiting[1].word == step.word
    return [] if said_next else [Show(step.word, step.who, stays=True)]
