"""Any presses at any table. RONDA_EVENINGS=50 plays more of each game, and longer ones."""

import os

import hypothesis
import pytest
from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    precondition,
    rule,
    run_state_machine_as_test,
)

from support.guests import NO_DISPLAY, SAVED_MS, games
from support.scorekeeper import WatchedGuests

EVENINGS = int(os.environ.get("RONDA_EVENINGS", 4))
MOST_SEATS = 12
BUTTONS = st.sampled_from(["go", "right", "left"])
GUESSES = ("guess", "bus_colour", "bus_higher", "bus_inside", "bus_suit", "bus_ride")
PICKS = st.integers(0, 11)  # which of a prompt's choices, wrapping
in_a_game = precondition(lambda self: self.table.kind != "menu")


def options_of(game):
    return games()[game][1] | {"unit": ("sip", "half", "glass")}


def by_seat(state):
    """What belongs to each person, in seat order."""
    keys = [key for key in ("tally", "points", "losses", "held") if key in state]
    return [[state[key].get(str(seat + 1)) for key in keys] for seat in range(state["seats"])]


class Evening(RuleBasedStateMachine):
    """`WatchedGuests` checks each line: no error, the tally, the 52 cards, no hidden die."""

    def __init__(self, game):
        super().__init__()
        self.game, self.table = game, None

    @initialize(data=st.data(), seed=st.integers(0, 9999), presses=st.integers(0, 8))
    def sit_down(self, data, seed, presses):
        seats = data.draw(st.integers(games()[self.game][0], MOST_SEATS))
        values = {key: st.sampled_from(each) for key, each in options_of(self.game).items()}
        options = data.draw(st.fixed_dictionaries(values))
        # Drawing is half of the work, so two evenings in three have only the ring.
        display = NO_DISPLAY if seed % 3 else {}
        self.table = WatchedGuests(self.game, seats, seed, display, **options)
        for _ in range(presses):
            self.table.step()

    def teardown(self):
        if self.table:
            self.table.close()

    def any_choice(self, pick):
        choices = [each for each in self.table.prompt["choices"] if each != "back"]
        return choices[pick % len(choices)]

    def leave_menus(self):
        table = self.table
        for _ in range(8):
            if table.kind != "menu":
                return
            if table.state and table.ask not in ("resume", "notice"):
                table.do("hold right")
            else:
                cursor, choices = table.prompt["cursor"], table.prompt["choices"]
                table.choose(choices[0] if cursor in ("settings", "back") else cursor)
                if table.ask == "settings":
                    table.choose("back", table.prompt["choices"][0])
        raise AssertionError(f"no way out of {table.prompt}")

    @rule(picks=st.lists(st.none() | PICKS, min_size=2, max_size=6))
    def play_on(self, picks):
        """There is no dead end: each prompt has a press that leads to another."""
        table = self.table
        for pick in picks:
            self.leave_menus()
            if table.prompt.get("rule") == "too_few":
                table.go()
                action = "come_back" if table.state["away"] else "join"
                table.choose(action)
                table.go()
                continue
            if table.kind == "drink" and pick is not None:
                table.do("press left" if pick % 2 else "press right")
            if "choices" in table.prompt and pick is not None:
                table.move_to(self.any_choice(pick))
            before = table.place
            assert table.step() or table.place != before

    @rule(presses=st.lists(st.tuples(st.sampled_from(["press", "hold"]), BUTTONS), max_size=5))
    def press_anything(self, presses):
        for verb, button in presses:
            self.table.do(f"{verb} {button}")

    @rule(moves=st.lists(st.tuples(BUTTONS, st.sampled_from([0, 200, 700])), max_size=6))
    def fumble(self, moves):
        table = self.table
        for button, ms in moves:
            table.do(f"{'up' if button in table.is_down else 'down'} {button}", f"wait {ms}")
        table.do(*[f"up {button}" for button in sorted(table.is_down)])
        table.box.settle()
        table.look()

    @in_a_game
    @rule(times=st.integers(1, 3))
    def undo(self, times):
        table = self.table
        for _ in range(times):
            earlier, was_open = list(table.states), "hands" in table.prompt
            table.do("hold left")
            assert table.state in earlier
            assert not (was_open and table.ask in ("action", "quantity", "face", "challenger"))

    @in_a_game
    @rule(pick=PICKS)
    def open_a_menu_and_come_back(self, pick):
        table = self.table
        before = table.place
        shown = table.do("hold right")
        entries = table.prompt["choices"]
        menus = entries[entries.index("help") : entries.index("switch_off")] + ["new_game"]
        shown += table.choose(menus[pick % len(menus)]) + table.do("hold right")
        assert table.place == before
        assert {each["kind"] for each in shown} == {"menu"}

    @in_a_game
    @rule(
        entry=st.sampled_from(["enter", "cards", "aim", "settings"]), picks=st.tuples(*[PICKS] * 3)
    )
    def use_a_menu(self, entry, picks):
        table = self.table
        table.do("hold right")
        if entry in table.prompt["choices"]:
            table.choose(entry)
            for pick in picks:
                if table.kind == "menu":
                    table.choose(self.any_choice(pick))
        self.leave_menus()

    @in_a_game
    @rule(action=PICKS, pick=PICKS)
    def come_or_go(self, action, pick):
        """Someone steps away, comes back, joins, leaves or goes dry. The rest keep their own."""
        table = self.table
        table.menu("people")
        people, action = by_seat(table.state), self.any_choice(action)
        table.choose(action)
        seat = self.any_choice(pick)
        shown = table.choose(seat, *["leave"] * (action == "leave"))
        assert table.kind != "menu"
        now = by_seat(table.state)
        if action == "join":
            del now[seat]
        elif action == "leave":
            del people[seat - 1]
        assert len(now) == len(people)
        if not any(each["kind"] == "drink" for each in shown[:-1]):
            assert [each[2:] for each in now] == [each[2:] for each in people]
            assert all(new[:2] >= old[:2] for new, old in zip(now, people, strict=True))
        if action in ("step_away", "come_back"):
            assert (seat in table.state["away"]) == (action == "step_away")

    @in_a_game
    @rule()
    def cut_the_power_after_a_lull(self):
        table = self.table
        table.do(f"wait {SAVED_MS}")
        prompt, state = table.place
        lying = table.prompt.get("rolled") if table.kind == "choose" else None  # Dice to keep.
        shown = table.cut_and_resume()
        if prompt.get("rule") in ("peeker", "peek") and table.ask == "action":
            return  # Looking again is the box's own affair, and is not saved.
        unsaved = dict.fromkeys(["marked", "countdown", "topic", "cursor"])
        # GO alone must not open the hands or make a guess, which cannot be undone.
        assert table.prompt.get("cursor") != "challenge"
        assert table.ask not in GUESSES or table.prompt["cursor"] is None
        assert (table.place[0] | unsaved, table.state) == (prompt | unsaved, state)
        assert not any("drawn" in each for each in shown)
        assert all(each["rolled"] == lying for each in shown if "rolled" in each)

    @rule(ms=st.sampled_from([0, 300, 900]), mid_press=st.booleans())
    def cut_the_power_at_once(self, ms, mid_press):
        table = self.table
        if mid_press:
            table.do("down go", "up go")
        table.do(f"wait {ms}")
        if table.piles > 1:
            table.pile = None  # the save may be of the pile before this one
        table.do("cut")
        self.leave_menus()

    @precondition(lambda self: self.table.kind == "peek")
    @rule()
    def peek(self):
        table = self.table
        table.do("wait 2000")
        closed = table.pixels
        table.do("down go", "wait 100")
        assert table.prompt["hand"]
        assert table.pixels != closed or not table.screen
        table.do("up go", "wait 100")
        assert table.pixels == closed


@pytest.mark.parametrize("game", games())
def test_nothing_that_guests_do_breaks_the_box(game):
    quick = settings(
        max_examples=EVENINGS,
        stateful_step_count=20 + EVENINGS,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(hypothesis.seed(game)(lambda: Evening(game)), settings=quick)
