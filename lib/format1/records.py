"""Reads a save of format 1 into today's records. docs/save-format.md has both layouts."""

from core.game import Game
from core.layout import add_fields
from core.packing import pack_steps
from core.play import DECK, DISCARDED, IN_PILE, Play
from core.restoring import kind_of, unpack_record
from core.shuffle import SUGGESTIONS
from core.steps.talk import Back
from core.table import MOST_SEATS, Record, Table
from format1.books import in_nibbles, label_units, poured_so_far
from format1.steps import KINDS, QUESTIONS, to_core

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.game import Hash, Step
    from format1.steps import OldStep

FORMAT = 1
_RULE = 0x71  # the code of the step

_TABLE_FIELDS = (
    "format:B seats:B order:12:N status:12:N aim:B nudges:12:B unit:B limit:B minutes:H "
    "counted:I histogram:6:I language:I language_setting:H mute:B brightness:B face_turn:B "
    "cursor:B remembered_games:6:H remembered_options:6:I"
)
_PLAY_FIELDS = (
    "game:I edition:I options:I seed:16:b counter:I shaken:I lots:B turn:B actor:B on_table:B "
    "faces:6:B phase:B count:B note:B bid:3:B rule:B pieces:60:n powers:14:N "
    "score:12:N marks:12:N roles:12:B mates:12:N poured:12:B tally:12:H points:12:H period:H "
    "recent:72:b"
)


class _OldTable(Record):
    def __init__(self) -> None:
        add_fields(self, _TABLE_FIELDS)


class OldPlay(Record):
    phase: int
    count: int
    note: int
    bid: "list[int]"
    score: "list[int]"
    marks: "list[int]"
    poured: "list[int]"
    recent: bytearray

    def __init__(self) -> None:
        add_fields(self, _PLAY_FIELDS)


class Save:
    """A game's own state is copied in its old order. `format1.games` rearranges a built-in's."""

    def __init__(self, data: bytes) -> None:
        """Raises ValueError for bytes that are no whole save."""
        self.table, self.play = table, play = Table(), Play()
        old_table, old = _OldTable(), OldPlay()
        rest = unpack_record(old, unpack_record(old_table, data))
        _copy(old_table, table, "format")
        _copy(old, play, "phase count note bid score marks poured recent")
        play.numbers[:6] = [old.phase, old.count, old.note] + old.bid
        play.rows[0][:], play.rows[1][:] = old.score, old.marks
        play.powers = bytearray(powers_from(play.powers, play))
        play.recent = bytearray(in_nibbles(old.recent))
        label_units(table, play)
        self.old, self.poured = old, poured_so_far(old.poured, table, play)
        try:
            self.steps: list[Step] = _line_to_core(_read_steps(rest), table, play)
        except IndexError:
            raise ValueError("a save with broken steps") from None

    def keep_suggested_rule(self, sha256: "Hash") -> None:
        """The list of suggestions begins elsewhere today. The cursor stays on the same one."""
        table, play = self.table, self.play
        if table.cursor > 1 and self.steps and self.steps[0].CODE == _RULE:
            rule = (play.seed[0] + 7 * play.counter + table.cursor - 2) % SUGGESTIONS
            game = Game(table, play)
            game.sha256 = sha256
            placed: Any = self.steps[0].reach(game)
            prompt = placed[0].reach(game)
            table.cursor = 1 + prompt.choices.index(rule)

    def pack(self) -> bytes:
        return self.table.pack() + self.play.pack() + pack_steps(self.poured + self.steps)


def powers_from(indexes: "Sequence[int]", play: Play) -> "list[int]":
    """Format 1 had 0 both for a rank without a power and for a token."""
    cards = () if play.shaken else range(DECK)  # or else `pieces` holds dice
    held = [card % 13 for card in cards if play.pieces[card] not in (IN_PILE, DISCARDED)]
    return [index + 1 if index or rank in held else 0 for rank, index in enumerate(indexes)]


def _copy(old: Record, new: Record, but_for: str) -> None:
    for name in old.names:
        if name not in but_for.split():
            setattr(new, name, getattr(old, name))


def _line_to_core(line: "Sequence[OldStep]", table: "Table", play: "Play") -> "list[Step]":
    """The waiting steps of a save. The gifts of a hand-out stand behind it."""
    steps: list[Step] = []
    for step in line:
        was_up = not steps or isinstance(steps[-1], Back)
        if step[0] == "Owed" and steps and hasattr(steps[-1], "given"):
            steps[-1] = steps[-1].but(given=step[2])
        elif was_up and step[0] in QUESTIONS:  # The table is past the cue.
            steps.append(kind_of(QUESTIONS[step[0]])(*step[1:]))
        else:
            steps += to_core(step, table, play)
    return steps


def _read_steps(data: bytes) -> "list[OldStep]":
    found, start = [], 1
    for _ in range(data[0]):
        kind = KINDS[data[start]][0]
        by_person = kind in ("Owed", "Served")
        end = start + 3 + (MOST_SEATS if by_person else 1)
        last = data[end - 1]
        found.append((kind, data[start + 1], data[start + 3 : end] if by_person else last, start))
        start = end
    words = data[start:].decode().split(" ")
    return [(kind, words[word], who, data[at + 2]) for kind, word, who, at in found]
