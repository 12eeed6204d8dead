"""Games that were written from the first release's docs/new-game.md."""

import hashlib
from pathlib import Path

import pytest

from core.packing import pack_steps
from core.play import Play
from core.steps.contests import Dash
from core.steps.drinks import Drink
from core.steps.talk import Show
from core.table import Table
from engine import asides, save, seating, starting, steps
from engine.game import Game
from engine.session import Session
from engine.translate import new_steps, old_rule, old_steps
from games.dice import Dice
from games.liars_dice import LiarsDice
from ronda.bench.memory import run_probe, write_drive
from ronda.simulator import Simulator
from support.programs import micropython

HERE = Path(__file__).parent
OLD_CARDS = """
from engine.steps import LEFT, Drink
from games._shared.cards import CardGame

class Lefts(CardGame):
    RULES = {rank: (Drink("left", LEFT, 2),) for rank in "A 2 3 4 5 6 7".split()}

GAME = Lefts
"""
OLD_RACE = """
from engine.game import Game
from engine.steps import Race, Throw

class Floor(Game):
    def go(self):
        return [Throw()]

    def thrown(self, dice):
        return [Race("floor", amount=2)]

GAME = Floor
"""
DECK = "based on: lefts\n" + "".join(f"{rank}: drink 3\n" for rank in "8 9 10 J Q K".split())
ON_MICROPYTHON = """
import hashlib
from box.catalog import Catalog
from core.evening import Evening
from core.starting import load, resume, start

for name in ("high_low", "ours"):
    edition = Catalog().open(name)
    evening = Evening(3, lambda data: hashlib.sha256(data).digest(), bytes)
    start(evening, edition, 3, 0)
    for _ in range(30):
        saved = evening.pack()
        load(evening, saved)
        resume(evening, edition)
        prompt = evening.view.prompt
        if prompt.kind != "over":
            evening.act(("choose", prompt.choices[0]) if prompt.choices else ("go",))
    print(name, evening.view.tally, evening.view.facts)
"""


def add_owners_files(drive):
    english = (HERE.parents[1] / "languages" / "en.txt").read_bytes()
    for name, data in (
        ("games/high_low.py", (HERE / "high_low.txt").read_bytes()),
        ("games/lefts.py", OLD_CARDS.encode()),
        ("games/floor.py", OLD_RACE.encode()),
        ("decks/ours.txt", DECK.encode()),
        ("languages/en.txt", english + (HERE / "high_low_words.txt").read_bytes()),
    ):
        (drive / name).parent.mkdir(exist_ok=True)
        (drive / name).write_bytes(data)
    return drive


def box_with(game, folder):
    start = {"RONDA_GAME": game, "RONDA_SEATS": 3}
    return Simulator(seed=3, drive=add_owners_files(folder), first_boot=start)


def test_high_low_plays_to_its_end_through_a_cut(tmp_path):
    wrong = dict.fromkeys("123", 0)
    with box_with("high_low", tmp_path) as box:
        for press in range(100):
            box.press("go")
            line = box.line()
            assert "error" not in line
            for prompt in line["shown"]:
                if prompt.get("rolled", [0])[0] > 3:  # GO alone always calls low
                    wrong[str(prompt["seat"])] += 1
            if press == 6:
                box.wait(2000)
                box.cut()
                box.press("go")
                assert box.line()["state"] == line["state"]
            if line["prompt"]["kind"] == "over":
                break
    assert max(wrong.values()) == 3
    assert line["state"]["tally"] == line["state"]["losses"] == wrong


def test_high_low_has_its_own_verb_for_go(tmp_path):
    with box_with("high_low", tmp_path) as box:
        assert box.box.app.mode.scene().hints[1] == "Call"


def test_an_old_game_loads_only_the_steps_that_it_uses(tmp_path):
    with box_with("high_low", tmp_path) as box:
        box.press("go")
        loaded = {name.split(".")[-1] for name in box.modules if name.startswith("core.steps.")}
    assert loaded == {"talk", "luck", "drinks"}


def test_an_old_race_gets_its_cue_on_the_box(tmp_path):
    with box_with("floor", tmp_path) as box:
        prompts = []
        for button in ("go", "go", "right", "go"):
            box.press(button)
            prompts.append(box.line()["prompt"])
    assert [prompt["kind"] for prompt in prompts] == ["show", "pick", "pick", "drink"]
    assert prompts[-1]["drinks"] == {"1": 2}


def test_house_rules_lie_over_an_old_game(tmp_path):
    drinks = []
    with box_with("ours", tmp_path) as box:
        for _ in range(12):
            box.press("go")
            drinks += [prompt for prompt in box.line()["shown"] if prompt["kind"] == "drink"]
    assert {prompt["rule"][0] for prompt in drinks} == {"@", "l"}
    for prompt in drinks:
        seat, left = str(prompt["seat"]), str(prompt["seat"] % 3 + 1)
        assert prompt["drinks"] == ({left: 2} if prompt["rule"] == "left" else {seat: 3})


def test_source_games_play_on_a_compiled_drive_on_micropython(tmp_path):
    micropython()
    drive = add_owners_files(write_drive(tmp_path))
    (drive / "probes" / "old_games.py").write_text(ON_MICROPYTHON, encoding="utf-8")
    high_low, ours = run_probe(drive, "old_games", []).splitlines()
    tally = high_low[high_low.index("[") : high_low.index("]") + 1]
    assert "3" in tally and high_low.endswith(f"{{'losses': {tally}}}")
    assert ours.startswith("ours [") and not ours.startswith("ours [0,")


