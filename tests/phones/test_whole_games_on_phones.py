"""Every game can be played from phones alone, and a phone says what the box says."""

import random
from pathlib import Path

import pytest
from phone_table import PhoneTable

GAMES = sorted(path.stem for path in (Path(__file__).parents[2] / "games").glob("[a-z]*.py"))
SEATS = (1, 2, 3, 4)


@pytest.mark.parametrize("game", GAMES)
def test_someone_always_has_a_choice_and_none_that_is_offered_is_refused(game):
    chance = random.Random(game)
    options = "bids=entered" if game in ("liars_dice", "perudo") else ""
    with PhoneTable(game, 4, SEATS, options=options) as box:
        box.do(2, "language", "vi")
        for _ in range(40):
            if box.prompt["kind"] == "over":
                break
            if box.prompt["kind"] == "drink":
                assert box.view(1)["scene"]["headline"] == box.box.app.page.headline
            taps = [(seat, choice) for seat in SEATS for choice in box.view(seat)["choices"]]
            assert taps, box.prompt
            seat, choice = chance.choice(taps)
            at = box.view(seat)["at"]
            box.do(seat, "choose", choice)
            assert box.view(seat)["at"] != at and "note" not in box.view(seat)
            for view in map(box.view, SEATS):
                texts = [button[1] for button in view["buttons"]] + [view["scene"]["headline"]]
                assert not [text for text in texts if text.startswith(("choice.", "rule.", "tap."))]


def holding(power):
    box = PhoneTable("party_cards", 4, SEATS)
    box.play_to(lambda _: any(held[2] == power for held in box.engine.view.held))
    ((_, holder, _),) = [held for held in box.engine.view.held if held[2] == power]
    return box, holder + 1, box.prompt["drawn"]


def test_a_held_card_is_given_away_and_played_from_the_phone():
    box, holder, card = holding("camera")
    with box:
        other = holder % 4 + 1
        assert [card, "Camera"] in box.view(holder)["cards"] and card not in box.view(other)[
            "choices"
        ]
        box.choose(holder, "give:" + card, other)
        assert card in box.state["held"][str(other)]
        box.choose(other, card, holder)
        assert (box.prompt["rule"], box.prompt["drinks"]) == ("use_camera", {str(holder): 1})
        assert box.view(holder)["drinks"] and not box.view(other)["drinks"]


def test_a_shield_is_offered_to_its_holder_alone():
    box, holder, _ = holding("shield")
    with box:
        before = box.view(holder)["tally"]
        box.menu("enter", "settled", holder, 2)
        assert [seat for seat in SEATS if "shield" in box.view(seat)["choices"]] == [holder]
        assert box.view(holder)["tally"] != before
        box.choose(holder, "shield")
        assert box.view(holder)["tally"] == before


def test_each_phone_has_its_own_language_roles_and_rule_and_a_hand_out_gives_one():
    with PhoneTable("senor_del_tres", 4, SEATS) as box:
        box.do(2, "language", "es")
        box.rig(2)
        box.play_to(lambda prompt: prompt["rule"] == "elected")
        assert (box.view(1)["roles"], box.view(2)["roles"]) == (["Lord"], ["Señor"])
        box.rig(1)
        giver = box.state["turn"]
        box.choose(giver, "go")
        assert box.view(1)["scene"]["art"] == ["dice", [2, 2]] and "A double" in box.view(1)["rule"]
        assert box.view(giver)["choices"] == box.prompt["choices"] + ["go"]
        box.choose(giver, box.prompt["choices"][0])
        assert box.prompt["give"] == 1


def test_phones_follow_the_table_from_one_game_to_the_next():
    with PhoneTable("dice", 4, SEATS) as box:
        for game, title in (("kings", "Kings"), ("liars_dice", "Liar's Dice")):
            box.menu("new_game", game)
            box.play_to(lambda prompt: prompt["kind"] != "menu")
            assert box.view(1)["game"] == title
            assert box.view(1)["scene"]["headline"] == box.box.app.page.headline
