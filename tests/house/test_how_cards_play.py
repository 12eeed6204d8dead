"""Placeholders, steps, lasting rules and sections, in an owner's list and in Party mix."""

import re
from collections import Counter
from random import Random

import pytest

from box.decks import open_list
from core import starting
from ronda.checking.decks import deck_faults
from ronda.testing import Party
from support.house_rules import ROOT, start, write
from support.owner import choose
from ui.page import Cursor
from ui.pages import page_for
from ui.voice import Voice
from ui.words import Words

NAMES = [f"P{seat}" for seat in range(1, 17)]
RULE = "{player2} whispers. | for 2 cards | {player2} may speak."


def table(folder, *lines, base="prompts", seats=4, **options):
    path = write(folder, "\n".join([f"based on: {base}", *lines]))
    return Party(open_list("friday", str(path), base), seats, **options)


def in_order(folder, *cards, **options):
    """Each card is a rising section, so they come as they are given."""
    return table(folder, "order: rising", *[f"# Part\n{card}" for card in cards], **options)


def page(party):
    words = Words()
    voice = Voice(words, (), party.engine)
    voice.given_name = NAMES.__getitem__  # To check real names against every language is slow.
    try:
        return page_for(voice, party.view, Cursor())
    finally:
        words.close()


def draw(party):
    """The next card's text, or None at the end of the game."""
    party.go()
    while party.view.prompt.card is None:
        if party.prompt.word in ("again", "over"):
            return None
        party.go()
    return page(party).card


def all_cards(party):
    return list(iter(lambda: draw(party), None))


def seats_in(text):
    return [int(seat) for seat in re.findall(r"P(\d+)", text)]


def lit(party, look):
    return sorted(p + 1 for name, people in page(party).lights if name == look for p in people)


def lasting(party):
    return [[person + 1 for person in rule[1]] for rule in party.view.facts["lasting"]]


@pytest.mark.parametrize(
    "card",
    [
        "{player} {player2} {player3} {player4}",
        "{Player1} {player 2} [PLAYER 3] {p4}",
        "[Player] {someone} { P3 } [p4]",
        "%s %s %s %s",
    ],
)
def test_a_card_names_its_drawer_and_three_different_others_and_lights_them(tmp_path, card):
    party = table(tmp_path, card, seats=6, first=3)
    named = seats_in(draw(party))
    assert named[0] == 3 and len(set(named)) == 4
    assert sorted(party.prompt.lit) == lit(party, "named") == sorted(named)


def test_someone_is_the_second_player_and_nobody_else_is_lit_as_named(tmp_path):
    party = table(tmp_path, "{someone} {player2} {someone}")
    assert seats_in(draw(party)) == party.prompt.lit * 3 and party.prompt.lit != [1]


def test_chance_spreads_its_picks(tmp_path):
    cards = [f"{{p2}} {'{p3}' * (n % 3 == 0)} ({n})" for n in range(60)]
    party, times = table(tmp_path, *cards, seats=5), Counter(dict.fromkeys(range(1, 6), 0))
    while text := draw(party):
        times.update(seats_in(text))
        assert max(times.values()) - min(times.values()) < 3
    assert times.total() == 80


def test_a_card_for_more_players_than_are_present_is_passed_over(tmp_path):
    party = table(tmp_path, "%s %s %s %s", "Two: {player} {player4}", "Three: %s %s %s")
    party.step_away(4)
    assert sorted(card.split(":")[0] for card in all_cards(party)) == ["Three", "Two"]


def test_a_range_is_one_number_in_a_cards_text_and_steps(tmp_path):
    party, seen = (
        table(tmp_path, *[f"{{2-4}} {{2-4}} ({n}) | drink {{2-4}}" for n in range(24)]),
        [],
    )
    while text := draw(party):
        first, second = map(int, text.split()[:2])
        assert [first] == [second] == list(party.go().drinks.values())
        seen.append(first)
    assert set(seen) == {2, 3, 4}


def test_check_tries_both_ends_of_a_range(tmp_path):
    write(tmp_path, "based on: prompts\nA. | drink {0-3}\nB. | drink {3-13}\nC. | drink {1-12}")
    assert [fault[-7:] for fault in deck_faults(tmp_path)] == [" not 0.", "not 13."]


def test_a_rules_ending_comes_after_its_cards_with_the_same_people_and_takes_no_turn(tmp_path):
    party = in_order(tmp_path, RULE, "One.", "Two.", "Three.")
    [seat] = seats_in(draw(party))
    for card in ("One.", "Two."):
        assert (
            draw(party) == card and lasting(party) == [[seat]] and lit(party, "lasting") == [seat]
        )
        party.resume(party.save())
    assert draw(party) == f"P{seat} may speak." and party.prompt.lit == [seat]
    assert lasting(party) == lit(party, "lasting") == []
    party.undo()
    assert lasting(party) == [[seat]] and draw(party) == f"P{seat} may speak."
    assert (draw(party), party.prompt.seat) == ("Three.", 4)


