"""The routes, script commands and prompt keys of the first release, each put to use."""

import asyncio

import aiohttp
import pytest
from PIL import Image

from ronda.simulator import Simulator
from support.sim_server import script_lines, sim_server

SEATS = {1, 2, 3, 4, 5}


def by_seat(is_value):
    return lambda row: row and all(int(seat) in SEATS and is_value(row[seat]) for seat in row)


def are_dice(dice):
    return dice and set(dice) <= {1, 2, 3, 4, 5, 6}


def are_seats(seats):
    return seats and set(seats) <= SEATS


# What the first release's docs/script.md says of each.
PROMPT_KEYS = {
    "kind": lambda kind: kind in "show drink pick deal choose peek menu over".split(),
    "seat": lambda seat: seat in SEATS,
    "ask": str.isidentifier,
    "rule": str.isidentifier,
    "rolled": are_dice,
    "drawn": lambda card: card[:-1] in "A 2 3 4 5 6 7 8 9 10 J Q K".split() and card[-1] in "SHDC",
    "drinks": lambda row: row == {} or by_seat(lambda units: units > 0)(row),
    "points": by_seat(lambda units: units > 0),
    "give": lambda units: 1 <= units <= 6,
    "cursor": lambda cursor: cursor is None or isinstance(cursor, int | str),
    "choices": lambda choices: choices and len(set(choices)) == len(choices),
    "hand": are_dice,
    "hands": by_seat(are_dice),
    "counts": lambda counts: len(counts) == 6 and sum(counts) >= 25,
    "lit": are_seats,
    "dimmed": are_seats,
    "marked": are_seats,
    "countdown": lambda runs: runs is True,
}
# A game, its options, and the keys that it must come to.
GAMES = [
    ("senor_del_tres", "", "kind seat rule rolled lit drinks points give dimmed"),
    ("senor_del_tres", "doubles=thumbs", "ask cursor choices marked"),
    ("party_cards", "", "drawn countdown"),
    ("liars_dice", "", "hand hands counts"),
]


def move_on(box, prompt):
    """Yields after each change."""
    if prompt["kind"] == "peek":
        box.down("go")
        box.wait(1000)
        yield
        box.up("go")
        box.settle()
        box.press("right")
    elif prompt.get("ask") == "action" and prompt["cursor"] != "challenge":
        box.press("right")
    elif prompt.get("ask") == "minority" and prompt["cursor"] is None:
        box.press("right")
    else:
        box.press("go")
    yield


def test_the_games_below_come_to_every_key():
    assert sorted(" ".join(keys for _, _, keys in GAMES).split()) == sorted(PROMPT_KEYS)


@pytest.mark.parametrize(("game", "options", "keys"), GAMES)
def test_each_key_of_a_prompt_comes_up_and_means_what_it_did(game, options, keys):
    start = {"RONDA_GAME": game, "RONDA_SEATS": 5, "RONDA_OPTIONS": options}
    unseen = set(keys.split())
    with Simulator(seed=3, first_boot=start) as box:
        box.box.app.engine.table.limit = 1
        line = box.line()
        for _ in range(100):
            for _ in move_on(box, line["prompt"]):
                line = box.line()
                for prompt in line["shown"] + [line["prompt"]]:
                    known = prompt.keys() & PROMPT_KEYS.keys()
                    assert [key for key in known if not PROMPT_KEYS[key](prompt[key])] == []
                    unseen -= known
            if not unseen:
                break
    assert unseen == set()


def test_every_script_command_does_what_it_did(tmp_path):
    commands = [
        "press go",
        "down go",
        "up go",
        "wait 5000",
        "hold left",
        "wait 5000",
        "cut",
        "press go",
        f"shot {tmp_path / 'a card.png'}",
        "wait 3600000",
    ]
    flags = "--game kings --seats 4 --seed 2 --language en".split()
    lines = script_lines(flags, "\n".join(commands))
    boot, pressed, _, _, edged, undone, _, cut, resumed, _, slept = lines
    assert all(set(line) >= {"prompt", "shown", "state", "text", "ring", "awake"} for line in lines)
    assert [line["state"]["cards_left"] for line in (boot, pressed)] == [52, 51]
    assert edged["prompt"]["rule"] != pressed["prompt"]["rule"] == undone["prompt"]["rule"]
    assert cut["prompt"]["cursor"] == "resume"
    assert resumed["state"] == undone["state"] == pressed["state"]
    assert resumed["text"] and set(resumed["ring"]) != {"000000"}
    with Image.open(tmp_path / "a card.png") as picture:
        assert picture.size == (128, 64)
    assert (resumed["awake"], slept["awake"]) == (True, False)


def test_the_routes_serve_the_page_take_a_press_and_give_it_back():
    async def visit(address):
        async with asyncio.timeout(30), aiohttp.ClientSession(raise_for_status=True) as session:
            async with session.get(address) as page:
                assert page.content_type == "text/html"
            async with session.ws_connect(address + "socket") as socket:
                assert {"picture", "ring", "text", "seats"} <= set(await socket.receive_json())
                await socket.send_json({"do": "down", "button": "go"})
                await socket.send_json({"do": "up", "button": "go"})
                while not (await socket.receive_json()).get("pictured", {}).get("rolled"):
                    pass
            async with session.get(address + "presses") as presses:
                return await presses.text()

    flags = "--game dice --seed 1".split()
    with sim_server(*flags) as address:
        recording = asyncio.run(visit(address))
    assert any("rolled" in line["prompt"] for line in script_lines(flags, recording))
