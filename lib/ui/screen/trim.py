"""What goes round the edge: the hints, the bars for place and page, and small pictures."""

from micropython import const

from ui.screen.flow import tidy
from ui.screen.pieces import Piece, block, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen import Scene
    from ui.screen.pieces import Colours, Size
    from ui.screen.theme import Theme

HINT_LETTERS = 19
_LOW_BATTERY = const(25)  # percent; above it, the corner beside dice or a card is left to the icon


def words(scene: "Scene") -> "tuple[str, str, str]":
    """Title, headline and body. Hints too long for their line go to the end of the body."""
    body = scene.body if _hints_fit(scene) else scene.body + "\n" + " · ".join(scene.hints)
    return tidy(scene.title), tidy(scene.headline), tidy(body)


def surround(theme: "Theme", scene: "Scene", page: "list[Piece]", number: int, count: int) -> None:
    """Add the hints to a page, and the bar that says which of `count` it is."""
    tint = theme.tint(scene.accent)
    if _hints_fit(scene):
        page += _hints(theme, scene, tint, has_more=number < count - 1)
    if count > 1:
        thin = theme.gap // 4
        y, thumb = _thumb(theme.height, number, count)
        page.append(block(theme.width - 2 * thin, y, thin, thumb, tint[1]))
        page.append(block(theme.width - thin, 0, thin, theme.height, theme.track))
    if scene.battery is not None and (scene.battery < _LOW_BATTERY or not scene.art):
        tuck(theme, page, "battery", (scene.battery + 12) // 25, theme.battery, theme.quiet)


def place_bar(theme: "Theme", page: "list[Piece]", place: "Size", colour: int) -> None:
    """Add the place in a list. Dice and cards keep their height, so it starts beside them."""
    thin = theme.gap // 4
    y = theme.height - theme.gap
    left = max([0] + [art.x + art.width + theme.gap for art in page if art.y + art.height > y])
    length = theme.width - theme.gap - left
    x, thumb = _thumb(length, place[0], place[1])
    page.append(block(left + x, y, thumb, 2 * thin, colour))
    page.append(block(left, y + 2 * thin, length, thin, theme.track))


def _thumb(length: int, index: int, count: int) -> "tuple[int, int]":
    """Where the moving part of a bar starts, and how long it is."""
    thumb = max(length // count, 4)
    return (length - thumb) * index // max(1, count - 1), thumb


def tuck(
    theme: "Theme",
    page: "list[Piece]",
    family: str,
    name: object,
    size: "Size",
    colours: "Colours",
) -> None:
    """Put a small picture at the right edge, if a place is free."""
    x = theme.width - theme.gap - size[0]
    for y in (0, theme.title_font[1], theme.height - theme.gap - size[1]):
        for other in page:
            if -other.width <= other.x - x < size[0] and -other.height < other.y - y < size[1]:
                break
        else:
            page.append(theme.picture(family, name, x, y, size, colours))
            return


def rank(theme: "Theme", page: "list[Piece]", name: str) -> None:
    """A card that gave its room to the words leaves its rank in the corner, if that is free."""
    piece = text(0, 0, theme.title_font, name, (theme.plain[1], 0))
    if all(other.x > piece.width or other.y >= piece.height for other in page):
        page.append(piece)


def _hints_fit(scene: "Scene") -> bool:
    return len(tidy("".join(scene.hints))) <= HINT_LETTERS


def _hints(theme: "Theme", scene: "Scene", tint: "Colours", has_more: bool) -> "list[Piece]":
    """GO's word on a key in the middle, and the others at their own buttons' ends."""
    left, go, right = (tidy(hint) for hint in scene.hints)
    if has_more and scene.more:
        go = tidy(scene.more)
    if scene.flipped:
        left, right = right, left
    font, mark, y = theme.small, theme.mark_width, theme.height
    spare = theme.width - len(left + go + right) * font[0] - 4 * mark
    inset = mark + min(3, spare // 4) if scene.holds else 0
    start = inset + len(left) * font[0]
    end = theme.width - inset - len(right) * font[0]
    pieces = []
    marks = []
    if go:
        wide = len(go) * font[0]
        clear = min(theme.gap + mark, (end - start - wide) // 2)
        x = min(max((theme.width - wide) // 2, start + clear), end - clear - wide)
        pieces.append(text(x, y, font, go, (tint[1], 0)))
        marks += [("open", x - mark, tint), ("close", x + wide, tint)]
    for word, x, mark_x in ((left, inset, 0), (right, end, theme.width - mark)):
        if word:
            pieces.append(text(x, y, font, word, theme.quiet))
            if scene.holds:
                marks.append(("hold", mark_x, theme.quiet))
    for name, x, colours in marks:
        pieces.append(theme.picture("marks", name, x, y, (mark, font[1]), colours))
    return pieces