def test_a_fourth_rule_ends_the_oldest_and_a_game_ends_with_none_in_force(tmp_path):
    party = in_order(tmp_path, *[f"{{player}} hums {n}. | For 9 cards" for n in range(4)], "Last.")
    for _ in range(4):
        draw(party)
    assert lasting(party) == [[2], [3], [4]]
    endings = [f"No longer: P{n + 1} hums {n}." for n in range(4)]
    assert all_cards(party) == [endings[0], "Last.", *endings[1:]] and lasting(party) == []


def test_a_rule_ends_when_someone_that_it_names_leaves_but_not_when_others_come_or_go(tmp_path):
    party = in_order(tmp_path, RULE.replace("2 cards", "9 cards"), "One.", "Two.", seats=6)
    [seat] = seats_in(draw(party))
    draw(party)
    party.leave(1)
    party.join(after=seat)
    party.step_away(seat)
    assert lasting(party) == [[seat]] and lit(party, "lasting") == []
    party.leave(seat)
    assert page(party).card == f"P{seat} may speak." and lasting(party) == []
    assert all_cards(party)[-1] == "Two."


def test_a_slip_can_be_entered_only_while_a_rule_is_in_force(tmp_path):
    party = in_order(tmp_path, RULE, "One.")
    assert not party.engine.offers("call")
    text = draw(party)
    party.call("lasting")
    assert party.pick(3).drinks == {3: 1}
    party.go()
    assert page(party).card == text


def test_the_box_lists_the_rules_in_force_after_a_cut(tmp_path):
    write(tmp_path, "based on: prompts\norder: rising\n# A\n" + RULE + "\n# B\nOne.\nTwo.")
    with start(tmp_path) as box:
        box.press("go")
        prompt = box.line()["prompt"]
        box.press("go")
        box.wait(3000)
        box.cut()
        box.press("go")
        [rule] = box.line()["state"]["lasting"]
        assert (rule["card"], rule["seats"]) == (prompt["card"], prompt["lit"])
        box.hold("right")
        choose(box, "roles")
        shown = " ".join(box.line()["text"])
        assert prompt["card"] in shown and "1 more card" in shown


def sections(*sizes):
    return [
        f"# Part {part}\n" + "\n".join(f"{part}{n:02} is a card." for n in range(size))
        for part, size in zip("ABC", sizes, strict=True)
    ]


def test_a_rising_game_takes_its_share_of_each_section_in_order(tmp_path):
    party = table(tmp_path, "order: rising", *sections(40, 20, 20), cards=20)
    assert "".join(card[0] for card in all_cards(party)) == "A" * 10 + "B" * 5 + "C" * 5
    assert party.prompt.kind == "over"


@pytest.mark.parametrize("order", ["", "order: rising"])
@pytest.mark.parametrize("off", range(7))
def test_exactly_the_sections_that_are_on_are_dealt(tmp_path, order, off):
    party = table(tmp_path, order, "# A note", *sections(3, 7, 2))
    starting.start(party.engine, party.engine.edition, 4, off << 3)
    party.resume(party.save())
    cards = all_cards(party)
    sizes = {
        part: size
        for at, (part, size) in enumerate({"A": 3, "B": 7, "C": 2}.items())
        if ~off >> at & 1
    }
    assert Counter(card[0] for card in cards) == sizes and len(set(cards)) == len(cards)


def test_sections_are_switched_off_before_start_but_never_the_last(tmp_path):
    write(tmp_path, "\n".join(["based on: prompts", *sections(2, 2, 2)]))
    with start(tmp_path) as box:
        box.hold("right")
        for choice in ("new_game", "friday", 4, "sections", 1, 3, 2):
            choose(box, choice)
        assert "Part B" in box.line()["text"]
        for choice in ("back", "start"):
            choose(box, choice)
        for _ in range(2):
            box.press("go")
            assert box.line()["prompt"]["card"][0] == "B"
        box.press("go")
        assert box.line()["prompt"]["ask"] == "again"


@pytest.mark.parametrize(
    ("base", "steps", "ask", "secret"),
    [
        ("never_have_i_ever", "", "who_has", ("yes", "no", "yes", "pass")),
        ("most_likely", "", "most_fingers", (0, 2, 0, 2)),
        ("prompts", "| who has", "who_has", ("yes", "no", "yes", "no")),
        ("prompts", "| Most likely", "most_fingers", (0, 2, 0, 2)),
    ],
)
def test_a_hosts_own_cards_are_answered_aloud_or_in_secret(tmp_path, base, steps, ask, secret):
    party = table(tmp_path, "Snored at {someone}. " + steps, base=base)
    text = draw(party)
    assert party.view.prompt.counts_down == (ask == "most_fingers")
    assert party.go().ask == ask and party.pick(2).drinks == {2: 1}
    party.undo()
    party.undo()
    party.act("ballot", 0, who=0)
    assert page(party).card == text
    for person, vote in enumerate(secret):
        party.act("vote", person, vote, who=person)
    assert party.tally == {1: 1, 3: 1}


