"""A secret vote at the box, for someone with no phone. The ring shows who, and never what."""

from core.phone_desk import ALOUD, VOTE
from core.prompt import Prompt
from phones.scenes import scene_of, vote_label
from ui.captions.cards import card_text
from ui.captions.rule import colour
from ui.lights import LOOKS
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from phones.venue import Venue
    from ui.lights import Lights
    from ui.screen import Scene


def card_on_show(venue: "Venue", view: "View") -> str:
    """The prompt that the vote is about, if any."""
    return "" if view.prompt.card is None else card_text(venue.voice(), view)


class BallotMode(GameMode):
    """Its last choice calls the secret vote off, and the table settles it aloud."""

    cue = "choose"
    seat: int

    def __init__(self, venue: "Venue", view: "View", voter: int) -> None:
        super().__init__(venue.app, view)
        self._venue, self.seat, self.tumbles = venue, voter, False
        asked, choices = view.prompt, list(view.prompt.options) + [ALOUD]
        self.prompt = Prompt("ballot", asked.word, ask=asked.ask, choices=choices)
        self.prompt.card, self.text = asked.card, card_on_show(venue, view)
        self.prompt.by_seat = not isinstance(choices[0], str)

    def follows(self, view: "View") -> bool:
        return self.seat in view.prompt.waiting_for and super().follows(view)

    def come_up(self) -> None:
        self.cursor = None  # Whoever answered a notice must not find someone's vote.

    def step(self, way: int) -> None:
        self.move(way)
        self.shell.redraw()

    def go(self) -> None:
        if self.cursor is None:
            self.shell.tip("move_first")
        else:
            self.shell.act((ALOUD,) if self.cursor == ALOUD else (VOTE, self.seat, self.cursor))

    def caption(self) -> "Scene":
        words, voice = self._venue.phrases(), self._venue.voice()
        scene, name = scene_of(voice, self.view), voice.name(self.seat)
        if self.cursor is None:
            scene.title = scene.headline.replace("\n", " ")
            scene.headline, scene.body = words.texts("box.vote", name=name)
            if self.text:
                scene.title, scene.headline = scene.headline.replace("\n", " "), ""
                scene.body = self.text
            scene.hints = words.texts("hints.undecided")
        else:
            # In the small letters, which a hand can shield.
            scene.title, scene.headline, scene.body = name, "", vote_label(voice, self.cursor)
            scene.hints = words.texts("hints.choose")
        scene.art = None
        colour(scene, self.seat)
        return scene

    def light(self, lights: "Lights") -> None:
        super().light(lights)
        lights.mark([self.seat], LOOKS)
