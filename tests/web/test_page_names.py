"""The names on the page of `ronda sim`, and the page at a phone's size."""

import pytest
from playwright.sync_api import expect

from ronda.web import names
from web.sim_page import TAP_MS, by_keyboard


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("Ana, Bartholomew the Great", "Seat 2 cannot be called “Bartholomew the Great”"),
        ("Ana, 'Bo'", "Seat 2 cannot be called “'Bo'”"),
        ("Ana,, Minh", "Seat 2 has no name"),
        ("Ana," * 13, "13 names"),
    ],
)
def test_a_bad_name_is_named(typed, said):
    assert said in names.fault(typed)


@pytest.mark.parametrize("typed", ["", " Ana ;\tBjørn, Nguyễn, "])
def test_sound_names_get_no_note(typed):
    assert (names.fault(typed), names.warning(typed)) == ("", "")


def test_names_are_kept_over_a_reload_and_judged_before_the_question(visit):
    page = visit("--set", "names=Ana, Minh")
    field, note, question = map(page.locator, ("#names", "#names-note", "#sure"))
    start = page.get_by_role("button", name="Start afresh")
    field.fill("Ana, Bartholomew the Great")
    start.click()
    expect(field).to_be_focused()
    expect(note).to_contain_text("Bartholomew the Great")
    expect(question).to_be_hidden()

    field.fill("Ana, 李明")
    start.click()
    expect(question).to_contain_text("cannot draw 李明")
    page.get_by_role("button", name="Replace the box").click()
    expect(page.locator("#seats span")).to_have_text(["Ana", "李明"])
    page.reload()
    expect(field).to_have_value("Ana, 李明")
    expect(note).to_contain_text("cannot draw 李明")

    field.fill("")
    start.click()
    page.get_by_role("button", name="Replace the box").click()
    expect(page.locator("#seats span")).to_have_count(0)

    board = page.get_by_label("Raspberry Pi Pico").first
    board.click()
    expect(page.locator("#go")).to_be_focused()
    by_keyboard(page, "right", TAP_MS)
    expect(page.locator("#announcement")).to_contain_text("Liar")
    expect(board).to_be_checked()


def test_on_a_phone_each_name_is_whole_and_the_buttons_are_in_view(visit):
    page = visit("--set", "names=" + "Christabella," * 12)
    for width, height in ((320, 568), (568, 320), (844, 390)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        boxes = page.locator("#seats span, #buttons button").evaluate_all(
            "all => all.map((each) => each.getBoundingClientRect().toJSON())"
        )
        assert len(boxes) == 12 + 3
        assert all(box["left"] >= 0 and box["right"] <= width for box in boxes)
        assert all(box["top"] >= 0 and box["bottom"] <= height for box in boxes)
        assert sum(box["height"] < 16 for box in boxes) == 12  # Each name takes one line.
