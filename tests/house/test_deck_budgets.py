"""The largest decks fit the heap and the save."""

import json
import shutil
from pathlib import Path

import pytest

from core.people import EVERYONE, POWERS, ROLES
from core.restoring import unpack_steps
from ronda.bench.meter import node
from ronda.testing import Party
from support.house_rules import FRIDAY, RANKS, ROOT, every_card, example_decks, read, write

SAVE_BYTES = 488
SCRIPT = Path(__file__).with_name("read_on_micropython.py")
ROOMY_STACK = 4096  # The script is not compiled as the firmware is. `ronda bench` holds the stack.


@pytest.fixture(scope="module")
def on_micropython(tmp_path_factory):
    """Opens a deck with this content on the meter, and returns the script's report."""
    drive = node.write_drive(tmp_path_factory.mktemp("flashed"), node.RP2040)
    shutil.copy(SCRIPT, drive)

    def report(content):
        write(drive, content)
        return json.loads(node.run_script(drive, SCRIPT.stem, stack=ROOMY_STACK))

    return report


@pytest.mark.parametrize("ending", ["\n", "\r"])
def test_16_kb_are_read_and_shown_in_less_heap_than_that(on_micropython, ending):
    rules = "".join(f"{rank}: all drink 2 | Skål | {'ø' * 300}\n" for rank in RANKS)
    content = ("based on: party_cards\n" + rules + "#").replace("\n", ending).encode()
    long = on_micropython(content.ljust(16 * 1024, b"x"))
    short = on_micropython(content.replace("ø".encode() * 300, b"x") + b"x")
    assert long["rules"] == dict.fromkeys(RANKS, ["Skål", 300, [[EVERYONE, 2]]])
    assert 0 < long["most_bytes"] - short["most_bytes"] < 6 * 1024


def test_the_parser_and_the_game_are_never_in_the_heap_together(on_micropython):
    rules = "2: viking drinks\n3: becomes the Viking\n4: guess the suit\n5: reverse, duel"
    report = on_micropython("based on: kings\n" + rules)
    assert {"roles", "guesses", "turns"} < set(report["parser"])
    assert report["beside_parser"] == ["core.steps.drinks", "core.steps.talk"]
    assert report["parser_left"] == []


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ((FRIDAY + "K: drink | Skål").encode("cp1252"), [4, "encoding", ""]),
        (FRIDAY.encode("utf-16"), [1, "encoding", ""]),
        ("\ufeffBASED ON:\u00a0SEÑOR DEL TRES\r\n9: TOMÁ", [2, "word", "TOMÁ"]),
        ("".join(f"{total}: drink\n" for total in range(2, 13)), [11, "endless", ""]),
    ],
    ids=["cp1252", "utf-16", "accents", "endless"],
)
def test_micropython_finds_the_same_faults(on_micropython, content, expected):
    assert on_micropython(content)["fault"] == expected


@pytest.mark.parametrize("name", [path.name for path in example_decks()])
def test_micropython_reads_the_examples_alike(on_micropython, name):
    path = ROOT / "decks" / name
    found = {key: rule[2] for key, rule in on_micropython(path.read_bytes())["rules"].items()}
    rules = read(path.read_bytes()).own
    assert found == {key: [[step.who, step.units] for step in rules[key]] for key in rules}


def test_micropython_reads_a_sheet_from_memory_alike(on_micropython):
    sheet = "Ace – Waterfall\nTwo is for you\n3\tMe\n4 (Floor 2)\n9 - Rhyme: go\nJ = @Bo drinks"
    found = {key: rule[2] for key, rule in on_micropython(sheet)["rules"].items()}
    rules = read(sheet).own
    assert found == {key: [[step.who, step.units] for step in rules[key]] for key in rules}


def seat_everything(play, with_cards):
    """Mates, a buddy, a question master, and a shield in two hands."""
    play.mates[0] = play.mates[1] = play.mates[3] = 1
    play.roles[3] |= 1 << ROLES.index("buddy")
    play.roles[4] |= 1 << ROLES.index("question")
    for card, person in ((5, 0), (18, 1)) if with_cards else ():
        play.pieces[card], play.powers[card % 13] = person + 1, POWERS.index("shield") + 1


SIX = ", ".join(["all drink 12"] * 6)
THREE_RULES = "".join(f"any {face}: all drink 12\n" for face in range(2, 7)) + "".join(
    f"{total}: all drink 12, all drink 12, all drink 12, all drink 12\n" for total in range(3, 13)
)
# The longest words that steps can have.
WATERFALL = every_card(SIX.replace("all drink", "waterfall", 1))
# Each further rule for one card or throw brings its word, which takes these past the alarm.
WATERFALL_DICE = THREE_RULES.replace(": all drink", ": waterfall")
FOUR_RULES = every_card("all drink 12") + "red, black: all drink 12\nspades: all drink 12\n"
FOUR_RULES += "every card: waterfall 12, all drink 12, all drink 12"
PAST_THE_ALARM = 505


@pytest.mark.parametrize("content", [every_card(SIX), THREE_RULES], ids=["cards", "dice"])
def test_the_longest_queue_of_steps_fits_in_a_save(content):
    party = Party(read(content), 12)
    party.flowing = False
    seat_everything(party.engine.play, with_cards="A:" in content)
    party.draw("9") if "A:" in content else party.throw(2, 5)
    assert party.act("buddy", 0).word == "thanks"
    party.call("question")
    party.pick(1)
    assert party.act("buddy", 0).word == "thanks"
    assert len(unpack_steps(party.engine.packed_steps())) >= 10
    assert len(party.save()) <= SAVE_BYTES


@pytest.mark.parametrize(
    "content",
    [every_card(SIX), THREE_RULES, WATERFALL, WATERFALL_DICE, FOUR_RULES],
    ids=["cards", "dice", "waterfall", "waterfall dice", "four rules"],
)
@pytest.mark.parametrize("drinks_left", range(6))
@pytest.mark.parametrize("with_buddy", [False, True])
def test_an_uneven_bill_behind_an_aside_fits_in_a_save(content, drinks_left, with_buddy):
    """With dry seats, mates, and a limit that each of the others reaches at another point."""
    party = Party(read(content), 12)
    party.flowing, sizes = False, []
    seat_everything(party.engine.play, with_cards=False)
    party.engine.play.mates[:] = [1] * 6 + [2] * 6
    party.engine.play.tally[:] = range(59, 0, -5)
    party.set_limit(60)
    party.go_dry(5)
    party.go_dry(9)
    if not with_buddy:
        party.engine.play.roles[3] = 0

    def press(*action):
        party.act(*action)
        sizes.append(len(party.save()))

    party.draw("9") if "A:" in content else party.throw(2, 5)
    for _ in range(drinks_left):
        press("go" if with_buddy else "flow")
    if with_buddy:
        press("buddy", 0)
    party.call("question")
    party.pick(1)
    while party.view.prompt.callers or not party.view.prompt.last:
        callers = party.view.prompt.callers
        press("buddy", callers[0]) if callers else press("go")
    assert max(sizes) <= (PAST_THE_ALARM if content in (WATERFALL_DICE, FOUR_RULES) else SAVE_BYTES)
