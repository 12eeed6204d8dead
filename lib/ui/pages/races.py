"""What the page of a cue adds for a race."""

from micropython import const

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Page
    from ui.voice import Voice

_RACE_MS = const(5000)  # A race with no question after it runs this long on the ring.


def describe(page: "Page", voice: "Voice", view: "View") -> None:
    """Say who is in the race, if they are few."""
    prompt = view.prompt
    if page.body == page.headline:  # It stands in for one that says "drink".
        page.body = ""
    racers = voice.names(prompt.racers)
    if len(prompt.racers) < min(3, len(view.present)) and racers not in page.headline:
        page.add(racers)


def start(page: "Page", view: "View") -> None:
    page.motion = page.sound = "race"
    page.lights.append(("races", view.prompt.racers))
    if not view.prompt.leads_on:
        page.timeout_ms, page.on["timeout"] = _RACE_MS, ("move", {"phase": 0})
