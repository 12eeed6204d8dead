"""What the ring says at each prompt."""

from engine import steps
from ui import lights as ring

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def set_looks(app: "App") -> None:
    lights, prompt, play = app.lights, app.prompt, app.play
    present = app.table.present
    lights.clear()
    if prompt.by_seat:
        lights.mark(prompt.choices, ring.CHOICE)
        lights.mark(prompt.dimmed, ring.DIMMED)
        lights.mark(present if prompt.cursor == "all" else [prompt.cursor], ring.CURSOR)
        lights.mark(prompt.marked, ring.DRANK)
    if prompt.kind == "menu":
        if prompt.preview:
            prompt.preview(prompt.cursor)
        return
    lights.mark([person for person in present if play.roles[person]], ring.ROLE)
    lights.mark(prompt.lit, ring.CUE)
    if prompt.kind == "over":
        lights.motion = ring.WINNER
    elif prompt.kind == "peek":
        lights.mark([prompt.seat], ring.CUE if app.peeking else ring.TURN)
    elif prompt.clock:
        lights.start_clock(app.table.round_from(play.actor))
    elif prompt.by_seat:
        gifts = play.steps[1] if prompt.kind == "deal" and len(play.steps) > 1 else None
        if gifts and gifts.kind is steps.Owed:
            lights.mark([person for person in present if gifts.who[person]], ring.DRANK)
    else:
        if prompt.seat is not None:
            lights.mark([prompt.seat if prompt.kind == "choose" else play.turn], ring.TURN)
        # Once the last drink has been left, those who drank are again the brightest.
        for person in present:
            lights.beats[person] = 0
            if play.poured[person]:
                lights.mark([person], ring.DRANK if prompt.owed else ring.DRINKS)
    for person, drinks, points in prompt.owed:
        lights.mark([person], ring.DRINKS)
        lights.beats[person] = drinks + points
    lights.everyone = len(prompt.owed) == len(present)
