"""Fonts and pictures as hw/display.py really reads them, through Blinka's displayio."""

import gc
import unicodedata
from itertools import combinations, permutations

import pytest
from PIL import Image, ImageChops

from hw.colour_display import ColourDisplay
from hw.display import Display
from ronda.screen_text import shown
from support.screen_check import ROOT, each_page, letters_of, pictures_of, settle
from support.stand_in_display import BIG, OLED, TFT
from ui.accents import compose
from ui.page import Page
from ui.screen import Screen
from ui.screen.layout import tidy

FONTS = sorted(path.stem for path in (ROOT / "fonts").glob("*.bin"))
FONTS.remove("40x80")  # It is 20x40 doubled, and too slow to read through Blinka.
VIETNAMESE = "đ" + "".join(
    unicodedata.normalize("NFC", vowel + tone)
    for vowel in "aăâeêioôơuưy"
    for tone in ("", "\u0300", "\u0301", "\u0303", "\u0309", "\u0323")
)
# A dot below is the least that may part two letters, and it grows with the face.
FEWEST_DIFFERENT_PIXELS = {
    "6x12": 1, "7x12": 2, "9x15": 2, "9x18": 2, "10x19": 2, "14x26": 6, "20x40": 8,
    "15x42": 6, "20x42": 8, "25x60": 12,
}  # fmt: skip
EUROPEAN = "áéíñóúüæøåäöðþßçœëïîûÿąćęłńśźżčďěňřšťůžĺľŕőűășțāēģīķļņūėįųğışəċġħđŋŧǧǥǩʒǯŵŷẁẃẅỳ"
PUNCTUATION = "¡¿×·…–—‘’“”„«»♠♥♦♣€"
ICONS = """
    point buddy categories camera nose shield duel toilet yourself madman left right king
    waterfall you me floor thumb toast heaven mate rhyme rule question cup
    lord three_man ocho forehead shout thumbs gift empty_glass fetch
    drink points water winner hidden challenge palifico mia spinner dice cards house
    countdown skipped earlier
    menu language seats warning battery help
""".split()


class Panel:
    """In place of a driver: paints the root group when asked."""

    def __init__(self, size):
        self.width, self.height = size

    def refresh(self):
        pass

    def picture(self):
        glass = Image.new("RGB", (self.width, self.height))
        for tile in self.root_group:
            part = image(tile.bitmap).convert("P")
            palette = tile.pixel_shader
            part.putpalette(b"".join(palette[at].to_bytes(3) for at in range(len(palette))))
            assert tile.flip_x == tile.flip_y
            glass.paste(part.convert("RGB").rotate(180 * tile.flip_x), (tile.x, tile.y))
        return glass


def image(bitmap):
    values = bytes(bitmap[at] for at in range(bitmap.width * bitmap.height))
    return Image.frombytes("L", (bitmap.width, bitmap.height), values)


def cell(font):
    return tuple(map(int, font.split("x")))


def drawn(page, size=OLED, flipped=False, after=()):
    panel = Panel(size)
    screen = Screen((ColourDisplay if size == TFT else Display)(panel))
    for each in (*after, page):
        screen.show(each, flipped)
        settle(screen)
    return panel.picture()


