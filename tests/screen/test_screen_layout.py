"""Where things go: nothing is clipped, covered or lost, and what matters most is largest."""

from collections import Counter
from unittest.mock import MagicMock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ronda.screen_text import shown, texts
from support.screen_check import each_page, glass_faults, page_faults
from support.stand_in_display import OLED, TFT
from ui.page import Page
from ui.screen import layout, oled
from ui.screen.layout import Canvas

both_displays = pytest.mark.parametrize("size", [OLED, TFT], ids=["oled", "tft"])
quick = settings(max_examples=250, derandomize=True, deadline=None, database=None)

NAMES = "Ana Bjørn Minh Nguyễn Þórdís Małgorzata Ængus Kristoffersn Zoë Đặng Íñigo Şükrü".split()
SMALL = {OLED: (6, 12), TFT: (9, 18)}
HINTS = ("undo", "throw", "menu")


def words(longest):
    word = st.text("aỄø%{}-,", min_size=1, max_size=14) | st.just("x" * 30)
    gap = st.sampled_from([" ", " ", " ", "\n", "  ", "\t"])
    return st.lists(st.tuples(word, gap).map("".join), max_size=longest).map("".join)


face = st.integers(1, 6)
hand = st.lists(face, min_size=1, max_size=5).map(tuple)
arts = st.one_of(
    st.none(),
    st.tuples(st.just("dice"), st.lists(face, min_size=1, max_size=6).map(tuple)),
    st.tuples(st.just("card"), st.sampled_from(["10H", "QS", "6C", "AD"])),
    st.tuples(st.just("hand"), hand),
    st.tuples(st.just("bid"), st.integers(1, 60), st.integers(0, 6)),
    st.tuples(st.just("bars"), st.tuples(*[st.integers(0, 9999)] * 6), st.just(6)),
    st.tuples(
        st.just("showdown"),
        st.tuples(*[st.integers(0, 60)] * 6),
        st.lists(st.tuples(st.sampled_from(NAMES), hand), max_size=12).map(tuple),
        st.integers(0, 6),
    ),
)


any_page = st.builds(
    Page,
    spare_title=st.booleans(),
    joint=st.sampled_from(["", " ", ": "]),
    title=words(3),
    headline=words(2) | words(13),
    body=words(30),
    art=arts,
    icon=st.sampled_from(["", "lord"]),
    hints=st.tuples(*[st.text("abễ", max_size=10)] * 3),
    holds=st.booleans(),
    place=st.none()
    | st.integers(1, 60).flatmap(lambda n: st.tuples(st.integers(0, n - 1), st.just(n))),
)


def wrap(text, columns):
    return [row[0] for row in layout.wrap(text, 6 * columns, (6, 12), ())]


def first_page(page, size):
    return shown(next(each_page(page, size)))


def lines(page):
    return {piece.content: piece for piece in page if piece.font}


def pictures(page, family):
    return [piece for piece in page if family in piece.sheet]


@quick
@given(words(20), st.integers(1, 26))
def test_wrapping_keeps_every_letter_in_order_and_within_the_columns(text, columns):
    text = text.replace("\t", " ")
    wrapped = wrap(text, columns)
    assert "".join("".join(wrapped).split()) == "".join(text.split())
    assert all(0 < len(line.rstrip()) <= columns for line in wrapped)


@pytest.mark.parametrize("columns", range(2, 27))
def test_no_line_begins_with_a_comma(columns):
    assert [line for line in wrap(", ".join(NAMES), columns) if line[0] == ","] == []


def test_lines_break_between_words_or_after_a_hyphen():
    assert wrap("one two three\nAnne-Marie", 7) == ["one two ", "three", "Anne-", "Marie"]


@quick
@given(any_page, st.booleans(), st.none() | st.integers(0, 100))
def test_no_page_is_clipped_overlaps_or_loses_a_letter(page, flipped, battery):
    assert page_faults(page, flipped=flipped, battery=battery) == []


def test_hints_of_nineteen_letters_fit_their_line_however_they_are_shared_out():
    for left in range(20):
        for go in range(20 - left):
            hints = ("l" * left, "g" * go, "r" * (19 - left - go))
            screen = next(each_page(Page(hints=hints, holds=True), OLED))
            assert glass_faults(shown(screen), OLED) == []
            assert texts(screen) == [hint for hint in hints if hint]


