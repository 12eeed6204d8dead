"""Where dice, cards and large icons stand, at rest and in motion."""

from micropython import const

from ui.screen import REVEAL_MS
from ui.screen.pieces import Piece, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ui.screen import Art, CardArt, DiceArt, Scene
    from ui.screen.pieces import Box, Colours
    from ui.screen.theme import Theme

_FRAMES = const(8)  # of a tumbling die, and of a turning card
FRAME_MS = REVEAL_MS // _FRAMES


def frame(theme: "Theme", art: "DiceArt | CardArt", step: int) -> "list[Piece]":
    """A step of the animation. It depends on how many dice there are, and on no face."""
    if art[0] == "card":
        return [theme.picture("cards", "turn" + str(step), 0, 0, theme.card, theme.plain)]
    # The dice move in turn, so that a step redraws only every other one.
    share = min(2, len(art[1]))
    turns = [((step + die % 2) // share + 3 * die) % _FRAMES for die in range(len(art[1]))]
    return _centred(theme, ["roll" + str(turn) for turn in turns])


def choices(
    theme: "Theme", scene: "Scene", icon: str, has_words: bool, tint: "Colours"
) -> "Iterator[tuple[list[Piece], Box]]":
    """Each way to show the art, the largest first, with the box that it leaves for words."""
    art = scene.art
    width = theme.width - theme.gap // 2  # the page bar runs down the right edge
    height = theme.height - (theme.gap if scene.place else 0)
    alone = not (scene.headline or scene.body)
    if art and art[0] == "hand":
        size = theme.dice[2]
        x = (width - len(art[1]) * (size + theme.gap // 2)) // 2
        y = (height - size) * 2 // 3 if alone else height - size - 2
        yield _grid(theme, art[1], size, x, y, 1), (0, 0, width, y - 1)
    elif art and art[0] == "bid" and alone:
        size, font = theme.dice[1], theme.headline_fonts("12×")[0]
        y = height - size - theme.gap
        times = str(art[1]) + "×"
        count = text(
            width // 2 - len(times) * font[0], y + (size - font[1]) // 2, font, times, tint
        )
        yield [count] + _grid(theme, art[2:], size, width // 2 + 2, y, 1), (0, 0, width, y)
    elif art and art[0] == "dice" and not has_words:
        yield _centred(theme, art[1]), (0, 0, width, height)
    else:
        for pieces in _at_the_side(theme, art, icon, height, tint):
            x = max(piece.x + piece.width for piece in pieces) + theme.gap
            if x < width * 5 // 9:
                yield pieces, (x, 0, width - x, height)
        if not art or art[0] == "card":
            yield [], (0, 0, width, height)


def _at_the_side(
    theme: "Theme", art: "Art | None", icon: str, height: int, tint: "Colours"
) -> "Iterator[list[Piece]]":
    if art and art[0] == "dice":
        count = len(art[1])
        for down in range(1, 4):
            size = theme.dice[down - 1]
            high = min(down, count) * (size + theme.gap // 2) - theme.gap // 2
            yield _grid(theme, art[1], size, 0, (theme.height - high) // 2, down)
    elif art and art[0] == "card":
        colours = theme.red_card if art[1][-1] in "HD" else theme.plain
        yield [theme.picture("cards", art[1][:5], 0, 0, theme.card, colours)]  # Jokers look alike.
    elif art and art[0] == "bid":
        font = theme.headline_fonts("12×")[0]
        y = (height - theme.dice[1] - font[1]) // 2
        die = _grid(theme, art[2:], theme.dice[1], 0, y + font[1], 1)
        yield die + [text(0, y, font, str(art[1]) + "×", tint)]
    elif icon:
        size = theme.icons[0]
        yield [theme.picture("icons", icon, 0, (height - size) // 2, (size, size), tint)]


def _centred(theme: "Theme", faces: "Sequence[object]") -> "list[Piece]":
    down = 1 if len(faces) < 3 else 2
    size = theme.dice[down - 1]
    space = theme.gap // 2
    x = (theme.width + space - (len(faces) + down - 1) // down * (size + space)) // 2
    return _grid(theme, faces, size, x, (theme.height + space - down * (size + space)) // 2, down)


def _grid(
    theme: "Theme", faces: "Sequence[object]", size: int, x: int, y: int, down: int
) -> "list[Piece]":
    """Dice in columns of `down`."""
    step = size + theme.gap // 2
    return [
        theme.picture(
            "dice", face, x + at // down * step, y + at % down * step, (size, size), theme.plain
        )
        for at, face in enumerate(faces)
    ]
