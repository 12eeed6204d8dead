"""The page in Chromium, 320 px wide, served by the firmware."""

from browser_phone import browser_phone
from phone_table import PhoneTable
from playwright.sync_api import expect

LOCK_MS = 450  # The page ignores a tap for a little less after its buttons change.
expect.set_options(timeout=30_000)


def tap(page, name):
    button = page.get_by_role("button", name=name, exact=True)
    expect(button).to_be_visible()
    page.wait_for_timeout(LOCK_MS)
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert min(button.bounding_box()[side] for side in ("width", "height")) >= 42
    button.tap()


def test_a_guest_sits_down_looks_bids_and_challenges(browser):
    with (
        PhoneTable("liars_dice", 7, (2,), options="bids=entered") as box,
        browser_phone(browser, box) as (page, running),
    ):
        page.get_by_label("Your name").fill("<i>Ana</i>")
        tap(page, "Save")
        expect(page.get_by_role("status")).to_contain_text("Saved")
        tap(page, "Seat 1")
        expect(page.get_by_role("heading")).to_have_text("Is that your light?")
        with running.paused():
            box.settle()
            box.press("go")
            box.to_the_shake()
            box.engine.play.turn = 0
            box.press("go")
            assert box.prompt["seat"] == 1  # The browser is paused, so the box serves its person.
            while box.prompt["kind"] == "peek":
                box.press("right")
            dice = box.dice_of(1)
        expect(page.locator("#me")).to_have_text("<i>Ana</i>")

        cup, on_show = page.locator("#cup"), page.locator("#cup").get_by_role("img")
        expect(page.get_by_role("button", name="Bid")).to_be_visible()
        expect(on_show).to_have_count(0)
        cup.hover()
        page.mouse.down()
        assert [int(die.get_attribute("aria-label")) for die in on_show.all()] == dice
        assert [die.locator("i").count() for die in on_show.all()] == dice
        page.mouse.up()
        expect(on_show).to_have_count(0)
        cup.press("Enter")
        expect(on_show).to_have_count(5)

        tap(page, "Bid")
        for last in ("29", "35"):  # The 35 quantities take two pages.
            expect(page.get_by_role("button", name=last, exact=True)).to_be_in_viewport(ratio=1)
            expect(page.get_by_role("button", name="Back")).to_be_in_viewport(ratio=1)
            tap(page, "Other numbers")
        for name in ("2", "2 × fours"):
            tap(page, name)
        expect(page.locator("#scene")).to_contain_text("<i>Ana</i>'s bid")
        with running.paused():
            box.settle()
            box.choose(2, "bid", 35, 6)
        tap(page, "Challenge")
        page.wait_for_timeout(200)
        assert box.engine.view.prompt.ask == "action"
        tap(page, "Tap again to be sure")
        expect(page.get_by_role("heading", level=1)).to_have_text("Seat 2\n1 sip")

        tap(page, "More")
        page.get_by_label("Language").select_option("nb")
        expect(page.locator("html")).to_have_attribute("lang", "nb")
        page.reload()
        expect(page.get_by_role("heading", level=1)).to_have_text("Plass 2\n1 slurk")
        with running.paused():
            box.menu("phones", "off")
        expect(page.get_by_role("alert")).to_contain_text("Ingen kontakt")


def test_a_player_taps_their_dice_and_throws_the_rest(browser):
    with (
        PhoneTable("dice", 2, (), options="dice=5, sides=20, throws=2, turns=on") as box,
        browser_phone(browser, box) as (page, running),
    ):
        tap(page, "Seat 1")
        expect(page.get_by_role("heading")).to_have_text("Is that your light?")
        with running.paused():
            box.settle()
            box.press("go")
        tap(page, "Throw")
        expect(page.locator(".loose")).to_have_count(5)
        first = list(box.engine.view.dice)
        page.locator(".loose").nth(1).tap()
        expect(page.get_by_role("button", pressed=True)).to_have_text(str(first[1]))
        tap(page, "Throw 4")
        page.wait_for_timeout(LOCK_MS)
        page.locator(".armed").tap()
        expect(page.locator(".loose")).to_have_count(0)
        assert box.engine.view.dice[1] == first[1] and box.engine.view.dice != first
