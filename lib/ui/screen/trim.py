"""What goes round the edge: the hints, the bars for place and page, and small pictures."""

from ui.screen.flow import tidy
from ui.screen.pieces import Piece, block, text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen.layout import Layout
    from ui.screen.pieces import Size
    from ui.screen.scene import Scene

HINT_LETTERS = 19


def words(scene: "Scene") -> "tuple[str, str, str]":
    """Title, headline and body. Hints too long for their line go to the end of the body."""
    body = scene.body if _hints_fit(scene) else scene.body + "\n" + " · ".join(scene.hints)
    return tidy(scene.title), tidy(scene.headline), tidy(body)


def add(
    layout: "Layout", scene: "Scene", pages: "list[list[Piece]]", icon: str, place: "Size | None"
) -> "list[list[Piece]]":
    """The pages with their trim. `icon` goes on the first, small, if it has room."""
    tint = layout.tint(scene.accent)
    thin = layout.gap // 4
    edge = _hints(layout, scene, tint) if _hints_fit(scene) else []
    if place:
        # Dice and cards keep their height, so the bar starts beside any that reach down to it.
        y = layout.height - 2 * thin
        low = [piece for piece in pages[0] if piece.y + piece.height > y - 2 * thin]
        left = max([0] + [piece.x + piece.width + layout.gap for piece in low])
        length = layout.width - layout.gap - left
        x, thumb = _thumb(length, place[0], place[1])
        edge.append(block(left + x, y - 2 * thin, thumb, 2 * thin, tint[1]))
        edge.append(block(left, y, length, thin, layout.track))
    for number, page in enumerate(pages):
        page += edge
        if len(pages) > 1:
            y, thumb = _thumb(layout.height, number, len(pages))
            page.append(block(layout.width - 2 * thin, y, thin, thumb, tint[1]))
            page.append(block(layout.width - thin, 0, thin, layout.height, layout.track))
        if scene.battery is not None:
            _tuck(layout, page, "battery", (scene.battery + 12) // 25, layout.battery, layout.quiet)
    if icon:
        _tuck(layout, pages[0], "icons", icon, (layout.icons[1], layout.icons[1]), tint)
    return pages


def _thumb(length: int, index: int, count: int) -> "tuple[int, int]":
    """Where the moving part of a bar starts, and how long it is."""
    thumb = max(length // count, 4)
    return (length - thumb) * index // max(1, count - 1), thumb


def _tuck(
    layout: "Layout", page: list, family: str, name: object, size: "Size", colours: tuple
) -> None:
    """Put a small picture into a corner on the right, if one is free."""
    x = layout.width - layout.gap - size[0]
    for y in (0, layout.height - layout.gap - size[1]):
        for other in page:
            if -other.width <= other.x - x < size[0] and -other.height < other.y - y < size[1]:
                break
        else:
            page.append(layout.picture(family, name, x, y, size, colours))
            return


def _hints_fit(scene: "Scene") -> bool:
    return len(tidy("".join(scene.hints))) <= HINT_LETTERS


def _hints(layout: "Layout", scene: "Scene", tint: tuple) -> "list[Piece]":
    """GO's word on a key in the middle, and the others at their own buttons' ends."""
    left, go, right = (tidy(hint) for hint in scene.hints)
    if scene.flipped:
        left, right = right, left
    font, mark, y = layout.small, layout.mark_width, layout.height
    spare = layout.width - len(left + go + right) * font[0] - 4 * mark
    inset = mark + min(3, spare // 4) if scene.holds else 0
    start = inset + len(left) * font[0]
    end = layout.width - inset - len(right) * font[0]
    pieces = []
    marks = []
    if go:
        wide = len(go) * font[0]
        clear = min(layout.gap + mark, (end - start - wide) // 2)
        x = min(max((layout.width - wide) // 2, start + clear), end - clear - wide)
        pieces.append(text(x, y, font, go, (tint[1], 0)))
        marks += [("open", x - mark, tint), ("close", x + wide, tint)]
    for word, x, mark_x in ((left, inset, 0), (right, end, layout.width - mark)):
        if word:
            pieces.append(text(x, y, font, word, layout.quiet))
            if scene.holds:
                marks.append(("hold", mark_x, layout.quiet))
    for name, x, colours in marks:
        pieces.append(layout.picture("marks", name, x, y, (mark, font[1]), colours))
    return pieces
