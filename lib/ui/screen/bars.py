"""The two figures of a histogram. Only a menu shows one."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.screen.layout import Canvas


def add_bars(canvas: "Canvas", counts: "Sequence[int]", top: int) -> None:
    size = canvas.theme.chart[2]
    floor = canvas.theme.height - size - 3
    for die, count in enumerate(counts, 1):
        x = canvas.width * (2 * die - 1) // 12 - size // 2
        canvas.picture(x, floor + 1, (size, size), "dice", die, canvas.theme.plain)
        if count:
            height = max(1, (floor - top) * count // max(counts))
            canvas.block(x, floor - height, size, height, canvas.tint[1])


def add_numbers(canvas: "Canvas", counts: "Sequence[int]", top: int) -> None:
    """Add the histogram's counts, in two columns where there is room for three rows."""
    theme = canvas.theme
    size, height = theme.chart[2], theme.height - top
    rows = min(3, height // (size + 1))
    for at, count in enumerate(counts):
        x, y = at // rows * canvas.width * rows // 6, top + at % rows * (height // rows)
        canvas.picture(x, y, (size, size), "dice", at + 1, theme.plain)
        y += (size - theme.small[1]) // 2
        canvas.text(x + size + 3, y, theme.small, str(count), theme.plain)
