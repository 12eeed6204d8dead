"""Reading and changing a game's options before it starts. In play, `Game.option` reads them.

They are packed into one number, with three bits each for the index of the value.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Value = int | str
    Options = Sequence[tuple[str, Sequence[Value]]]


def find(options: "Options", name: str) -> "tuple[int, Sequence[Value]]":
    for index, (key, values) in enumerate(options):
        if key == name:
            return 3 * index, values
    raise KeyError(name)


def value_of(options: "Options", packed: int, name: str) -> "Value":
    shift, values = find(options, name)
    return values[(packed >> shift & 7) % len(values)]


def with_value(options: "Options", packed: int, name: str, value: "Value") -> int:
    shift, values = find(options, name)
    return packed & ~(7 << shift) | list(values).index(value) << shift
