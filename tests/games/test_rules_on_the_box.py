"""The rules that are about what the table sees and hears, checked on the whole firmware."""

import pytest

from ronda.simulator import Simulator


def box_at(game, seats=3, options=None, seed=1):
    start = {"RONDA_GAME": game, "RONDA_SEATS": seats, "RONDA_OPTIONS": options}
    return Simulator(seed=seed, first_boot=start)


def press_go_until(box, wanted, most=200):
    for _ in range(most):
        line = box.line()
        if wanted(line):
            return line
        box.press("go")
    raise AssertionError("it never came up")


def select(box, choice):
    assert choice in box.line()["prompt"]["choices"]
    while box.line()["prompt"].get("cursor") != choice:
        box.press("right")
    box.press("go")


@pytest.mark.parametrize(
    ("unit", "amount"), [(None, "1 sip"), ("half", "½ glass"), ("glass", "1 glass")]
)
def test_t15_drinks_are_in_the_agreed_unit(unit, amount):
    with box_at("senor_del_tres", options=unit and f"unit={unit}") as box:
        line = press_go_until(box, lambda line: line["prompt"].get("rule") in ("seven", "nine"))
        assert amount in " ".join(line["text"])


def test_a_forehead_eight_has_no_word_sound_or_light_of_its_own():
    with box_at("senor_del_tres", seats=12, options="eights=forehead") as box:
        line = press_go_until(box, lambda line: sorted(line["prompt"].get("rolled", [])) == [2, 6])
        assert [prompt["kind"] for prompt in line["shown"]] == ["show"]
        assert line["state"]["turn"] == line["prompt"]["seat"]
        assert not {"8", "eight", "ocho", "forehead"} & set(" ".join(line["text"]).lower().split())
        assert not {"drinks", "lit"} & set(line["prompt"])
        box.take_tones()
        box.wait(3000)
        assert box.take_tones() == []


def outputs(box):
    return box.picture().tobytes(), box.ring, box.serial


def test_l2_a_hand_is_on_view_only_while_go_is_down_and_its_owner_is_lit():
    with box_at("liars_dice") as box:
        seat = press_go_until(box, lambda line: line["prompt"]["kind"] == "peek")["prompt"]["seat"]
        box.wait(500)
        covered = box.picture().tobytes()
        assert "hand" not in box.line()["prompt"]
        box.down("go")
        box.wait(500)
        assert len(box.line()["prompt"]["hand"]) == 5
        assert box.picture().tobytes() != covered
        light = [sum(bytes.fromhex(pixel)) for pixel in box.ring]
        assert light[(seat - 1) * 8] == max(light) > 0
        box.up("go")
        box.wait(500)
        assert box.picture().tobytes() == covered


def test_nothing_outside_a_peek_depends_on_the_hidden_dice():
    """Two tables with different dice and the same opener see the same, up to the showdown."""
    seen = {}
    for seed in range(4):  # so two of them share one of the three openers
        with box_at("mia", seed=seed) as box:
            opener, frames = box.line()["state"]["turn"], []
            for button in ("go", "right", "go", "right", "right", "go", "go"):
                box.press(button)
                frames.append(outputs(box))
            select(box, "challenge")
            hands = box.line()["prompt"]["hands"]
        if opener in seen:
            assert hands != seen[opener][0]
            assert frames == seen[opener][1]
            return
        seen[opener] = hands, frames


def test_the_display_suggests_water_past_15_units():
    with box_at("senor_del_tres") as box:
        suggested = []
        for units in (6, 6, 3, 1):
            box.hold("right")
            for choice in ("enter", "settled", 2, units):
                select(box, choice)
            suggested.append("Water break: Seat 2" in box.line()["text"])
            box.press("go")
        assert suggested == [False, False, False, True]