@both_displays
@pytest.mark.parametrize("art", [("dice", (3, 4)), ("dice", (3,)), ("card", "JS")])
def test_who_drinks_and_how_much_is_the_largest_text(size, art):
    page = lines(
        first_page(Page(title="Left", headline="Bjørn\n2 sips", art=art, hints=HINTS), size)
    )
    drink = min(page.pop("Bjørn").height, page.pop("2 sips").height)
    assert drink >= size[1] // 5
    assert all(drink > other.height for other in page.values())


@both_displays
@pytest.mark.parametrize("art", [("dice", (3, 4)), ("card", "JS")])
@pytest.mark.parametrize("name", NAMES)
def test_a_name_is_whole_and_on_one_page_with_its_drink(size, art, name):
    screen = next(
        each_page(Page(title="Left", headline=f"{name}\n2 sips", art=art, hints=HINTS), size)
    )
    assert screen.page_count == 1
    assert texts(screen)[:3] == ["Left", name, "2 sips"]


@both_displays
@pytest.mark.parametrize("headline", ["", "Ana\n1 sip"])
@pytest.mark.parametrize("art", [("dice", (3, 4)), ("card", "JS")])
def test_dice_and_cards_take_most_of_the_height(size, headline, art):
    drawn = pictures(first_page(Page(headline=headline, art=art, hints=HINTS), size), art[0])
    assert max(p.y + p.height for p in drawn) - min(p.y for p in drawn) >= size[1] * 0.75


@both_displays
def test_twelve_names_are_paged_with_the_amount_on_every_page(size):
    page = Page(title="Lords", headline=", ".join(NAMES) + "\n1 sip", art=("dice", (3, 1)))
    pages = [texts(screen) for screen in each_page(page, size)]
    assert len(pages) > 1
    assert all(page[-1] == "1 sip" for page in pages)
    assert " ".join(line for page in pages for line in page[1:-1]).replace(",", "").split() == NAMES


def test_drinkers_of_different_amounts_each_have_a_page_with_their_own():
    page = Page(
        title="Double",
        headline="Seat 2: 2 sips\nSeats 3, 4, 6: 1 sip\nSeat 1: 3 sips",
        art=("dice", (5, 5)),
    )
    assert [texts(screen) for screen in each_page(page, OLED)] == [
        ["Double", "Seat 2:", "2 sips"],
        ["Double", "Seats 3, 4, 6:", "1 sip"],
        ["Double", "Seat 1:", "3 sips"],
    ]


def test_a_card_leaves_only_its_rank_and_a_headline_takes_one_line_to_save_a_page():
    page = Page(
        title="Nose",
        headline="Ana\nkeeps it",
        body="Touch yours later: last to copy loses",
        art=("card", "5H"),
    )
    page.joint = " "
    assert [texts(screen) for screen in each_page(page, OLED)] == [
        ["5", "Nose", "Ana keeps it", "Touch yours later: last to copy loses"]
    ]


@both_displays
def test_every_page_of_a_long_body_has_the_headline(size):
    pages = [
        texts(screen)
        for screen in each_page(Page(title="Left", headline="Ana\n1 sip", body="so " * 90), size)
    ]
    assert len(pages) > 1
    assert all(page[1:3] == ["Ana", "1 sip"] for page in pages)


@both_displays
def test_the_first_page_under_a_headline_is_up_most_of_the_time(size):
    screen = next(each_page(Page(title="Left", headline="Ana\n1 sip", body="so " * 90), size))
    seconds = Counter()
    for _ in range(6000):
        screen.tick(100)
        seconds[screen.page_number] += 0.1
    assert len(seconds) > 1
    assert seconds[0] > seconds.total() / 2


