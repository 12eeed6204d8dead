"""The actions that `Engine.act` takes. Only readers and the type checker need this module.

An action is a tuple of plain data: a verb, and then its details.

These answer the prompt:
    ("go",)                         goes on, or skips a question that was settled aloud
    ("flow",)                       goes on from a prompt that leaves by itself
    ("choose", choice)
    ("choose_many", people)
    ("give", person, units)
    ("give_rest", person)           is undone together with the gift before it
    ("stop", person)                stops the clock at that person
    ("looked", person)              has seen their hidden dice
    ("shield", holder)              without a holder, the box finds out who plays it
    ("buddy", caller)               likewise
    ("undo",)

These are entered out of turn, and core.asides carries them out:
    ("call", word)                  a slip against a role, or one of the game's own calls
    ("settle", person, units)
    ("use_card", card)
    ("give_card", card, person)

These change who is at the table, in core.seating:
    ("step_away", person)
    ("come_back", person)
    ("join", person, neighbour)     sits down on the neighbour's left
    ("leave", person)

These decide what becomes a drink, in core.care. They are also taken between games:
    ("go_dry", person)              changes from drinks to points, or back
    ("set_limit", units)            0 is no limit
    ("set_unit", index)             into core.table.UNITS
    ("clear_tally",)

Only phones send these, which core.phone_actions carries out:
    ("bid", quantity, face)
    ("challenge", person)           of the bid that stands, whether it was entered or spoken
    ("ballot", person)              turns a vote that is aloud into a secret one
    ("vote", person, choice)
    ("aloud",)                      turns it back

core.offers finds which of the rare ones can be made now.

Ten hands allow 300 bids, so a client lists them in two stages. `offers("quantity", who)` gives a
("quantity", n) for each quantity that can be bid, and `offers("bid", who, n)` the bids of n dice.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence
    from typing import Any

    Action = tuple[Any, ...]
    # Each action comes with the people who may make it. The table may make them all.
    Offers = Iterator[tuple[Action, Sequence[int]]]
