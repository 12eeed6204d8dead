"""A prompt that asks nothing: a cue, a drink, or the end of the game."""

from micropython import const

from core.actions import BUDDY, GO, SHIELD
from ui.lights import DRANK, DRINKS, RACE, RACES, SCORES, TURN, WINNER
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.lights import Lights
    from ui.screen import Scene
    from ui.shell import Shell

_DASH_MS = const(5000)  # a race with no question after it runs this long on the ring
_ENDING_KEPT = const(32)  # revisions of the next game: more than a mashed GO and its undoing take


class CueMode(GameMode):
    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        prompt = self.prompt
        self.throws = prompt.throws and not view.paused
        self._racing = bool(prompt.racers) and (prompt.leads_on or not prompt.repeat)
        if prompt.owed:
            self.cue = "drink" if any(owed[1] for owed in prompt.owed) else "points"
        elif prompt.racers or prompt.kind == "over":
            self.cue = "race" if prompt.racers else "over"
        # Also after a throw with a secret rule, which silence would give away.
        elif prompt.throws and prompt.seat is not None:
            self.cue = "throw"

    def come_up(self) -> None:
        if self._racing and not self.prompt.leads_on:
            self.shell.pace.call_back(_DASH_MS)

    def on_time(self) -> None:
        """The race gives way to the light of whoever is next."""
        self._racing = False
        self.shell.stage.light()

    def go(self) -> None:
        shell = self.shell
        if self.prompt.kind == "over":
            from ui.menus import setup

            self.ending = self.caption(), self.view.revision + _ENDING_KEPT
            shell.open_menu(setup.run(shell))
        elif self.view.paused:
            from ui.menus import people

            shell.open_menu(people.run(shell))
        else:
            shell.act((GO,))

    def step(self, way: int) -> None:
        if self.prompt.shields if way < 0 else self.prompt.callers:
            self.shell.act((SHIELD if way < 0 else BUDDY,))
        elif not self.shell.stage.turn_page(way):
            self.shell.tip("hold_left" if way < 0 else "hold_right")

    def caption(self) -> "Scene":
        from ui.captions.cues import cue

        return cue(self.shell.voice, self.view)

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        view, prompt = self.view, self.prompt
        if prompt.kind == "over":
            lights.motion = WINNER
            return
        if self._racing:
            lights.motion = RACE
            lights.mark(prompt.racers, RACES)
            return
        if prompt.seat is not None:
            lights.mark([view.turn], TURN)
        for item in view.poured:
            lights.mark([person for person, drinks, _ in item[2] if drinks], DRANK)
        for person in view.present:
            lights.beats[person] = 0
        for _, _, owed in view.due():
            for person, drinks, _ in owed:
                if not prompt.earlier:
                    lights.mark([person], DRINKS if drinks else SCORES)
                elif drinks:
                    lights.mark([person], DRANK)
                lights.beats[person] = min(255, lights.beats[person] + drinks)
        lights.everyone = all(lights.looks[person] & DRINKS for person in view.present)
