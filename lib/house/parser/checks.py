"""The second stage of opening a deck: loads its game, makes its steps, and checks the whole.

It also notes on the deck what its rules need beyond their base game.
"""

from micropython import const

from core.people import NEXT, PREVIOUS, ROLES, holders
from core.play import DECK, Play
from core.steps.talk import Show
from house.parser import MOST_STEPS, MOST_UNITS, RANKS, make_step, needs_a_card, of_kind, word_for
from whole_files import DeckError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

    from core.game import Rules
    from house.deck import Deck
    from house.parser import RANKS, Faults, Found
    from house.parser.deck_file import Drafts

_MOST_TIMED = const(3)


def complete(
    deck: "Deck", drafts: "Drafts", found: "Found", base: "Callable[[str], Any]"
) -> "Iterator[DeckError]":
    """Yields the faults, or raises one that ends it. `base` gives a game's class, or None."""
    keys = sorted(drafts, key=lambda key: found[key][0])  # The board's dicts keep no order.
    typed = deck.base or base_in(deck, drafts, keys)
    name = typed.lower().replace(" ", "_").replace("-", "_")
    for letter in ("Ñ", "ñ", "n\u0303"):  # The board's lower() knows only ASCII.
        name = name.replace(letter, "n")
    deck.base = "throws" if name == "dice" else "kings" if name == "ring_of_fire" else name
    game_class = deck.game_class = base(deck.base)
    if not hasattr(game_class, "RULES"):
        raise DeckError(deck.path, found["base"][0], "base", typed)
    if not keys and not game_class.RULES:
        raise DeckError(deck.path, 0, "no_rules")
    rules = deck.rules = dict(game_class.RULES)
    last = None
    for at, key in enumerate(keys):
        # With cards "any three" is a rank, but with dice it is one die, like "any 3".
        is_one_die = key in RANKS[1:6] and found[key][1].lower().split()[:-1] == ["any"]
        if is_one_die and not hasattr(game_class, "drawn") and "any " + key not in found:
            keys[at] = "any " + key
            found[keys[at]] = found[key]
        if drafts[key] is not last:  # The keys of one line share its steps.
            steps = tuple(map(make_step, drafts[key]))
        last, rules[keys[at]] = drafts.pop(key), steps
    for key, cause, detail in faults(deck, keys, found):
        yield DeckError(deck.path, found[key][0], cause, detail)
    # A card that asks for nothing still shows its title, whereas such a throw just ends the turn.
    for key in keys if hasattr(game_class, "drawn") else ():
        rules[key] = rules[key] or [Show(word_for(key))]


def base_in(deck: "Deck", drafts: "Drafts", keys: "list[str]") -> str:
    """Tells cards from dice by the first line that can be for only one of them."""
    for key in keys:
        if _is_for_cards(key):
            return "cards"
        if key not in RANKS:
            return "throws"
        if needs_a_card(drafts[key]):
            return "cards"
    if deck.jokers:
        return "cards"
    raise DeckError(deck.path, 0, "which" if keys else "no_rules")


def _is_for_cards(key: str) -> bool:
    """Whether only a card can have this key. The keys 2 to 10 can be cards or throws."""
    return key[0] in "AJQK*" or key[-1].isupper()


def role_name(who: int) -> "str | None":
    """The role in a group that `holders` made."""
    index = who - holders(ROLES[0])
    return ROLES[index] if 0 <= index < len(ROLES) else None


