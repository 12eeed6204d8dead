"""Where each field lies in the records. Only the start of a game needs this module."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

_CODES = const("NBHTInb")
_MOST_SCORES = const(4)  # Each adds 25 bytes to a save, and to every step of undo.
_PEOPLE = const(12)
# docs/save-format.md describes these, and the classes Table and Play say what each field holds.
TABLE_FIELDS = (
    "format:B seats:B order:12:N status:12:n aim:B nudges:12:b unit:B limit:B limit_unit:B "
    "minutes:H counted:T histogram:6:T language:I language_setting:H mute:B brightness:B "
    "face_turn:B cursor:B asking:B remembered_games:6:H remembered_options:6:T volume:B "
    "shuffle_key:H lists:6:B list_places:6:H last_topic_at:H"
)
PLAY_FIELDS = (
    "game:I edition:I options:T seed:16:b counter:T shaken:T lots:B turn:B actor:B "
    "actor_gone:B on_table:B faces:6:B rule:B pieces:60:n powers:14:n numbers:8:B "
    "first_row:12:N second_row:12:N third_row:12:N fourth_row:12:N roles:12:b mates:12:N "
    "tally:12:H halves:12:b glasses:12:b points:12:H period:H recent:72:n"
)


def add_fields(record: "Any", fields: str) -> None:
    """Give a new record its fields, all at zero. Each is "name:code", or "name:count:code".

    The code N takes half a byte, and B, H, T and I take one to four bytes. With n or b in place
    of N or B, the field is a bytearray. That takes less heap than a list, but on the board it has
    no `in`, `count` or stepped slice. The text is read only once for each class, as that is slow.
    """
    kind = type(record)
    if not kind.names:
        names, counts, sizes = [], bytearray(), bytearray()
        for field in fields.split():
            parts = field.split(":")
            # Once the board knows a name, a split gives its one copy and not a new string.
            setattr(record, parts[0], 0)
            names.append(field.split(":")[0])
            counts.append(int(parts[1]) if len(parts) == 3 else 0)
            sizes.append(_CODES.index(parts[-1]))
        kind.names, kind.counts, kind.sizes = tuple(names), counts, sizes
    for name, count, size in zip(kind.names, kind.counts, kind.sizes):
        is_raw = size >= _CODES.index("n")
        setattr(record, name, bytearray(count) if is_raw else [0] * count if count else 0)


def lay_out(
    game_class: type, play: "Any", taken: "Sequence[int]" = (0, 0, 0), game: "Any" = None
) -> "list[int]":
    """Give each of a class's `core.state` fields its place, or raise ValueError if none is left.

    `taken` counts the numbers, rows and scores that are in use already. The new counts are
    returned, so that the state of house rules can follow that of their game. Fields are known by
    their KIND, so that a game without any never loads core.state. A `game` is told of its lists.
    """
    declared: list[Any] = []
    classes, counts = [game_class], []
    for each in classes:  # The board has no __mro__, so the list grows as it is walked.
        declared += each.__dict__.items()
        for base in each.__bases__:
            if base not in classes and base is not object:
                classes.append(base)
    room = len(play.numbers), len(play.rows), _MOST_SCORES
    for kind, place, most in zip(("Number", "ByPerson", "Scores"), taken, room):
        fields = {}
        for name, field in declared:
            if getattr(field, "KIND", "") == kind:
                fields[field.order], field.name = field, name
        for order in sorted(fields):
            fields[order].place = place
            place += 1
            if game and kind != "Number":
                game._rows += (fields[order],)
        if place > most:
            raise ValueError(f"a game can have {most} of {kind}")
        counts.append(place)
    while len(play.scores) < counts[-1]:
        play.scores += ([0] * _PEOPLE,)
    return counts
