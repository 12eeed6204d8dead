"""How a scene is arranged: art to one side, words in the rest, hints along the bottom.

Each display's own layout gives the sizes, the fonts and the colours.
"""

from ui.screen import figures, flow, trim
from ui.screen.pieces import PICTURE, Piece

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.screen import Scene
    from ui.screen.flow import Rows
    from ui.screen.pieces import Box, Colours, Pages, Size

SMALL_DICE_COST = 2  # for each size that they give up, on the scale of flow.fit
# A longer text is wrapped again at each turn of the page: its lines would take several KB.
MOST_PAGES_KEPT = 3


class Layout:
    """Turns scenes into pages of pieces. It draws nothing and keeps nothing."""

    folder: str  # in fonts/, with this display's pictures
    width: int
    height: int  # of the part above the hints
    gap: int  # between things that are not one group; half of it is the room for a bar
    small: "Size"  # a font is known by the size of its cell
    title_font: "Size"
    dice: "tuple[int, int, int]"  # the size at which one, two and three fill the height
    card: "Size"
    icons: "tuple[int, int]"  # large and small
    battery: "Size"
    mark_width: int
    slice_pixels: int  # how many can be drawn without holding up the ring
    plain: "Colours"  # the colours of a headline and of dice
    quiet: "Colours"  # of a body and of hints
    red_card: "Colours"
    track: int  # the colour of the line that a bar slides along

    def headline_fonts(self, headline: str) -> "tuple[Size, ...]":
        """The fonts to try, largest first."""
        raise NotImplementedError

    def tint(self, accent: int) -> "Colours":
        """The colours of what belongs to a seat."""
        raise NotImplementedError

    def sheet(self, family: str, height: int) -> str:
        return self.folder + "/" + family + str(height)

    def picture(
        self, family: str, name: object, x: int, y: int, size: "Size", colours: "Colours"
    ) -> Piece:
        sheet = self.sheet(family, size[1])
        return Piece(x, y, size[0], size[1], PICTURE, sheet, str(name), colours)

    def pages(self, scene: "Scene", icon: str) -> "Pages":
        """The scene on as few pages as will hold it, with art and headline as large as can be."""
        words = trim.words(scene)
        tint = self.tint(scene.accent)
        choices: list[tuple[int, list[Rows], list[Piece], Box]] = []
        for art, box in figures.choices(self, scene, icon, any(words), tint):
            cost, pages = flow.fit(self, words, box, tint)
            choices.append((cost + SMALL_DICE_COST * len(choices) * bool(art), pages, art, box))
            if cost <= (SMALL_DICE_COST if scene.art else 0):
                break
        _, pages, art, box = min(choices, key=lambda choice: choice[0])
        count = len(pages)
        if count > MOST_PAGES_KEPT:
            pages = []

        def page(number: int) -> "list[Piece]":
            rows = (pages or flow.fit(self, words, box, tint)[1])[number]
            pieces = art + flow.place(self, rows, box)
            if scene.place:
                trim.place_bar(self, pieces, scene.place, tint[1])
            trim.surround(self, scene, pieces, number, count)
            if icon and not number and (scene.art or not art):
                trim.tuck(self, pieces, "icons", icon, (self.icons[1], self.icons[1]), tint)
            return pieces

        return count, page
