"""The largest decks fit the heap and the save."""

import json
import subprocess
from pathlib import Path

import pytest

from core.actions import BUDDY, FLOW, GO
from core.packing import unpack_steps
from core.people import EVERYONE
from core.play import Play
from support.house_rules import FRIDAY, RANKS, ROOT, every_card, read, write
from support.party import Party
from support.programs import micropython

SAVE_BYTES = 488
ROOM = 15 * 1024  # less than the file, on a 64-bit build whose objects are twice the board's


def on_micropython(path, room=ROOM):
    script = Path(__file__).with_name("read_on_micropython.py")
    command = [micropython(), "-X", "heapsize=600k", script, path, str(room)]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("ending", ["\n", "\r"])
def test_16_kb_are_read_and_shown_in_less_heap_than_that(tmp_path, ending):
    rules = "".join(f"{rank}: all drink 2 | Skål | {'ø' * 300}\n" for rank in RANKS)
    content = ("based on: party_cards\n" + rules + "#").replace("\n", ending).encode()
    path = write(tmp_path, content.ljust(16 * 1024, b"x"))
    assert on_micropython(path) == dict.fromkeys(RANKS, ["Skål", 300, [[EVERYONE, 2]]])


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
def test_micropython_finds_the_same_faults(tmp_path, content, expected):
    assert on_micropython(write(tmp_path, content), 60_000) == expected


@pytest.mark.parametrize("name", sorted(path.name for path in (ROOT / "decks").iterdir()))
def test_micropython_reads_the_examples_alike(name):
    path = ROOT / "decks" / name
    found = {key: rule[2] for key, rule in on_micropython(path, 120_000).items()}
    rules = read(path.read_bytes()).own
    assert found == {key: [[step.who, step.units] for step in rules[key]] for key in rules}


def seat_everything(play, with_cards):
    """Mates, a buddy, a question master, and a shield in two hands."""
    play.mates[0] = play.mates[1] = play.mates[3] = 1
    play.give_role("buddy", 3)
    play.give_role("question", 4)
    for card, person in ((5, 0), (18, 1)) if with_cards else ():
        play.hold(card, person, "shield")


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
    seat_everything(party.record, with_cards="A:" in content)
    party.draw("9") if "A:" in content else party.throw(2, 5)
    assert party.act(BUDDY, 0).word == "thanks"
    party.call("question")
    party.pick(1)
    assert party.act(BUDDY, 0).word == "thanks"
    assert len(unpack_steps(Play().unpack(party.referee.pack()))) >= 10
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
    seat_everything(party.record, with_cards=False)
    party.record.mates[:] = [1] * 6 + [2] * 6
    party.record.tally[:] = range(59, 0, -5)
    party.set_limit(60)
    party.go_dry(5)
    party.go_dry(9)
    if not with_buddy:
        party.record.roles[3] = 0

    def press(*action):
        party.act(*action)
        sizes.append(len(party.save()))

    party.draw("9") if "A:" in content else party.throw(2, 5)
    for _ in range(drinks_left):
        press(GO if with_buddy else FLOW)
    if with_buddy:
        press(BUDDY, 0)
    party.call("question")
    party.pick(1)
    while party.view.prompt.callers or not party.view.prompt.last:
        callers = party.view.prompt.callers
        press(BUDDY, callers[0]) if callers else press(GO)
    assert max(sizes) <= (PAST_THE_ALARM if content in (WATERFALL_DICE, FOUR_RULES) else SAVE_BYTES)
