"""A prompt is all that the table is shown and asked at one moment. It is made from a step."""

from engine import drinks, steps

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from engine.game import Choice, Game
    from engine.steps import Step

SUGGESTIONS = 32  # topics, and king's rules, in each language
_ASKS = {
    steps.Race: "loser",
    steps.Point: "target",
    steps.Vote: "minority",
    steps.Duel: "opponent",
    steps.Mate: "mate",
}


class Prompt:
    """The defaults stand on the class, so a prompt takes heap only for what it uses."""

    ask = ""
    seat: "int | None" = None  # a person, as are all seats in the engine
    amount = 0
    choices: "Sequence[Choice]" = ()
    cursor: "Choice | None" = None
    by_seat = False  # the choices are people
    dimmed: "Sequence[int]" = ()
    needed = False  # it cannot be settled aloud
    most = 1  # seats that a pick takes
    lit: "Sequence[int]" = ()  # whom a cue is about
    owed: "Sequence[tuple[int, int, int]]" = ()  # (person, drinks, points)
    shields: "Sequence[int]" = ()
    callers: "Sequence[int]" = ()  # who may call the buddy
    topic: "int | None" = None
    clock = False
    flows = False  # the next prompt follows by itself
    fresh = False  # the first to show this throw, card or showdown
    repeat = False  # a drink that has been up before
    seen = False  # these two are the UI's
    marked: "tuple[int, ...]" = ()

    def __init__(self, kind: str, word: str, **details: object) -> None:
        self.kind = kind
        self.word = word
        for name, value in details.items():
            setattr(self, name, value)


def prompt_for(game: "Game", step: "Step") -> "Prompt | None":
    """None when the people that the step was for have gone."""
    kind, word, who, amount = step
    play = game.play
    # Suggestions use up no chance, or asking for one would change the next card.
    idea = (play.seed[0] + 7 * play.counter) % SUGGESTIONS
    if kind is steps.Served:
        owed = [(p,) + drinks.split(game, p, who[p]) for p in game.table.present if who[p]]
        shields = drinks.relievable(game, step, "shield")
        callers = drinks.relievable(game, step, "buddy")
        return Prompt("drink", word, owed=owed, shields=shields, callers=callers) if owed else None
    if kind in (steps.Show, steps.Over):
        name = "show" if kind is steps.Show else "over"
        return Prompt(name, word, lit=game.people(who), amount=amount)
    if kind is steps.Clock:
        return Prompt("show", word, clock=True, topic=idea if amount else None)
    if kind is steps.Peek:
        return Prompt("peek", word, seat=game.people(who)[0])
    if kind is steps.Rule:
        rules = ["own"] + [(idea + number) % SUGGESTIONS for number in range(SUGGESTIONS)]
        return Prompt("choose", word, ask="rule", choices=rules, cursor="own")
    if kind is steps.Ask:
        choices, likeliest = game.offer(step)  # type: ignore[attr-defined]
        return Prompt("choose", word, ask=word, choices=choices, cursor=likeliest, amount=amount)
    return _seat_prompt(game, step)


def _seat_prompt(game: "Game", step: "Step") -> "Prompt | None":
    kind, word, _, amount = step
    prompt = Prompt("pick", word, by_seat=True, amount=amount, needed=kind is steps.Pick)
    if kind is steps.Relief:
        people = drinks.relievable(game, game.play.steps[1], word)
    else:
        people, prompt.dimmed = game.candidates(step)
    prompt.choices = people
    if kind is steps.HandOut:
        prompt.kind = "deal"
    else:
        prompt.ask = _ASKS.get(kind, word)
    if kind is steps.Vote:
        prompt.most = (len(people) - 1) // 2
        prompt.choices = people + ["all"] if prompt.most else ["all"]  # type: ignore[list-item]
    return prompt if people else None