def faults(deck: "Deck", keys: "list[str]", found: "Found") -> "Faults":
    """`keys` are those of the deck's own rules, in the order of the file."""
    game_class: Any = deck.game_class
    with_cards, rules = hasattr(game_class, "drawn"), deck.rules
    every_step = [step for rule in rules.values() for step in rule]
    # A built-in game may give a role in its own way, as with an election.
    roles = [role_name(step.who) for rule in game_class.RULES.values() for step in rule]
    roles += [getattr(step, "role", None) for step in every_step]
    fitting, timed = [], []
    for key in keys:
        rule = rules[key]
        if with_cards == _is_for_cards(key) or key in RANKS[1:10]:
            fitting.append(key)
        else:
            yield key, "dice_only" if with_cards else "cards_only", found[key][1]
        if with_cards and (key not in RANKS or of_kind(rule, "Guess")):
            deck.has_suits = True
        for step in rule:
            if not with_cards and of_kind([step], "Hold", "Cup"):
                yield key, "cards_only", "keep" if hasattr(step, "power") else "cup"
            if not with_cards and of_kind([step], "Finale"):
                yield key, "cards_only", "the last one"
            if step.units > MOST_UNITS and with_cards:
                deck.has_suits = True
            elif step.units > MOST_UNITS and key != "doubles":
                yield key, "amount", "face"
            if step.who in (NEXT, PREVIOUS) or of_kind([step], "Reverse", "Again", "Skip"):
                deck.has_turns = True
            role = role_name(step.who)
            if role and role not in roles:
                is_master = role in ("thumb", "question")
                yield key, "role", role + " master" if is_master else role.replace("_", " ")
        if len(of_kind(rule, "Hold")) > 1:
            yield key, "twice", "keep"
    if with_cards and (deck.has_suits or deck.jokers):
        deck.has_suits = True
        yield from _card_faults(rules, keys, found)
    elif not with_cards:
        from house.parser import dice_checks

        yield from dice_checks.faults(deck, keys, fitting, found)
    for key in keys:
        for step in of_kind(rules[key], "Title"):
            deck.has_titles = True
            if step.turns + step.rounds and step.title not in timed:
                timed.append(step.title)
                if len(timed) > _MOST_TIMED:
                    yield key, "timed", str(_MOST_TIMED)
    deck.timed = timed
    for kind, wording, users in (
        ("topic", "clock with a topic", [s for s in of_kind(every_step, "Clock") if s.topic]),
        ("king", "make a rule", of_kind(every_step, "Rule")),
    ):
        if kind in found and kind not in deck.ideas:
            yield kind, "empty", found[kind][1]
        elif kind in found and not users:
            yield kind, "unused", wording
    if deck.has_turns or deck.has_titles:
        try:
            deck.make(None, Play())  # type: ignore[arg-type]
        except ValueError:  # An owner's game has used up the room for state.
            yield "base", "base", deck.base


def _card_faults(rules: "Rules", keys: "list[str]", found: "Found") -> "Faults":
    """One card can have several rules, such as those of its rank and its suit."""
    from games._families.suits import keys_for

    powers: dict[int, str] = {}  # The save has room for one power for each rank.
    keepers = [key for key in keys if of_kind(rules[key], "Hold")]
    # A card has one rule for its rank, and at most all that begin with *. Most decks are far from
    # the limit even so, and are spared a look at every card.
    most = max(map(len, rules.values())) if rules else 0
    most += sum([len(rules[key]) for key in rules if key.startswith("*")])
    for card in range(DECK) if keepers or most > MOST_STEPS else ():
        reading = keys_for(rules, card)
        blamed = [key for key in keys if key in reading]
        steps = [step for key in reading for step in rules.get(key, ())]
        if blamed and len(steps) > MOST_STEPS:
            yield blamed[-1], "steps", " + ".join([found[key][1] for key in blamed])
        for step in of_kind(steps, "Hold") if keepers else ():
            if powers.setdefault(card % 13, step.power) != step.power:
                yield ([key for key in blamed if key in keepers] or keepers)[-1], "powers", ""
    for step in rules.get("Joker", ()):
        needs_rank = step.units > MOST_UNITS and "/" not in step.word
        needs_rank = needs_rank or bool(of_kind([step], "Cup", "Finale"))
        for guess in of_kind([step], "Guess"):
            from core.steps.guesses import HEIGHT

            needs_rank = guess.question == HEIGHT
        if needs_rank:
            yield "Joker", "joker", ""
