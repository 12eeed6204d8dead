"""The display, the lights and the sound of the page, in Chromium."""

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from ronda.simulator import Simulator
from web.sim_page import (
    PHONE,
    RESULT_MS,
    TAP_MS,
    by_keyboard,
    by_mouse,
    canvas,
    eventually,
    let_run,
    replayed,
)


def test_a_new_box_is_set_up_by_keyboard_and_shows_its_real_pixels(visit):
    page = visit()
    names = ["<b>Ana</b>", "{0} 100%", "Bjørn"]
    for _ in range(6):  # Past right, the buzzer, shake, the battery and the download.
        page.keyboard.press("Tab")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Tab")
    page.keyboard.type(", ".join(names))
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Keep playing")).to_be_focused()
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#seats span")).to_have_text(names)

    with Simulator("esp32s3_tft", 1, settings={"RONDA_LANGUAGE": "en"}) as simulator:
        picture = simulator.picture()

    def matches():
        shown = canvas(page, "#display").convert("RGB")
        enlarged = picture.resize(shown.size, Image.Resampling.NEAREST)
        return not ImageChops.difference(shown, enlarged).getbbox()

    eventually(page, matches)
    assert not [line for line in replayed(page) if line["prompt"]["ask"] != "game"]

    page.locator("#names").fill("Ana,, Minh")
    page.keyboard.press("Enter")
    expect(page.locator("#names-note")).to_contain_text("Seat 2 has no name")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.locator("#seats span")).to_have_text(names)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_key_tells_each_light_in_words_and_moves_unless_asked_not_to(visit, motion):
    page = visit(reduced_motion=motion, **PHONE)
    key = page.locator("#key")
    for meaning, colour in (("Drink", "Amber"), ("You choose", "Pink"), ("Race", "Red")):
        expect(key.get_by_role("listitem").filter(has_text=f"{meaning} {colour}")).to_be_visible()
    assert {sample.locator("i").count() for sample in key.locator(".sample").all()} == {9}
    looks = set()
    for _ in range(5):
        looks.add(key.inner_html())
        page.wait_for_timeout(150)
    assert (len(looks) > 1) == (motion == "no-preference")
    key.locator("summary").press("Enter")
    expect(key.get_by_role("list")).to_be_hidden()


def test_the_light_falls_by_the_seat_that_is_named_and_all_fits_a_phone(visit):
    page = visit("--game", "senor_del_tres", "--seats", "12", **PHONE)
    seat = replayed(page)[0]["prompt"]["seat"]
    table = page.locator("#table").bounding_box()

    def brightest_seat():
        glow = canvas(page, "#glow").getchannel("A")
        places = [item.bounding_box() for item in page.locator("#seats b").all()]
        scale = glow.width / table["width"]
        light = [
            glow.getpixel(
                (
                    (place["x"] + place["width"] / 2 - table["x"]) * scale,
                    (place["y"] + place["height"] / 2 - table["y"]) * scale,
                )
            )
            for place in places
        ]
        return light.index(max(light)) + 1

    assert seat not in (1, 7), "these two would pass on a mirrored table"
    eventually(page, lambda: brightest_seat() == seat)
    assert page.locator("#seats b").nth(3).bounding_box()["x"] < table["width"] / 4  # Clockwise.
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    assert page.locator("#left").bounding_box()["width"] >= 40


def test_the_buzzer_is_heard_unless_it_is_turned_off(visit):
    listener = """
        window.notes = [];
        const set = AudioParam.prototype.setValueAtTime;
        AudioParam.prototype.setValueAtTime = function (value, time) {
            if (value > 1) notes.push(value);
            return set.call(this, value, time);
        };
    """
    page = visit("--game", "senor_del_tres", script=listener)
    page.get_by_label("Buzzer").uncheck()
    by_keyboard(page, "go", TAP_MS)
    expect(page.locator("#announcement")).to_contain_text("Dice: ")
    let_run(page, RESULT_MS)
    assert page.evaluate("notes") == []
    page.get_by_label("Buzzer").check()
    by_mouse(page, "go", TAP_MS)
    eventually(page, lambda: page.evaluate("notes"))