@pytest.mark.parametrize(
    "step",
    [
        steps.Ask("which", 3, 200),
        steps.Pick("whom", steps.OTHERS, 4),
        steps.Role("crown", steps.LEFT, steps.ROLES.index("king")),
        steps.Hold("keep", steps.ACTOR, 0),
        steps.Clock("quick", amount=0),
        steps.Peek("peek", 2, steps.NOBODY),
        steps.HandOut("gift", steps.ALL_BUT + 1, 255),
    ],
    ids=lambda step: step.kind.name,
)
def test_a_step_comes_back_as_it_was_made(step):
    game = Game.for_core()(Table(), Play())
    assert old_steps(new_steps([step], game), game) == [step]


def test_a_house_rule_loses_nothing_in_an_old_games_table():
    game = Game.for_core()(Table(), Play())
    rule = [Show("@A", stays=True), Dash("@A"), Drink("@A", units=2)]
    old = old_rule(rule, game)
    assert old[-1] == steps.Drink("@A", amount=2)
    assert pack_steps(new_steps(old, game)) == pack_steps(rule)


def session_of(game_class, table):
    game = game_class(table, starting.new_evening(table))
    starting.begin(game, bytes(16))
    return Session(game, lambda data: hashlib.sha256(data).digest())


def test_a_program_gets_the_question_at_once_and_its_limit_in_its_unit():
    class Racing(Game):
        def start(self):
            return [steps.Race("floor", amount=3)]

    table = Table(4)
    session = session_of(Racing, table)
    table.limit, table.unit = 2, 2
    assert session.prompt.ask == "loser"
    session.answer(1)
    assert session.prompt.owed == [(1, 2, 1)]


def test_a_program_gets_the_clock_before_the_question():
    class Rhyming(Game):
        def start(self):
            return [steps.Clock("rhyme"), steps.Race("rhyme")]

    session = session_of(Rhyming, Table(3))
    assert session.prompt.clock and not session.prompt.flows
    session.answer()
    assert session.prompt.ask == "loser"


def test_a_programs_answer_to_a_last_clock_is_also_the_next_throw():
    class Counting(Game):
        def go(self):
            return [steps.Throw()]

        def thrown(self, dice):
            self.play.count += 1
            return [steps.Clock("quick")]

    session = session_of(Counting, Table(3))
    for throws in (1, 2, 3):
        session.answer()
        assert (session.play.count, session.prompt.word) == (throws, "quick")


def test_a_shield_that_a_program_plays_with_no_drink_up_stays_in_the_hand():
    class Shielded(Game):
        STATE = ("turn", "held", "tally")

        def start(self):
            return [steps.Draw()]

        def drawn(self, card):
            return [steps.Hold("keep", amount=steps.POWERS.index("shield")), steps.Drink("sip")]

    session = session_of(Shielded, Table(3))
    ((card, _, _),) = held = asides.held_cards(session)
    asides.use_card(session, card)
    assert (asides.held_cards(session), session.prompt.word) == (held, "keep")
    session.answer()
    asides.use_card(session, card)
    assert (asides.held_cards(session), sum(session.play.tally)) == ([], 0)


def test_a_program_can_look_again_in_a_built_in_game():
    session = session_of(LiarsDice, Table(3))
    while session.prompt.ask != "action":
        session.answer(1 if session.prompt.kind == "peek" else None)
    assert (session.prompt.choices, session.prompt.cursor) == (["challenge", "peek"], "challenge")
    session.answer("peek")
    session.answer(2)
    assert (session.prompt.kind, session.prompt.seat) == ("peek", 2)
    session.answer(1)
    assert session.prompt.ask == "action"


def test_a_throw_in_a_game_without_turns_stays_when_someone_goes():
    session = session_of(Dice, Table(3))
    session.answer()
    seating.step_away(session, 0)
    assert session.prompt.word == "total"


class Marked(Game):
    """Uses its Ask's `who` as a note, and sets `marks` only after it has asked for a Shake."""

    def go(self):
        return [steps.Ask("dice", 2), steps.Shake(), steps.Show("shaken")]

    def offer(self, step):
        return [step.who + 1], step.who + 1

    def answered(self, step, count):
        self.play.marks[step.who] = count
        self.play.bid[1] += 1
        return []

    def reseated(self, newcomer):
        return [steps.Show("round_void")]


def test_a_program_can_play_save_undo_and_reseat_through_the_old_names():
    def sha256(data):
        return hashlib.sha256(data).digest()

    table, play = Table(4), starting.new_evening(Table(4))
    starting.begin(Marked(table, play), bytes(16))
    Session(Marked(table, play), sha256).answer()
    table, play = save.unpack(table.pack() + play.pack())
    session = Session(Marked(table, play), sha256)
    assert session.prompt.cursor == 3
    session.answer(3)
    assert [len(play.hand(person)) for person in range(4)] == [0, 0, 3, 0]
    assert (session.prompt.word, play.bid) == ("shaken", [0, 1, 0])
    assert session.undo()
    assert (session.prompt.ask, play.bid, play.hand(2)) == ("dice", [0, 0, 0], [])
    seating.step_away(session, 3)
    assert play.steps == [steps.Show("round_void")]
