"""An owner's game: its scores, its choices, and what is said when its code is wrong."""

import pytest

from core.engine import Edition
from ronda.checking import trial
from ronda.checking.games import game_faults
from ronda.cli import main
from ronda.simulator import Simulator
from ronda.testing import Party, load_game
from support.owner import checked, choose, notices, put, text

GAME = """\
from core.game import Game
from core.scores import Scores
from core.state import ByPerson, Number
from core.steps.talk import Ask, Over, Show
class Mine(Game):
    OPTIONS = (("losses", (1, 2)),)
    count, marks, scores, best = Number(), ByPerson(), Scores(), Scores()
    def facts(self):
        return {"scores": list(self.scores), "best": list(self.best)}
    def start(self):
        return []  # start
    def go(self):
        return [Ask("mine")]  # go
    def offer(self, step):
        return ["red", "black", "no"], None
    def answered(self, step, choice):
        if choice == "no":
            return [Over("over")]
        self.scores[self.play.actor] = 65535 if choice == "red" else 350
        self.best[self.play.actor] = 256
        self.pass_turn()
        return [Show("gain", number=self.scores[self.play.actor])]
GAME = Mine
"""
WORDS = """\
game.mine = Mine | A test | Play
intro.mine = Choose.
rule.mine = Colours | Choose a colour.
rule.gain = Gain | It counts. | | {n} more
"""
GO = 'return [Ask("mine")]  # go'
SYNTAX, AT_START = (GO, "return ["), ("return []  # start", "return [1 // 0]")


def drive(folder, old="", new="", words=WORDS):
    return put(folder, {"games/mine.py": GAME.replace(old, new), "games/mine.txt": words})


def scored_party(folder):
    party = Party(load_game(drive(folder) / "games/mine.py"), 3)
    for choice in ("red", "black"):
        party.go()
        party.choose(choice)
    return party


def test_scores_and_a_large_number_on_show_are_saved(tmp_path):
    party = scored_party(tmp_path)
    party.resume(party.save())
    assert party.scores == {1: 65535, 2: 350}
    assert party.view.facts["best"][:3] == [256, 256, 0]
    assert party.prompt.amount == 350


def test_scores_are_undone(tmp_path):
    party = scored_party(tmp_path)
    party.undo()
    assert party.scores == {1: 65535}


def test_a_score_leaves_with_its_player_and_a_new_game_has_none(tmp_path):
    party = scored_party(tmp_path)
    party.leave(1)
    assert party.join(after=3) == 1
    assert party.scores == {2: 350}
    party.start(party.engine.edition)
    assert party.scores == {}


@pytest.mark.parametrize("as_on_the_board", [False, True])
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("self.count = 256", "count holds 0 to 255, not 256"),
        ("self.marks[0] += 16", "marks holds 0 to 15, not 16"),
        ("self.marks[0] = 1 / 2", "marks holds 0 to 15, not 0.5"),
        ("self.marks = [0, 0]", "marks needs 12 values"),
        ("self.best[1] -= 1", "best holds 0 to 65535, not -1"),
        ("self.scores = [65536] * 12", "scores holds 0 to 65535, not 65536"),
    ],
)
def test_a_value_out_of_range_names_its_field_and_limit(tmp_path, line, message, as_on_the_board):
    game = load_game(drive(tmp_path, GO, f"{line}; {GO}") / "games/mine.py")
    party = Party(Edition("mine", "mine", game.game_class) if as_on_the_board else game)
    with pytest.raises(ValueError, match=message):
        party.go()


def test_the_box_lists_three_choices_and_shows_scores_in_the_menu_and_at_the_end(tmp_path):
    start = {"RONDA_GAME": "mine", "RONDA_SEATS": 2}
    with Simulator(drive=drive(tmp_path), first_boot=start) as box:
        box.press("go")
        assert "Red / Black / No" in text(box)
        assert list(box.box.app.page.hints) == ["prev", "", "next"]
        choose(box, "red")
        assert "65535 more" in text(box)
        box.press("go")
        choose(box, "no")
        assert "Seat 1: 65535 Seat 2: 0" in text(box)
        box.hold("right")
        choose(box, "roles")
        assert "Scores Seat 1: 65535 Seat 2: 0" in text(box)


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        (GO, f"print('x'); 1 // (self.option('losses') - 2); {GO}", ", line 13: ZeroDivisionError"),
        (GO, "pass", ", line 12: go() must return a list of steps, not None"),
        (GO, "return [Ask('mine', -1)]", ", line 12: go() gives Ask number=-1, outside 0 to 65535"),
        ('"black", "no"', '"blue", "no"', ", line 15: games/mine.txt has no line for choice.blue"),
        ("GAME = Mine", "", ": NameError: the file must end with GAME ="),
    ],
)
def test_random_play_names_a_fault_with_its_line(tmp_path, monkeypatch, old, new, fault):
    monkeypatch.setattr(trial, "MOVES", 30)
    faults = set()
    trial.Trial(drive(tmp_path, old, new), "mine", faults.add).play()
    [found] = faults
    assert found.startswith("games/mine.py" + fault)


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (b"\nx = ]", ", line 2: SyntaxError"),
        (b"\nx = [*'ab']", ", line 2: the board cannot run this: no * in a list"),
        (b"\nx = '\\N{DEGREE SIGN}'", ": the board cannot run this: NotImplementedError"),
        (b"\n# Bj\xf8rn", ", line 2: this is not UTF-8"),
    ],
)
def test_check_compiles_an_owners_code_for_the_board(tmp_path, source, fault):
    [found] = game_faults(put(tmp_path, {"games/_shared_rules.py": source}))
    assert found.startswith("games/_shared_rules.py" + fault)


def test_an_endless_loop_that_prints_does_not_hang_check(tmp_path, capsys):
    drive(tmp_path, "GAME = Mine", "while True: print('x')")
    stuck, skipped = checked(put(tmp_path, {"settings.toml": 'RONDA_GAME = "mine"'}), capsys)
    assert stuck.startswith("games/mine.py, line 23: ") and "endless loop" in stuck
    assert "not checked" in skipped


@pytest.mark.parametrize(("command", "edit"), [("sim", SYNTAX), ("script", AT_START)])
def test_the_flag_for_a_broken_game_gives_a_message(tmp_path, capsys, command, edit):
    assert main([command, "--drive", str(drive(tmp_path, *edit)), "--game", "mine"]) == 2
    [message] = capsys.readouterr().err.splitlines()
    assert message.startswith(f"ronda {command}: games/mine.py, line 1")


@pytest.mark.parametrize(("edit", "presses"), [(SYNTAX, ()), (AT_START, (3, "start"))])
def test_the_box_gives_a_notice_and_keeps_the_game_that_was_on(tmp_path, edit, presses):
    start = {"RONDA_GAME": "kings", "RONDA_SEATS": 3}
    with Simulator(seed=1, drive=drive(tmp_path, *edit), first_boot=start) as box:
        for _ in range(4):
            box.press("go")
        state = box.line()["state"]
        box.hold("right")
        choose(box, "new_game", "mine", *presses)
        [notice] = notices(box)
        assert notice.startswith("games/mine.py, line 1") and "This game has an error" in notice
        choose(box, "back")
        assert box.line()["state"] == state
        box.wait(2000)
        box.cut()
        choose(box, "resume")
        assert box.line()["state"] == state