def dark_islands(picture):
    """The boxes of the patches that are not white and do not touch the edge."""
    width, height = picture.size
    dark = {(at % width, at // width) for at, value in enumerate(picture.tobytes()) if value != 1}
    islands = []
    while dark:
        island = [dark.pop()]
        for x, y in island:
            near = {(x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)} & dark
            dark -= near
            island += near
        xs, ys = zip(*island, strict=True)
        if min(xs) and min(ys) and max(xs) < width - 1 and max(ys) < height - 1:
            islands.append((max(xs) - min(xs) + 1, max(ys) - min(ys) + 1))
    return islands


@pytest.fixture(autouse=True)
def on_the_drive(monkeypatch):
    monkeypatch.chdir(ROOT)


@pytest.fixture(autouse=True)
def with_the_tool_that_blinka_lacks(monkeypatch):
    def replace_color(bitmap, old, new):
        for at in range(bitmap.width * bitmap.height):
            if bitmap[at] == old:
                bitmap[at] = new

    monkeypatch.setattr("bitmaptools.replace_color", replace_color, raising=False)


@pytest.fixture
def display():
    return Display(Panel(OLED))


@pytest.mark.parametrize("font", FONTS)
def test_every_font_has_the_letters_of_europe_and_vietnam(font):
    letters = VIETNAMESE + EUROPEAN
    wanted = letters + letters.upper() + "İ" + PUNCTUATION + bytes(range(32, 127)).decode()
    assert set(wanted) - letters_of(font) == set()


@pytest.mark.parametrize("font", FONTS)
def test_no_two_letters_of_the_four_languages_look_nearly_alike(display, font):
    small = {*VIETNAMESE, *"bcdfghjklmnpqrstvwxzñüæøå"}
    ink = {}
    for letter in sorted({*small, *map(str.upper, small), " ", "李"}):
        pixels = image(display.text(cell(font), letter)).tobytes()
        ink[letter] = {at for at, value in enumerate(pixels) if value}
    least = FEWEST_DIFFERENT_PIXELS[font]
    alike = [a + b for a, b in combinations(ink, 2) if len(ink[a] ^ ink[b]) < least]
    assert alike == []
    assert len(ink["I"] ^ ink["l"]) >= 3


@pytest.mark.parametrize("font", FONTS)
def test_stacked_accents_stand_clear_of_their_letter_and_differ_by_a_whole_stroke(display, font):
    for vowel in "âăêôÂĂÊÔ":
        glyphs = []
        for tone in "\u0300\u0301\u0303\u0309":
            letter = unicodedata.normalize("NFC", vowel + tone)
            glyphs.append(image(display.text(cell(font), letter)))
            rows = bytes(glyphs[-1].getprojection()[1]).strip(b"\0")
            assert 0 in rows[len(rows) // 3 :], letter
        for one, other in combinations(glyphs, 2):
            different = sum(a != b for a, b in zip(one.tobytes(), other.tobytes(), strict=True))
            assert different >= one.width * 2 // 3, vowel


@pytest.mark.parametrize(
    ("page", "least_mm"),
    [
        (Page(headline="Ana\n1 sip", art=("dice", (1, 2))), 5),
        (Page(headline="Wojciechówna\n12 sips", art=("card", "9H")), 5),
        (Page(headline="Maximilianus, Nguyễn Hương, Bjørn-Øyvind\n2 glasses"), 5),
        (Page(headline="Who is most likely to " + "miss the last train and " * 9), 3),
        (Page(headline="Ana", body="Tell the table about " + "the last train and " * 9), 3),
    ],
)
def test_capitals_on_2_8_inches_can_be_read_from_a_seat(display, page, least_mm):
    fonts = {piece.font for screen in each_page(page, BIG) for piece in shown(screen) if piece.font}
    assert fonts
    for font in fonts:
        _, top, _, bottom = image(display.text(font, "H")).getbbox()
        assert (bottom - top) * 43.2 / 240 >= least_mm


@pytest.mark.parametrize("letter", ["李", "Ж", "🎲", "\x07"])
def test_a_letter_that_the_font_lacks_is_a_box(display, letter):
    glyph = image(display.text((10, 19), letter))
    box = glyph.crop(glyph.getbbox())
    inside = box.crop((1, 1, box.width - 1, box.height - 1))
    assert inside.getbbox() is None
    assert sum(box.tobytes()) == 2 * (box.width + box.height) - 4


@pytest.mark.parametrize("font", FONTS)
def test_a_line_has_each_letter_in_its_own_cell(display, font):
    (width, height), text = cell(font), " Ễg  ø!"
    line = image(display.text((width, height), text))
    assert line.size == (len(text) * width, height)
    for at, letter in enumerate(text):
        part = line.crop((at * width, 0, (at + 1) * width, height))
        assert part.tobytes() == image(display.text((width, height), letter)).tobytes()
        assert (part.getbbox() is None) == (letter == " ")


def test_no_glyph_stays_in_memory(display):
    def bitmaps():
        gc.collect()
        return sum(type(thing) is kind for thing in gc.get_objects())

    kind = type(display.text((6, 12), "a"))
    before = bitmaps()
    for letter in VIETNAMESE + EUROPEAN:
        display.text((6, 12), letter * 2)
    assert bitmaps() == before


def test_every_decomposed_letter_is_composed_again():
    letters = "".join(sorted(letters_of("6x12")))
    letters = "".join(one for one in letters if unicodedata.is_normalized("NFC", one))
    assert compose(unicodedata.normalize("NFD", letters)) == letters


@pytest.mark.parametrize("letter", "ệặợừ")
def test_two_accents_compose_in_either_order(letter):
    base, *marks = unicodedata.normalize("NFD", letter)
    assert {compose(base + "".join(order)) for order in permutations(marks)} == {letter}


def test_a_mark_that_fits_no_letter_is_kept():
    assert compose("\u0301x\u0323") == "\u0301x\u0323"


def test_the_accent_table_is_read_only_for_text_with_a_mark(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    assert tidy("Nguyễn") == "Nguyễn"
    with pytest.raises(FileNotFoundError):
        tidy("Zoe\u0308")


def test_combining_accents_give_the_same_pixels_everywhere():
    def page(name):
        art = ("showdown", (1,) * 6, ((name, (1, 2)),), 0)
        return Page(title=name, headline=name, body=name, art=art, hints=(name, name, name))

    assert drawn(page(unicodedata.normalize("NFD", "Nguyễn"))) == drawn(page("Nguyễn"))


@pytest.mark.parametrize(
    "sheet", sorted(ROOT.glob("fonts/*/dice*[0-9].bin")), ids=lambda path: path.stem
)
def test_each_face_has_its_number_of_pips(display, sheet):
    name = f"{sheet.parent.name}/{sheet.stem}"
    pips = [len(dark_islands(image(display.picture(name, str(face))))) for face in range(1, 7)]
    assert pips == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("sheet", sorted(ROOT.glob("fonts/*/dice*+.bin")), ids=lambda p: p.stem)
def test_each_shape_and_number_looks_its_own_and_6_and_9_are_underlined(display, sheet):
    name = f"{sheet.parent.name}/{sheet.stem}"
    faces = ["d2-1", "d2-2", "d100+100", *(f"d{sides}+1" for sides in (4, 8, 10, 12, 100))]
    faces += [f"d20+{number}" for number in range(1, 21)]
    assert len({image(display.picture(name[:-1], face)).tobytes() for face in faces}) == len(faces)
    depths = {digit: image(display.picture(name, digit)).getbbox()[3] for digit in "0123456789"}
    assert min(depths.pop("6"), depths.pop("9")) > max(depths.values())


@pytest.mark.parametrize("sheet", ["oled/cards50", "tft/cards112"])
def test_only_sixes_and_nines_are_underlined(display, sheet):
    underlined = set()
    for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split():
        islands = dark_islands(image(display.picture(sheet, rank + "S")))
        underlined |= {rank for width, height in islands if width > 5 * height}
    assert underlined == {"6", "9"}


@pytest.mark.parametrize(
    "sheet", ["oled/cards50", "oled/icons16", "oled/icons32", "tft/icons28", "tft/icons64"]
)
def test_every_card_and_icon_has_a_picture_of_its_own(display, sheet):
    cards = [rank + suit for suit in "SHDC" for rank in "A 2 3 4 5 6 7 8 9 10 J Q K".split()]
    names = cards if "cards" in sheet else ICONS
    assert set(names) <= set(pictures_of(sheet))
    looks = {image(display.picture(sheet, name)).tobytes() for name in [*names, "unknown"]}
    assert len(looks) == len(names) + 1


@pytest.mark.parametrize(
    ("big", "small"), [("cards150", "cards112"), ("icons88", "icons64"), ("icons40", "icons28")]
)
def test_the_big_screen_has_every_picture_that_the_small_one_has(big, small):
    assert pictures_of(f"big/{big}") == pictures_of(f"tft/{small}")


def test_an_unknown_icon_draws_nothing_and_takes_no_room():
    assert drawn(Page(title="Rule", headline="Ana", icon="unicorn")) == drawn(
        Page(title="Rule", headline="Ana")
    )


def test_a_rule_may_share_the_icon_of_another():
    assert drawn(Page(icon="seven")) == drawn(Page(icon="left")) != drawn(Page(icon="right"))


def test_hearts_are_red_in_colour_and_spades_are_not():
    def is_grey(picture):
        return picture.getchannel("R") == picture.getchannel("B")

    assert is_grey(drawn(Page(art=("card", "QS")), TFT))
    assert not is_grey(drawn(Page(art=("card", "QH")), TFT))


@pytest.mark.parametrize("size", [OLED, TFT], ids=["oled", "tft"])
def test_a_flipped_page_is_upside_down_with_each_hint_still_at_its_button(size):
    upright = Page(title="Rule", headline="Ana", art=("card", "9H"), hints=("menu", "go", "undo"))
    flipped = Page(title="Rule", headline="Ana", art=("card", "9H"), hints=("undo", "go", "menu"))
    assert (
        ImageChops.difference(
            drawn(flipped, size, True), drawn(upright, size).rotate(180)
        ).getbbox()
        is None
    )


@pytest.mark.parametrize("size", [OLED, TFT], ids=["oled", "tft"])
def test_no_page_leaves_a_trace_on_the_next(size):
    pages = [
        Page(title="Who?", headline="Ana", art=("dice", (2, 6)), hints=("undo", "go", "menu")),
        Page(title="Who?", headline="Bob", art=("dice", (6, 2)), hints=("undo", "no", "menu")),
        Page(title="Who?", headline="Bob", art=("card", "9H"), place=(1, 3), accent=0x2070FF),
        Page(title="Who?", art=("hand", (1, 2, 3, 4, 5, 6) * 2)),  # It is wider than the display.
    ]
    alone = [drawn(page, size) for page in pages]
    for first, second in permutations(range(len(pages)), 2):
        assert drawn(pages[second], size, after=[pages[first]]) == alone[second]


def test_a_code_replaces_another_of_its_size(display):
    dark, light = display.text((20, 40), "  "), display.text((20, 40), "  ")
    light.fill(1)
    dark, light = Page(art=("code", dark)), Page(art=("code", light))
    assert drawn(light, after=[dark]) == drawn(light) != drawn(dark)


def test_what_is_off_the_display_is_left_out(display):
    square = display.text((6, 12), "  ")
    square.fill(1)
    for x, y in ((-9, -10), (126, 60), (-12, 20), (129, 20), (20, 65)):
        display.put(square, x, y, (0, 0xFFFFFF))
        display.fill(x + 1, y + 1, 1, 1, 0xFFFFFF)
    assert display.raw.picture().convert("1").histogram()[255] == 3 * 2 + 2 * 4


def test_no_file_stays_open_between_ticks(monkeypatch):
    files, real_open = [], open

    def noting(*arguments):
        files.append(real_open(*arguments))
        return files[-1]

    screen = Screen(Display(Panel(OLED)))
    screen.show(Page(title="Who?", headline="Ana", icon="king", hints=("a", "b", "c")))
    monkeypatch.setattr("hw.display.open", noting, raising=False)
    while screen.busy:
        screen.tick(10)
        assert all(file.closed for file in files)
    assert len(files) > 2
