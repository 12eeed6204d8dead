"""Pressing the buttons of the page of `ronda sim`, and reading what it shows."""

import base64
import io
import re
import shlex
import time

from PIL import Image
from playwright.sync_api import expect

from support.sim_server import script_lines

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
PATIENCE_SECONDS = 30
HOLD_MS = 900
TAP_MS = 30
RESULT_MS = 1000  # The dice tumble, and then GO is ignored for a moment.
expect.set_options(timeout=PATIENCE_SECONDS * 1000)


def eventually(page, condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, page.locator("#announcement").text_content()
        page.wait_for_timeout(100)


def let_run(page, ms):
    """Wait on the box's clock, which a busy computer holds back."""

    def waited():
        saved = page.evaluate("fetch('presses').then((reply) => reply.text())")
        return sum(map(int, re.findall(r"^wait (\d+)", saved, re.MULTILINE)))

    end = waited() + ms
    eventually(page, lambda: waited() >= end)


def said(page):
    return page.locator("#announcement").text_content()


def canvas(page, name):
    url = page.locator(name).evaluate("canvas => canvas.toDataURL()")
    return Image.open(io.BytesIO(base64.b64decode(url.partition(",")[2])))


def replayed(page):
    """What `ronda script` makes of the file that the page saves, run as its heading says."""
    with page.expect_download() as saving:
        page.get_by_role("link", name="Save presses").press("Enter")
    saved = saving.value.path().read_text(encoding="utf-8")
    page.locator("#go").focus()
    return script_lines(shlex.split(saved.splitlines()[1])[3:-2], saved)


def by_mouse(page, button, ms):
    page.locator(f"#{button}").click(delay=ms)


def by_keyboard(page, button, ms):
    page.keyboard.press(
        {"left": "ArrowLeft", "go": "Space", "right": "ArrowRight"}[button], delay=ms
    )


def by_touch(page, button, ms):
    place = page.locator(f"#{button}").bounding_box()
    finger = {"x": place["x"] + place["width"] / 2, "y": place["y"] + place["height"] / 2}
    screen = page.context.new_cdp_session(page)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
    page.wait_for_timeout(ms)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
