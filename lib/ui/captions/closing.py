"""What the display adds when a game is over."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice


def add_tally(voice: "Voice", view: "View", scene: "Scene") -> None:
    """The evening's, in seat order: it is no leaderboard."""
    scene.hints, scene.holds, scene.art = voice.words.texts("hints.over"), True, None
    people = [person for person in view.seated if view.tally[person] or view.points[person]]
    if people:
        scene.add(voice.words.say("tonight"))
    for person in people:
        scene.add(f"{voice.name(person)}: {voice.tally(view, person)}")
