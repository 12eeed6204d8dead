"""Every prompt and menu, reached by pressing the buttons, in each language and on each display."""

from pictures.tour import LONG_NAMES, lines_of
from support.screen_check import page_faults


def test_the_tour_meets_every_text(language, notes):
    # The list of languages reads each file's name for itself.
    keys = {key for key, _ in lines_of(language)} - {"language"}
    assert notes.keys - keys == set(), "the firmware asked for keys that the file lacks"
    assert keys - notes.keys == set(), "nothing uses these keys, or the tour must go further"


def test_every_page_is_legible_also_with_the_longest_names_and_the_most_dice(notes):
    pages = [page for _, page in notes.pages.values()]
    shown = "\n".join(f"{page.headline}\n{page.body}" for page in pages)
    assert [name for name in LONG_NAMES.split(", ") if name not in shown] == []
    hands = [page.art[2] for page in pages if page.art and page.art[0] == "showdown"]
    assert max(sum(len(dice) for _, dice in table) for table in hands) == 60

    # Another face or suit takes the same room, so one of each arrangement is enough.
    arrangements = {arrangement(page): (place, page) for place, page in notes.pages.values()}
    faults = [
        f"{place}: {fault}" for place, page in arrangements.values() for fault in page_faults(page)
    ]
    assert faults == []


def arrangement(page):
    art = page.art
    if art and art[0] in ("dice", "card"):
        art = "card" if art[0] == "card" else len(art[1])
    words = (page.title, page.headline, page.body, tuple(page.hints))
    return repr((*words, art, page.icon, page.joint, page.holds, page.more, bool(page.place)))
