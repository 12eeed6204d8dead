"""A phone shows the words of the box's page, and its buttons do what GO does on the box."""

import random

import pytest
from phone_table import PhoneTable

from ronda.bench.memory import shipped_games
from ronda.offboard import firmware_module

SEATS = (1, 2, 3, 4)
TAPS = 20
OPTIONS = {"liars_dice": "bids=entered", "perudo": "bids=entered"}
# These fields of the box's cursor leave out its notes about its own buttons and lights.
NO_NOTES = {"shows_tips": False, "after_skip": False, "lights_moved": False, "doubtful_aim": None}
Buttons = firmware_module("phones.buttons").Buttons


def page_at(box, choice, holder=None):
    """The page that the box puts up with its cursor on this choice."""
    app = box.box.app
    app.carry_out(("move", NO_NOTES | {"choice": choice, "holder": holder}))
    app.make_page()
    return app.page


def words_on(sheet):
    return [sheet["scene"][slot] for slot in ("title", "headline", "body")]


def compare_buttons(box, seat):
    """It returns how many of the box's choices this phone has a button for."""
    person = box.engine.table.seated[seat - 1]
    view, choices = box.engine.view_for(person), box.box.app.page.choices
    holder = person if view.prompt.kind == "ballot" else None
    if holder is not None:
        choices = view.prompt.options if person in view.prompt.waiting_for else ()
    sent = {name: (label, look) for name, label, look in box.view(seat)["buttons"]}
    buttons = {button.id: button for button in Buttons(box.box.app.voice, view, None).all}
    compared = 0
    for choice in choices:
        page = page_at(box, choice, holder)
        name = choice + 1 if page.by_seat and isinstance(choice, int) else choice
        if name not in sent or box.view(seat)["question"] or "done" in sent:
            continue  # It is another person's choice, or the phone is halfway through an answer.
        button = buttons[name]
        label, look = sent[name]
        assert label == page.label
        assert look == "for_good" or choice not in view.prompt.final
        if name == "challenge":  # The box goes on to ask who does, and a phone knows.
            assert button.action == ("challenge", person) or button.action == page.on["go"]
        elif look in ("loose", "kept"):  # The box keeps a die as GO comes up.
            assert button.action == ("choose", choice)
        elif page.on["go"][0] == "move":
            assert button.draft[2] == page.on["go"][1]["marked"]
        else:
            assert (button.action or ("choose", button.draft[1])) == page.on["go"]
        compared += 1
    return compared


@pytest.mark.parametrize("game", shipped_games())
def test_a_phone_has_the_words_and_the_choices_of_the_box(game):
    chance, language = random.Random(game), ("en", "es", "nb", "vi")[len(game) % 4]
    settings = {"RONDA_LANGUAGE": language, "RONDA_NAMES": "Ana, Bjørn"}
    with PhoneTable(game, 4, SEATS, options=OPTIONS.get(game, ""), settings=settings) as box:
        for _ in range(TAPS):
            if box.prompt["kind"] == "over":
                break
            page = page_at(box, None)
            for words in map(words_on, map(box.view, SEATS)):
                if page.prompt.kind == "ballot":  # The box's title sends the table to the phones.
                    assert all(text in "\n".join(words) for text in (page.headline, page.body))
                elif (
                    "shield" in [held[2] for held in box.engine.view.held] and words[2] != page.body
                ):
                    assert page.body.startswith(words[2] + ": ")  # The box adds which button.
                else:
                    assert words == [page.title, page.headline, page.body]
            compared = sum(compare_buttons(box, seat) for seat in SEATS)
            is_drafting = any(
                sheet["question"] or "done" in sheet["choices"] for sheet in map(box.view, SEATS)
            )
            assert compared or is_drafting or not page.choices
            page_at(box, None)
            taps = [(seat, choice) for seat in SEATS for choice in box.view(seat)["choices"]]
            assert taps, box.prompt
            box.choose(*chance.choice(taps))


def test_both_show_the_topics_and_rules_of_a_deck():
    topics = "Pasta shapes, Islands, Things with wheels, Cartoon animals, Board games, Rivers, "
    topics += "Things in a bathroom, Dances, Bands with a colour in their name, Breakfasts"
    rules = {"Hum before you draw", "No word may start with B", 'Address the box as "Your Honour"'}
    with PhoneTable("example-circle", 4, SEATS) as box:
        box.play_to(lambda _: hasattr(box.box.app.page, "topic"))
        page = box.box.app.page
        words = [page.title, page.headline, page.body]
        assert [topic for topic in topics.split(", ") if topic in "\n".join(words)]
        assert words_on(box.view(1)) == words

        box.play_to(lambda prompt: prompt.get("ask") == "rule")
        buttons = box.view(box.prompt["seat"])["buttons"]
        offered = {name: label for name, label, look in buttons if look == "listed"}
        assert set(offered.values()) == rules
        for name, label in offered.items():
            page = page_at(box, name)
            assert label in (page.headline, page.body)
