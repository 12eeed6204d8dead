"""Playing by the controls of the page, in Chromium and on the real firmware."""

import re

import pytest
from playwright.sync_api import expect

from web.sim_page import (
    HOLD_MS,
    PHONE,
    RESULT_MS,
    TAP_MS,
    by_keyboard,
    by_mouse,
    by_touch,
    let_run,
    replayed,
    said,
)


@pytest.mark.parametrize("press", [by_mouse, by_touch, by_keyboard])
def test_taps_and_holds_reach_the_box(visit, press):
    page = visit("--game", "senor_del_tres", **(PHONE if press is by_touch else {}))
    announcement, before = page.locator("#announcement"), said(page)
    press(page, "go", TAP_MS)
    expect(announcement).to_contain_text("Dice: ")
    let_run(page, RESULT_MS)
    press(page, "left", HOLD_MS)
    expect(announcement).to_have_text(before)
    press(page, "right", HOLD_MS)
    for button in ("right", "right", "left"):
        press(page, button, TAP_MS)
    let_run(page, 200)

    last = replayed(page)[-1]
    assert (last["prompt"]["kind"], last["prompt"]["ask"]) == ("menu", "table")
    assert last["prompt"]["cursor"] == last["prompt"]["choices"][1]
    expect(announcement).to_have_text(". ".join(last["text"]))


def test_a_whole_game_of_liars_dice_with_a_pulled_battery(visit):
    page = visit("--game", "liars_dice", "--seats", "2", "--option", "losses=1")
    announcement = page.locator("#announcement")

    def go():
        by_mouse(page, "go", TAP_MS)
        let_run(page, RESULT_MS)

    go()  # Two throws for who opens.
    go()
    expect(announcement).to_contain_text("First to bid")
    let_run(page, RESULT_MS)
    go()
    hands = {}
    for seat in "12":
        expect(announcement).to_contain_text(f"Seat {seat}")
        page.keyboard.down("Space")
        expect(announcement).to_contain_text("Dice: ")
        hands[seat] = [int(face) for face in re.findall(r"\d", said(page).partition(".")[0])]
        page.keyboard.up("Space")
        expect(announcement).not_to_contain_text("Dice: ")
        by_mouse(page, "right", TAP_MS)
    let_run(page, 2000)  # A change is saved within two seconds.
    page.get_by_role("button", name="Pull the battery").click()
    expect(page.locator("#go")).to_be_focused()
    go()  # Play on.
    by_mouse(page, "right", TAP_MS)  # Look again.
    by_mouse(page, "right", TAP_MS)  # Challenge.
    go()
    by_mouse(page, "right", TAP_MS)  # Seat 1 lost.
    go()
    go()

    lines = replayed(page)
    shown = [prompt for line in lines for prompt in line["shown"]]
    assert "resume" in [prompt.get("ask") for prompt in shown]
    assert next(prompt["hands"] for prompt in shown if "hands" in prompt) == hands
    assert (lines[-1]["prompt"]["kind"], lines[-1]["state"]["losses"]["1"]) == ("over", 1)


def test_starting_afresh_asks_first_and_only_a_yes_replaces_the_box(visit):
    page = visit()
    names, question = page.locator("#seats span"), page.get_by_role("dialog")

    def answer(new_names, *keys):
        page.locator("#names").fill(new_names)
        page.get_by_role("button", name="Start afresh").click()
        expect(question).to_contain_text("will be lost")
        for key in keys:
            page.keyboard.press(key)
        expect(page.locator("#go")).to_be_focused()
        let_run(page, 100)

    answer("Ana, Minh", "Tab", "Enter")
    expect(names).to_have_text(["Ana", "Minh"])
    for keys in (["Escape"], ["Enter"], ["ArrowRight", "Space"]):
        answer("Kari, Ola", *keys)
        assert names.all_text_contents() == ["Ana", "Minh"]
    assert "down" not in page.evaluate("fetch('presses').then((reply) => reply.text())")


def test_the_shake_button_throws(visit):
    page = visit("--game", "senor_del_tres")
    page.get_by_role("button", name="Shake").click()
    expect(page.locator("#announcement")).to_contain_text("Dice: ")


def test_each_phone_beside_the_table_gets_a_seat_of_its_own(visit):
    page = visit("--board", "esp32s3_tft", "--game", "dice", "--seats", "3", "--phones", "1")
    page.get_by_role("button", name="Add a phone").click()
    phones = [page.frame_locator(f"iframe[title='Phone {number}']") for number in (1, 2)]
    for phone, seat in zip(phones, ("Seat 3", "Seat 1"), strict=True):
        phone.get_by_role("button", name=seat, exact=True).click()
        expect(page.locator("#announcement")).to_contain_text(f"A phone asks for. {seat}")
        let_run(page, 1200)  # The box takes no answer in the first second.
        page.locator("#go").click(delay=TAP_MS)
        expect(phone.locator("#me")).to_have_text(seat)
    page.reload()
    expect(phones[0].locator("#me")).to_have_text("Seat 3")
    expect(phones[1].locator("#me")).to_have_text("Seat 1")
    page.get_by_role("button", name="Put phone 1 away").click()
    expect(phones[0].locator("#me")).to_have_text("Seat 1")