@pytest.mark.parametrize("steps", ["dare", "loser drinks"])
def test_only_those_whom_a_card_names_can_lose_at_it(tmp_path, steps):
    party = table(tmp_path, "%s and %s stare. | " + steps)
    named = seats_in(draw(party))
    assert party.go().choices == sorted(named) and party.pick(named[1]).drinks == {named[1]: 1}


@pytest.mark.parametrize(
    ("steps", "title"),
    [("thumbs 2", "Thumb up or down?"), ("race", "Race!"), ("clock", "P1 begins")],
)
def test_a_step_has_its_own_cue_over_the_cards_question(tmp_path, steps, title):
    party = table(tmp_path, "Beach or mountains? | " + steps)
    draw(party)
    party.go()
    assert (page(party).title, page(party).headline) == (title, "Beach or mountains?")


def test_a_category_runs_the_clock_from_its_reader_and_asks_about_where_it_stopped(tmp_path):
    party = table(tmp_path, "Cheeses. | clock, loser drinks", first=3)
    assert draw(party) == "Cheeses." and party.prompt.clock == [3, 4, 1, 2]
    assert party.stop_clock(4).likeliest == 4 and party.go().drinks == {4: 1}


def test_roles_are_announced_lit_and_named_by_later_cards_after_a_cut(tmp_path):
    cards = ["A. | becomes buddy", "B. | {p2} becomes the Viking", "C. | the Viking drinks 2"]
    party = in_order(tmp_path, *cards)
    draw(party)
    party.go()
    assert page(party).headline == "P1\nis Buddy"
    draw(party)
    [viking] = party.go().lit
    assert page(party).headline == f"P{viking}\nis Viking"
    party.engine.edition = open_list("friday", party.engine.edition.path)
    party.resume(party.save())
    draw(party)
    assert set(lit(party, "role")) == {1, viking} and party.go().drinks == {viking: 2}
    assert deck_faults(tmp_path) == []


@pytest.mark.parametrize("seed", range(2))
def test_rules_and_names_hold_through_undo_saves_and_people_who_come_and_go(tmp_path, seed):
    steps = ["dare", "loser drinks", "thumbs", "{p2} becomes the Bard", "for {1-6} cards | Bye %s"]
    cards = [f"%s {'%s ' * (n % 4)}{{left}} ({n}) | {steps[n % 5]}" for n in range(120)]
    party, random = table(tmp_path, *cards, seats=5, seed=seed), Random(seed)
    for _ in range(200):
        moves = ["join", "leave", "step_away", "come_back", "call", "undo"]
        offers = party.engine.offers(random.choice(moves)) if random.random() < 0.3 else []
        if offers or party.view.paused:
            party.act(*random.choice(offers or party.engine.offers("join")))
        else:
            party.go()
        shown, rules = page(party).card, lasting(party)
        assert len(rules) <= 3 and all(len(seats) > 1 for seats in rules)
        if party.prompt.word == "prompt":
            assert set(seats_in(shown)) <= set(party.prompt.lit) <= set(party.present)
        party.resume(party.save())
        assert (page(party).card, lasting(party)) == (shown, rules)


def test_a_card_in_a_save_of_the_last_release_keeps_its_someone(tmp_path):
    party = table(tmp_path, "Toast {someone}. | {someone} drinks 2")
    draw(party)
    game = party.engine.game
    game.play.pieces[:] = bytes(len(game.play.pieces))
    game.waiting[0] = game.waiting[0].but(someone=2)
    party.resume(party.save())
    assert page(party).card == "Toast P3." and party.go().drinks == {3: 2}


def test_party_mix_deals_40_cards_that_rise_and_five_games_repeat_none():
    lines = (ROOT / "prompts/en/party_mix.txt").read_text(encoding="utf-8").splitlines()
    assert [at for at, line in enumerate(lines) if line[0] == "#"] + [len(lines)] == [
        0,
        73,
        146,
        219,
    ]
    party, seen = Party("party_mix", 6), []
    for seed in range(1, 6):
        cards = []
        while text := draw(party):
            assert not set(text) & set("{}[]|#")
            cards += [party.view.prompt.card] * (party.prompt.word != "ending")
        assert [card // 73 for card in cards] == [0] * 13 + [1] * 14 + [2] * 13
        assert party.prompt.kind == "over" and lasting(party) == []
        seen += cards
        party.start("party_mix", seed=seed)
    assert len(set(seen)) == 200
