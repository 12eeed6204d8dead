"""Turns the text of a rule into drafts, by handing each phrase to the module that knows it."""

from micropython import const

from core.people import ACTOR, OWN_ROLE, ROLES
from house import NAMED
from house.parser import MOST_STEPS, PhraseError, needs_a_card
from house.parser.phrases import blame, clauses, person, plain_step, row_of, words_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from house.deck import Deck
    from house.parser import Draft

_BECOME = const(0)  # These two are rows of the table "verb".
_NOTHING = const(2)


def read(text: str, word: str, deck: "Deck") -> "list[Draft]":
    """Raises PhraseError. Roles that the rule gives are added to the deck's."""
    small = text.lower().encode()
    may_guess = b"guess" in small or b" or " in small or b"call" in small or b"predict" in small
    # A rule that is plain as it stands is never read as a guess, nor as naming a deck's own role.
    if not text or may_guess or len(deck.role_names) > len(ROLES):
        try:
            return read_steps(text, word, {})
        except PhraseError as error:
            if error.args[0] not in ("word", "step"):
                raise
    try:
        return _read(text, word, deck, may_guess)
    except PhraseError as error:
        if error.args[0] not in ("word", "step"):
            raise
    from house.parser import roles

    roles.scan(deck)  # The rule may name a role that a later line gives.
    if "@" in text or deck.typed_names:
        from house.parser import players

        players.scan(text, deck)
    return _read(text, word, deck, may_guess)


def _read(text: str, word: str, deck: "Deck", may_guess: bool) -> "list[Draft]":
    question, texts = None, [text]
    if may_guess:
        from house.parser import guesses

        question, texts = guesses.split(text)
    steps: list[Draft] = []
    for part, ending in zip(texts, ("", "/+", "/-")):
        own_roles = {}
        for at, name in enumerate(deck.players):
            for mark in ("", "@"):
                own_roles[" ".join(words_of(mark + name))] = NAMED + at
        for at, name in enumerate(deck.role_names[len(ROLES) :]):
            own_roles[" ".join(words_of(name))] = OWN_ROLE + at
        found = read_steps(part, word + ending, own_roles, deck) if part else []
        if ending and needs_a_card(found):  # Another card lies on the table by then.
            raise PhraseError("step", part)
        steps += found or ([("Show", word + ending, ACTOR, 1, True)] if ending else [])
        if question is not None and not ending:
            steps.append(("Guess", word, question))
    if len(steps) > MOST_STEPS:
        raise PhraseError("steps", text)
    return steps


def read_steps(
    text: str, word: str, own_roles: "dict[str, int]", deck: "Deck | None" = None
) -> "list[Draft]":
    """Without a deck, only the plain phrases are known.

    An empty text gives a step that shows the rule's title, whereas "nothing" gives no step at all.
    """
    if not text:
        return [("Show", word, ACTOR, 1, True)]
    parts = clauses(text.rstrip(".!"))
    if not any(parts):
        raise PhraseError("step", text)
    steps: list[Draft] = []
    for clause in parts:
        if row_of("verb", words_of(" ".join(clause))) == _NOTHING:
            continue
        # Phrases that are joined by "and" share what they leave out: "left and right drink 2".
        waiting, who = [], ACTOR
        for at, phrase in enumerate(clause, 1):
            words = words_of(phrase)
            if at < len(clause) and (named := person(words, own_roles)) is not None:
                waiting.append(named)
                continue
            for size in range(len(words) - 1, 0, -1):
                if (named := person(words[:size], own_roles)) is not None:
                    who, words = named, words[size:]
                    break
            else:
                if waiting:
                    raise PhraseError("step", " and ".join(clause))
            for each in waiting + [who]:
                step = plain_step(phrase, word, each, words)
                if not step:
                    steps += _steps_for(phrase, word, each, words, own_roles, deck)
                elif words[0] in ("loser", "last") and steps and steps[-1][0] in ("Race", "Duel"):
                    # "Duel, loser drinks 2" is one contest with its stake, and not two contests.
                    steps[-1] = steps[-1][:-1] + step[-1:]
                else:
                    steps.append(step)
            waiting = []
            if len(steps) > MOST_STEPS:
                raise PhraseError("steps", text)
    if steps and steps[0][0] == "Finale" and not steps[1:]:  # The earlier cards show their title.
        steps.append(("Show", word, ACTOR, 1, True))
    for step in steps[:]:
        # Nothing can follow the end. A Finale shows nothing, so a press must not lead only to it.
        if step[0] in ("Over", "Finale"):
            steps.remove(step)
            steps.insert(len(steps) if step[0] == "Over" else 0, step)
    # A waterfall's word ends in a slash. The other drinks take that word, to be saved as one.
    word += "/"
    for step in steps:
        if word in step:
            return [("Drink", word) + each[2:] if each[0] == "Drink" else each for each in steps]
    return steps


def _steps_for(
    phrase: str,
    word: str,
    who: int,
    words: "list[str]",
    own_roles: "dict[str, int]",
    deck: "Deck | None",
) -> "list[Draft]":
    """The steps for a phrase that is not plain. A list of prompts has none of these."""
    if not deck:
        raise blame(phrase)
    from house.parser import turns

    if row_of("verb", words[:1]) == _BECOME and not turns.fits("skip", words):
        from house.parser import roles

        steps = roles.read(phrase, word, who, deck)
    else:
        steps = turns.read(phrase, word, who, words, own_roles)
    if not steps:
        raise blame(phrase, " ".join(own_roles), "waterfall", "reverse", "again", "skip", "value")
    return steps
