"""Steps as bytes. Saves, undo and house rules all rest on their coming back the same."""

import pytest

from core.layout import add_fields
from core.packing import pack_steps
from core.people import POWERS, ROLES
from core.play import Play
from core.restoring import kind_of, unpack_record, unpack_steps
from core.steps.drinks import Drink
from core.table import Record
from support.house_rules import spelt_out
from support.step_kinds import FAMILY_OF, KINDS

NUMBERS = [0, 1, 0x9F, 0xA0, 0xFE, 0xFF]
WORDS = ["", "seven", "@*3", "skål", *ROLES, *POWERS]
ROWS = [bytes(12), bytes(range(12)), b"\xff" * 12, b"\0\3" * 6, bytes(range(200, 212))]
VALUES = {
    "word": WORDS,
    "role": ROLES,
    "power": POWERS,
    "place": [b"", b"\0\0", b"\xff\1"],
    "card": [bytes(3), b"\xff\xff\3"],
    "spared": [b"", bytes(range(12))],
    "looked": [b"", b"\0", bytes(range(11))],
    **dict.fromkeys(["shares", "drinks", "points", "given"], ROWS),
}


def examples(kind):
    values = VALUES | {"dice": ROWS} if kind.__name__ == "Shake" else VALUES
    values = values | {"card": NUMBERS} if kind.__name__ == "Back" else values
    columns = [values.get(name, NUMBERS) for name in kind.ARGUMENTS.split()]
    return [kind(*[each[n % len(each)] for each in columns]) for n in range(len(WORDS))]


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_every_kind_of_step_comes_back_the_same(kind):
    for step in examples(kind):
        [back] = unpack_steps(pack_steps([step]))
        assert (type(back), vars(back)) == (kind, vars(step))


def test_a_queue_of_every_kind_comes_back_in_order():
    for queue in ([], *zip(*map(examples, KINDS), strict=True)):
        assert spelt_out(unpack_steps(pack_steps(queue))) == spelt_out(queue)


def test_each_kind_has_a_code_of_its_own_that_begins_with_its_modules_number():
    assert [kind_of(kind.CODE) for kind in KINDS] == KINDS
    numbers = {(family, kind.CODE >> 4) for kind, family in FAMILY_OF.items()}
    assert len(numbers) == len(set(FAMILY_OF.values()))


@pytest.mark.parametrize(
    ("values", "details", "message"),
    [
        ((), {}, "Drink needs word"),
        ((), {"units": 2}, "Drink needs word"),
        (("a", 0, 1, 2), {}, r"Drink takes \(word who units\)"),
        (("a",), {"unit": 2}, "Drink takes"),
        (("a", 0), {"who": 1}, "Drink takes"),
    ],
)
def test_a_step_refuses_a_missing_unknown_or_repeated_argument(values, details, message):
    with pytest.raises(TypeError, match=message):
        Drink(*values, **details)


@pytest.mark.parametrize(
    "data",
    [
        b"",
        b"\1",
        b"\1\x0f",
        b"\1\xa0",
        b"\1\xf0",
        b"\1\0\xc0",
        b"\1\4\xc1a",
        b"\1\4\xaf",
        b"\1\4\xc0\xff",
    ],
)
def test_broken_steps_are_refused(data):
    with pytest.raises(ValueError):
        unpack_steps(data)


class Sample(Record):
    def __init__(self):
        add_fields(self, "byte:B halves:4:N short:H three:2:T long:I raw:2:b")


def test_a_record_is_its_fields_in_order_and_little_endian():
    sample, data = Sample(), bytes.fromhex("ff 12af 3412 030201ffffff 04030201 6162")
    sample.byte, sample.halves, sample.short = 255, [1, 2, 10, 15], 0x1234
    sample.three, sample.long, sample.raw = [0x010203, 0xFFFFFF], 0x01020304, bytearray(b"ab")
    assert sample.pack() == data
    other = Sample()
    assert (unpack_record(other, data + b"rest"), vars(other)) == (b"rest", vars(sample))
    with pytest.raises(ValueError, match="cut short"):
        unpack_record(other, data[:-1])


@pytest.mark.parametrize(
    ("name", "value"), [("byte", 256), ("byte", -1), ("halves", [0, 16, 0, 0]), ("short", 1 << 16)]
)
def test_a_value_that_does_not_fit_its_field_is_refused_by_name(name, value):
    sample = Sample()
    setattr(sample, name, value)
    with pytest.raises(ValueError, match=name):
        sample.pack()


def test_a_field_of_several_may_be_given_as_any_sequence():
    sample = Sample()
    sample.byte, sample.halves, sample.three, sample.raw = True, (1, 2, 3, 4), range(2), b"ab"
    assert sample.pack() == bytes.fromhex("01 1234 0000 000000010000 00000000 6162")


def test_the_undo_history_can_name_each_place_in_the_play_record_with_one_byte():
    assert len(Play().pack()) <= 255