@both_displays
def test_a_showdown_gives_the_counts_and_then_all_sixty_dice_under_its_headline(size):
    hands = tuple((name, (1, 2, 2, 5, seat % 6 + 1)) for seat, name in enumerate(NAMES))
    page = Page(
        title="Who lost?", headline="Seat 12", art=("showdown", (14, 40, 16, 16, 28, 16), hands, 2)
    )
    counts, *rest = [shown(screen) for screen in each_page(page, size)]
    numbers = sorted(
        (piece.x, piece.content) for piece in counts if piece.font and piece.content.isdigit()
    )
    assert [number for _, number in numbers] == ["14", "40", "16", "16", "28", "16"]
    assert all("Seat 12" in lines(page) for page in [counts, *rest])
    assert {name for page in rest for name in lines(page)} >= set(NAMES)
    drawn = Counter(die.content for page in rest for die in pictures(page, "dice"))
    dealt = [die for _, dice in hands for die in dice]
    assert drawn == Counter("2" if die == 2 else f"hollow{die}" for die in dealt)


@both_displays
def test_bars_are_in_proportion_to_their_counts(size):
    page = first_page(Page(title="Dice", art=("bars", (100, 50, 0, 100, 25, 100), 6)), size)
    bars = sorted(p for p in page if p.content is None and p.width > 4)
    tallest = bars[0].height
    assert [bar.height for bar in bars] == [tallest, tallest // 2, tallest, tallest // 4, tallest]


@both_displays
def test_a_hand_is_one_low_row(size):
    dice = sorted(
        pictures(first_page(Page(title="Ana", art=("hand", (1, 4, 4, 5, 6))), size), "dice")
    )
    assert [die.content for die in dice] == list("14456")
    assert len({die.y for die in dice}) == 1
    assert dice[0].height < size[1] / 3


@both_displays
def test_an_icon_is_large_without_art_and_small_beside_it(size):
    (alone,) = pictures(first_page(Page(title="Ace", headline="Ana", icon="point"), size), "icons")
    page = Page(title="Ace", headline="Ana", art=("card", "AS"), icon="point")
    (beside,) = pictures(first_page(page, size), "icons")
    assert alone.height >= 2 * beside.height


def test_a_spare_title_is_left_out_only_if_that_saves_a_screenful():
    def screenfuls(rows):
        page = Page(title="Minh", headline="twenty_letters_each! " * rows, spare_title=True)
        return [texts(screen) for screen in each_page(page, OLED)]

    assert [screenfuls(rows)[0][0] == "Minh" for rows in (3, 4, 5)] == [True, False, True]
    assert [len(screenfuls(rows)) for rows in (3, 4, 5)] == [1, 1, 2]


@both_displays
def test_a_long_headline_is_set_small_and_each_word_comes_once(size):
    headline = " ".join(f"w{number}" for number in range(80)) + ": end"
    pages = [shown(screen) for screen in each_page(Page(headline=headline), size)]
    assert len(pages) > 1
    assert {piece.font for page in pages for piece in page} == {None, SMALL[size]}
    assert " ".join(line for page in pages for line in lines(page)).split() == headline.split()


@pytest.mark.parametrize(("size", "hints"), [(OLED, []), (TFT, ["GO: done", "Right: more"])])
def test_a_code_takes_the_whole_height_with_its_lines_beside_it(size, hints):
    code = MagicMock(height=size[1])
    body = ["Wi-Fi", "Ronda-1234", "Password", "abcd2345"]
    page = Page(art=("code", code), body="\n".join(body), hints=("GO: done", "Right: more"))
    screen = next(each_page(page, size))
    assert glass_faults(shown(screen), size) == []
    assert texts(screen) == body + hints
    assert [piece[:4] for piece in shown(screen) if piece.content is code] == [
        (0, 0, *size[1:] * 2)
    ]


def test_the_checker_finds_each_kind_of_fault():
    canvas = Canvas(oled, Page(), False, None)
    canvas.text(0, 0, (6, 12), "Li 李", ())
    canvas.text(20, 11, (6, 12), "under", ())
    canvas.text(105, 30, (6, 12), "edge", ())
    assert glass_faults(canvas.pieces, OLED) == [
        "no glyph for '李' in 'Li 李'",
        "'edge' is clipped",
        "'Li 李' overlaps 'under'",
    ]
    assert page_faults(Page(art=("card", "1S")), [OLED]) == [
        "128x64: no picture '1S' in oled/cards50"
    ]
