"""The display says who, what and why: at every moment of the tour, in every language."""

import re

import pytest

from core.table import fingerprint
from pictures.tour import lines_of
from support.screen_check import each_page
from support.shipped import GAMES
from support.stand_in_display import OLED, TFT

DRINK = {"en": r"drink|sip", "es": r"beb|trago", "nb": r"drikk|slurk", "vi": r"ngụm"}


@pytest.fixture
def texts(language):
    return dict(lines_of(language))


@pytest.fixture
def where(notes):
    """The moments at which something holds of the view. There must be some."""

    def select(holds):
        moments = [moment for moment in notes.moments if holds(moment.view)]
        assert moments
        return moments

    return select


def said(page):
    return "\n".join((page.title, page.headline, page.body))


def names(moment, person, text=None):
    """A seat's number is enough, as in "Seats 2, 4"."""
    name = re.sub(r"\D+(?=\d)", "", moment.names[person])
    return re.search(rf"(?<!\w){re.escape(name)}(?!\w)", text or said(moment.page))


def test_every_screen_has_large_words_or_a_bid(where):
    for _, page, *_ in where(lambda view: view.prompt.card is None):  # It may fill the display.
        assert page.headline or page.art[0] == "bid", said(page)


def test_a_small_tables_screens_are_one_page(where):
    """All but a showdown, the evening's sum, house rules, and several pieces of news at once."""
    pages = {
        re.sub(r"\d", "", said(page)): page
        for view, page, people in where(
            lambda view: (
                view.prompt.kind != "over"
                and not view.prompt.word.startswith("@")
                and len(view.hands) < 2
                and not (view.poured and (view.thirsty or view.card is not None))
                and len(view.poured) < 2
            )
        )
        if len(people) < 6 and not (page.art and page.art[0] == "showdown")
    }
    for size in (OLED, TFT):
        assert [said(s) for s in pages.values() if next(each_page(s, size)).page_count > 1] == []


def test_whoever_must_choose_is_named(where):
    for moment in where(lambda view: view.prompt.chooser in view.seated):
        is_the_tables = moment.view.prompt.ask in ("again", "empty_glass", "ones_bid")
        anyone_may = "bid" in moment.view.facts and moment.page.choice in ("challenge", "peek")
        assert is_the_tables or anyone_may or names(moment, moment.view.prompt.chooser), said(
            moment.page
        )


def test_whom_a_cue_is_about_is_in_the_headline(where):
    for moment in where(lambda view: view.prompt.kind == "show" and len(view.prompt.lit) == 1):
        # A card that is read out has the room then, and so has a rule that has just been taken.
        is_read_out = moment.view.prompt.card is not None or moment.view.prompt.word == "rule_made"
        assert is_read_out or names(moment, moment.view.prompt.lit[0], moment.page.headline), said(
            moment.page
        )


def test_a_single_die_stands_beside_its_throwers_name(where):
    for moment in where(lambda view: len(view.dice) == 1 and view.prompt.seat is not None):
        if moment.page.art:
            assert names(moment, moment.view.actor, moment.page.headline), said(moment.page)


def test_no_lord_is_never_said_while_there_is_one(where, texts):
    lordless = (texts["rule.election_again"][0], texts["rule.new_election"][0])
    for _, page, *_ in where(lambda view: "lord" in dict(view.roles)):
        assert not any(words in said(page) for words in lordless)


def test_a_drink_has_its_reason_also_under_a_water_reminder(where, texts):
    def is_built_in_drink(view):
        return view.prompt.owed and "rule." + view.prompt.word in texts and view.card is None

    titles = {fingerprint(game): texts["game." + game][0] for game in GAMES}
    titles |= {fingerprint(name): name for name in ("pasted", "lasting")}  # the tour's own lists
    for view, page, *_ in where(is_built_in_drink):
        reason = texts["rule." + view.prompt.word][0]
        assert (titles[view.game] if reason == "{game}" else reason) in said(page)
    for _, page, *_ in where(lambda view: view.prompt.word == "toast" and view.thirsty):
        assert texts["rule.toast"][0] in said(page)


def test_also_has_the_amount_and_the_reason(where, texts):
    for view, page, *_ in where(lambda view: view.prompt.word == "thanks"):
        earlier = [item[0] for item in view.poured if item[3] and item[0] != "thanks"]
        if earlier and not view.prompt.flows:
            also = page.body.split(texts["also"][0].format(names=""))[1]
            assert re.search(r": .+ \(.+\)", also), also


def test_a_screen_of_points_alone_never_says_drink(where, language):
    def is_points_alone(view):
        owed = [*view.prompt.owed, *(each for item in view.poured for each in item[2])]
        return view.prompt.owed and not any(drinks for _, drinks, _ in owed)

    for _, page, *_ in where(is_points_alone):
        assert not re.search(DRINK.get(language, "$^"), said(page), re.IGNORECASE)


def test_a_result_repeats_the_bid_or_claim(where, texts):
    for view, page, *_ in where(lambda view: view.prompt.word in ("true_bid", "false_bid")):
        if view.facts.get("claim"):
            assert str(view.facts["claim"][1]) in said(page)
        else:
            _, quantity, face = view.facts["bid"]
            assert f"{quantity} × {texts['faces'][face - 1]}" in said(page)


def test_perudo_says_who_lost_a_die_and_how_many_are_left(where, texts):
    for view, page, people in where(lambda v: v.prompt.owed and "dice_left" in v.facts):
        loser, dice = view.prompt.owed[0][0], view.facts["dice_left"]
        assert texts["die_lost"][dice[loser] == 0].format(name=people[loser]) in page.body
        assert people[loser] in page.headline
        if not view.hands:  # With hands on show, their count has the room.
            assert str(sum(dice[person] for person in view.present)) in page.body


def test_a_games_end_lists_all_who_drank(where):
    for view, page, people in where(lambda v: v.prompt.kind == "over" and any(v.tally)):
        assert all(f"{people[p]}: " in page.body for p in view.seated if view.tally[p])


def test_a_decks_own_title_stays_on_its_kept_card_and_its_cup(where):
    for rule, title in (("card_used", "Joker"), ("full_cup", "Goblet")):
        titles = {moment.page.title for moment in where(lambda v, r=rule: v.prompt.word == r)}
        assert any(title in each for each in titles), titles
