"""What the ring says at each prompt."""

from engine.steps import Owed
from ui.lights import CHOICE, CUE, CURSOR, DIMMED, DRANK, DRINKS, ROLE, TURN, WINNER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def set_looks(app: "App") -> None:
    lights, prompt, play = app.lights, app.prompt, app.play
    present = app.table.present
    lights.clear()
    if prompt.by_seat:
        lights.mark(prompt.choices, CHOICE)
        lights.mark(prompt.dimmed, DIMMED)
        lights.mark(present if prompt.cursor == "all" else [prompt.cursor], CURSOR)
        lights.mark(prompt.marked, DRANK)
    if prompt.kind == "menu":
        if prompt.preview:
            prompt.preview(prompt.cursor)
        return
    lights.mark([person for person in present if play.roles[person]], ROLE)
    lights.mark(prompt.lit, CUE)
    if prompt.kind == "over":
        lights.motion = WINNER
    elif prompt.kind == "peek":
        lights.mark([prompt.seat], CUE if app.peeking else TURN)
    elif prompt.clock:
        lights.start_clock(app.table.round_from(play.actor))
    elif prompt.by_seat:
        gifts = play.steps[1] if prompt.kind == "deal" and len(play.steps) > 1 else None
        if gifts and gifts.kind is Owed:
            lights.mark([person for person in present if gifts.who[person]], DRANK)
    else:
        if prompt.seat is not None:
            lights.mark([prompt.seat if prompt.kind == "choose" else play.turn], TURN)
        # Once the last drink has been left, those who drank are again the brightest.
        for person in present:
            lights.beats[person] = 0
            if play.poured[person]:
                lights.mark([person], DRANK if prompt.owed else DRINKS)
    for person, drinks, points in prompt.owed:
        lights.mark([person], DRINKS)
        lights.beats[person] = drinks + points
    lights.everyone = len(prompt.owed) == len(present)
