"""How a scene is arranged: art to one side, words in the rest, hints along the bottom.

Each display's own layout gives the sizes, the fonts and the colours.
"""

from ui.screen.flow import height_of, paginate, rows, tidy
from ui.screen.pieces import PICTURE, Piece, block, overlap, text
from ui.screen.scene import REVEAL_MS, Scene

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Font = tuple[int, int]  # a cell's width and height
    Box = tuple[int, int, int, int]  # x, y, width, height

FRAMES = 8  # of a tumbling die, and of a turning card


class Layout:
    """Turns scenes into pages of pieces. It draws nothing and keeps nothing."""

    folder: str  # in fonts/, with this display's pictures
    width: int
    height: int  # of the part above the hints
    gap: int  # between things that stand side by side; half of it is a bar's thickness
    small: "Font"
    title_font: "Font"
    dice: "tuple[int, int, int]"  # alone or tumbling, two above each other, three
    card: "tuple[int, int]"
    icons: "tuple[int, int]"  # large, small
    mark_width: int
    battery: "tuple[int, int]"
    slice_pixels: int  # how many can be drawn without holding up the ring
    plain: tuple  # the colours of a headline and of dice
    quiet: tuple  # of a body and of hints
    red_card: tuple

    def headline_fonts(self, headline: str) -> "tuple[Font, ...]":
        """The fonts to try, largest first."""
        raise NotImplementedError

    def tint(self, accent: int) -> tuple:
        """The colours of what belongs to a seat."""
        raise NotImplementedError

    def picture(
        self, sheet: str, name: object, x: int, y: int, width: int, height: int, colours: tuple
    ) -> Piece:
        source = f"{self.folder}/{sheet}{height}"
        return Piece(x, y, width, height, PICTURE, source, str(name), colours)

    def frame(self, art: tuple, elapsed_ms: int) -> "list[Piece]":
        """A moment of the animation. It depends on how many dice there are, and on no face."""
        step = elapsed_ms * FRAMES // REVEAL_MS
        if art[0] == "card":
            return [self._card(f"turn{step}", self.plain)]
        # The dice move in turn, so that a step redraws only every other one.
        names = [f"roll{((step + die % 2) // 2 + 3 * die) % FRAMES}" for die in range(len(art[1]))]
        return self._centred(names)

    def pages(self, scene: Scene) -> "list[list[Piece]]":
        """The scene in as few pages as will hold it, with the largest art that costs it nothing."""
        words = (tidy(scene.title), tidy(scene.headline), tidy(scene.body))
        tint = self.tint(scene.accent)
        height = self.height - (self.gap if scene.place else 0)
        best = None
        for art, box in self._choices(scene, height, any(words), tint):
            cost, pages = self.flow(words, box, tint)
            if best is None or cost < best[0]:
                best = (cost, pages, art, box)
            if not cost:
                break
        assert best is not None
        _, pages, art, box = best
        return self.finish(scene, [art + self.place(page, box) for page in pages], not art)

    def _choices(self, scene: Scene, height: int, has_words: bool, tint: tuple) -> "Iterator":
        """Each way to show the art, best first, with the box that it leaves for words."""
        art = scene.art or ("",)
        width = self.width - self.gap // 2  # the page mark runs down the right edge
        whole = (0, 0, width, height)
        if art[0] == "hand":
            size = self.dice[2]
            x = (width - len(art[1]) * (size + self.gap // 2)) // 2
            y = height - size - self.gap if has_words else (height - size) // 2
            yield self.grid(art[1], size, x, y, 1), (0, 0, width, y)
        elif art[0] == "dice" and not has_words:
            yield self._centred(art[1]), whole
        else:
            for pieces in self._side_art(art, scene.icon, height, tint):
                x = pieces[-1].x + pieces[-1].width + self.gap
                if x < width * 2 // 3:
                    yield pieces, (x, 0, width - x, height)
            if not scene.art:
                yield [], whole

    def _side_art(self, art: tuple, icon: str, height: int, tint: tuple) -> "Iterator":
        if art[0] == "dice":
            for down, size in enumerate(self.dice, 1):
                high = min(down, len(art[1])) * (size + self.gap // 2) - self.gap // 2
                if down <= len(art[1]) and (down < 3 or len(art[1]) > 2):
                    yield self.grid(art[1], size, 0, (self.height - high) // 2, down)
        elif art[0] == "card":
            yield [self._card(art[1], self.red_card if art[1][-1] in "HD" else self.plain)]
        elif art[0] == "bid":
            size = self.dice[1]
            font = self.headline_fonts("a bid")[0]
            y = (height - size - font[1]) // 2
            count = text(0, y, font, f"{art[1]}×", tint)
            die = self.grid((art[2],), size, max(0, count.width - size) // 2, y + font[1], 1)
            yield die + [count] if count.width > size else [count] + die
        elif icon:
            size = self.icons[0]
            yield [self.picture("icons", icon, 0, (height - size) // 2, size, size, tint)]

    def _card(self, name: str, colours: tuple) -> Piece:
        return self.picture("cards", name, 0, 0, self.card[0], self.card[1], colours)

    def _centred(self, faces: "tuple | list") -> "list[Piece]":
        down = 1 if len(faces) < 3 else 2
        size = self.dice[down - 1]
        step = size + self.gap // 2
        x = (self.width - (len(faces) + down - 1) // down * step + self.gap // 2) // 2
        return self.grid(faces, size, x, (self.height - down * step + self.gap // 2) // 2, down)

    def grid(self, faces: "tuple | list", size: int, x: int, y: int, down: int) -> "list[Piece]":
        """Dice in columns of `down`."""
        step = size + self.gap // 2
        return [
            self.picture(
                "dice", face, x + at // down * step, y + at % down * step, size, size, self.plain
            )
            for at, face in enumerate(faces)
        ]

    def flow(self, words: "tuple[str, str, str]", box: "Box", tint: tuple) -> "tuple[int, list]":
        """Pages of rows for a box, and their cost: 0 for one page with a large headline."""
        width, height = box[2:]
        title = rows(words[0], width, self.title_font, tint)
        body = rows(words[2], width, self.small, self.quiet)
        fonts = self.headline_fonts(words[1])
        longest = max(map(len, words[1].replace("\n", " ").split(" ")))
        whole = [font for font in fonts if longest * font[0] <= width]
        cost = (0 if whole else 8) + len(title[1:])
        for others in (title + body, title):
            for font in whole or fonts[-1:]:
                headline = rows(words[1], width, font, self.plain)
                if height_of(others + headline) <= height:
                    cost += max(0, fonts.index(font) - len(fonts) + 3)
                    head = title + headline
                    if headline and height_of(head + body[:2]) > height:
                        pages = [head] + paginate([], body, [], height)
                    else:
                        pages = paginate(head, body, [], height)
                    return cost + 4 * len(pages) - 4, pages
        # A list of names: its last line, which says how much, stays on every page.
        names, _, amount = words[1].rpartition("\n")
        below = rows(amount, width, fonts[-1], self.plain)
        pages = paginate(title, rows(names, width, fonts[-1], self.plain), below, height)
        if body:
            pages += paginate([], body, [], height)
        return cost + 4 * len(pages), pages

    def place(self, page: list, box: "Box") -> "list[Piece]":
        """Rows in a box. A title stays at the top, so a cursor move does not redraw it."""
        x, y, width, height = box
        spare = height - height_of(page)
        leading = min(self.gap // 2, spare // (len(page) + 1))
        spare -= leading * len(page[1:])
        pieces = []
        for line, font, colours in page:
            if font is not self.title_font:
                y += spare // 2
                spare = 0
            left = x or (width - len(line.rstrip(" ")) * font[0]) // 2
            pieces.append(text(left, y, font, line, colours))
            y += font[1] + leading
        return pieces

    def finish(self, scene: Scene, pages: "list[list[Piece]]", bare: bool) -> "list[list[Piece]]":
        """Add what goes round the edge: hints, bars, and small pictures where there is room."""
        tint = self.tint(scene.accent)
        thick = self.gap // 2
        width = self.width - thick
        edge = self._hints(scene, tint)
        if scene.place:
            index, count = scene.place
            length = max(width // count, self.gap)
            x = (width - length) * index // max(1, count - 1)
            edge.append(block(x, self.height - self.gap + thick // 2, length, thick, tint[1]))
        for number, page in enumerate(pages):
            page += edge
            if len(pages) > 1:
                length = max(self.height // len(pages), thick)
                y = (self.height - length) * number // (len(pages) - 1)
                page.append(block(width, y, thick, length, tint[1]))
            if scene.battery is not None:
                self._tuck(page, "battery", (scene.battery + 12) // 25, self.battery, self.quiet)
            if scene.icon and (scene.art or bare):
                self._tuck(page, "icons", scene.icon, (self.icons[1], self.icons[1]), tint)
        return pages

    def _tuck(self, page: list, sheet: str, name: object, size: "Font", colours: tuple) -> None:
        """Put a small picture into the first free corner."""
        right = self.width - self.gap // 2 - size[0]
        for x, y in ((right, 0), (0, 0), (right, self.height - self.gap - size[1])):
            piece = self.picture(sheet, name, x, y, size[0], size[1], colours)
            if not any(overlap(piece, other) for other in page):
                page.append(piece)
                return

    def _hints(self, scene: Scene, tint: tuple) -> "list[Piece]":
        """GO's word on a key in the middle, and the others at their buttons' ends."""
        left, go, right = [tidy(hint) for hint in scene.hints]
        if scene.flipped:
            left, right = right, left
        font, mark, y = self.small, self.mark_width, self.height
        inset = mark + 1 if scene.holds else 0
        start = inset + len(left) * font[0]
        end = self.width - inset - len(right) * font[0]
        pieces = []
        marks = []
        if left:
            pieces.append(text(inset, y, font, left, self.quiet))
            marks += [("hold", 0, self.quiet)] * scene.holds
        if go:
            wide = len(go) * font[0]
            slack = min(self.gap, (end - start - wide) // 2 - mark) + mark
            x = min(max((self.width - wide) // 2, start + slack), end - slack - wide)
            pieces.append(text(x, y, font, go, (tint[1], 0)))
            marks += [("open", x - mark, tint), ("close", x + wide, tint)]
        if right:
            pieces.append(text(end, y, font, right, self.quiet))
            marks += [("hold", self.width - mark, self.quiet)] * scene.holds
        for name, x, colours in marks:
            pieces.append(self.picture("marks", name, x, y, mark, font[1], colours))
        return pieces
