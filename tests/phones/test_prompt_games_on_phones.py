"""Secret answers to a prompt, and the guesses of Ride the Bus."""

from pathlib import Path

import pytest
from phone_table import PhoneTable

PROMPTS = Path(__file__).parents[2] / "prompts"


def at_a_card(game, phones_at=(1, 2, 3)):
    """Seat 2 reads it."""
    box = PhoneTable(game, 3, phones_at)
    box.engine.play.turn = 1
    box.press("go")
    return box


@pytest.mark.parametrize(
    ("game", "votes", "drinkers"),
    [
        ("never_have_i_ever", ["yes", "no", "yes"], [1, 3]),
        ("never_have_i_ever", ["no", "pass", "no"], [2]),
        ("never_have_i_ever", ["pass", "pass", "pass"], []),
        ("most_likely", [3, 3, 1], [3]),
        ("most_likely", [1, "pass", 2], [1, 2]),
        ("most_likely", ["pass", "pass", "pass"], []),
    ],
)
def test_those_whom_the_card_fits_drink_once_all_have_answered(game, votes, drinkers):
    with at_a_card(game) as box:
        for seat, vote in enumerate(votes, start=1):
            assert not any(box.state["tally"].values())
            box.choose(seat, vote)
        assert box.state["tally"] == {str(seat): int(seat in drinkers) for seat in (1, 2, 3)}
        box.choose(3, "go")
        assert box.prompt["kind"] == "ballot"


@pytest.mark.parametrize("game", ["never_have_i_ever", "most_likely"])
def test_the_card_is_on_the_box_and_on_each_phone_in_its_language(game):
    with at_a_card(game, (1, 2)) as box:
        box.do(2, "language", "vi")
        english, vietnamese = (
            (PROMPTS / code / f"{game}.txt").read_text(encoding="utf-8").splitlines()
            for code in ("en", "vi")
        )
        card = box.prompt["card"]
        assert box.view(1)["scene"]["headline"] == card and card in box.text
        assert box.view(2)["scene"]["headline"] == vietnamese[english.index(card)]


def test_someone_without_a_phone_points_at_the_box_even_after_a_cut():
    with at_a_card("most_likely", (1, 2)) as box:
        box.choose(1, 2)
        box.wait(2000)
        box.cut()
        box.pick("resume")
        box.choose(1, 2)  # With no EEPROM, a vote is saved only when it is complete.
        assert box.prompt["seat"] == 3 and box.prompt["choices"] == [1, 2, 3, "pass", "aloud"]
        box.pick(2)
        box.choose(2, 1)
        assert box.prompt["drinks"] == {"2": 1}


def test_a_table_that_chose_aloud_keeps_to_it_until_a_phone_asks():
    with at_a_card("never_have_i_ever", (1,)) as box:
        box.pick("aloud")
        box.press("go")
        box.choose(1, 1, 3, "done")
        assert box.prompt["drinks"] == {"1": 1, "3": 1}
        box.press("go")
        assert box.prompt["kind"] == "show"
        box.choose(1, "secret")
        assert box.view(1)["choices"] == ["yes", "no", "pass"]


def test_a_guess_is_made_on_the_phone_beside_the_open_cards():
    with PhoneTable("ride_the_bus", 2, (1, 2)) as box:
        for _ in range(30):
            if box.prompt.get("ask") == "bus_inside":
                break
            seat = next(seat for seat in (1, 2) if box.view(seat)["choices"])
            box.choose(seat, box.view(seat)["choices"][0])
        seat = box.prompt["seat"]
        cards = box.state["open_cards"][str(seat)]
        assert len(cards) == 2 and box.view(seat)["open_cards"] == cards
        assert box.view(3 - seat)["scene"]["art"] == ["cards", cards]
        assert (box.view(seat)["choices"], box.view(3 - seat)["choices"]) == (
            box.prompt["choices"],
            [],
        )


def test_an_owners_list_is_read_and_played_on_phones(tmp_path):
    (tmp_path / "decks").mkdir()
    deck = "based on: prompts\n{player}, <b>toast</b> {left}! | you hand out 2\n"
    (tmp_path / "decks" / "friday.txt").write_text(deck, encoding="utf-8")
    names = {"RONDA_NAMES": "Ana, Bo, Cy"}
    with PhoneTable("friday", 3, (1, 2, 3), drive=tmp_path, settings=names) as box:
        box.engine.play.turn = 0
        box.press("go")
        assert box.view(3)["scene"]["headline"] == box.prompt["card"] == "Ana, <b>toast</b> Bo!"
        box.choose(1, "go", 2, 3)
        assert box.prompt["drinks"] == {"2": 1, "3": 1}


def test_with_asking_off_no_vote_opens_and_a_phone_draws_the_next_card():
    with PhoneTable("never_have_i_ever", 3, (1, 2, 3)) as box:
        box.command("hold right")
        box.pick("settings", "ask", "off")
        box.command("hold right")
        box.press("go")
        first, reader = box.prompt["card"], box.state["turn"]
        assert box.prompt["kind"] == "show"
        assert "ballot" not in [button[0] for button in box.view(reader)["buttons"]]
        box.choose(reader, "go")
        assert box.prompt["kind"] == "show" and box.prompt["card"] != first


def test_those_whom_a_card_names_are_told_so_on_their_phones():
    with PhoneTable("party_mix", 4, (1, 2, 3, 4)) as box:
        while len(box.prompt.get("lit", ())) != 2:
            if box.prompt["kind"] == "ballot":
                box.engine.act(("aloud",))
            box.press("go")
        told = [seat for seat in (1, 2, 3, 4) if "This card names you" in box.view(seat)["roles"]]
        assert told == sorted(box.prompt["lit"])
