"""A guess at the next card, beside the cards that it is about."""

from ui.modes.offer import OfferMode
from ui.words import HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Scene
    from ui.shell import Shell


class GuessMode(OfferMode):
    """Undo cannot take a guess back, so a box that wakes has no cursor for GO to land on."""

    def __init__(self, shell: "Shell", view: "View") -> None:
        super().__init__(shell, view)
        self.cursor = None

    def caption(self) -> "Scene":
        from ui.captions.rule import begin

        voice, words, choices = self.shell.voice, self.shell.words, self.prompt.choices
        scene, texts = begin(voice, self.view, self.prompt)
        cards = self.view.facts["open_cards"][self.view.actor]
        scene.title, scene.art = voice.name(self.view.actor), None
        if self.cursor is None:
            scene.headline = texts[HEADLINE]
            left, right = (words.say("choice." + choices[at]) for at in (-1, 0))
            scene.hints = (left, "", right) if len(choices) == 2 else words.texts("hints.undecided")
        else:
            scene.headline = words.say("choice." + self.cursor)
            scene.hints = words.texts("hints.choose")
        # Several cards would leave no room for words, so only what the guess turns on is spelt out.
        if len(cards) == 1:
            scene.art = ("card", cards[0])
        elif len(cards) == 2:
            scene.body = scene.headline.replace("\n", " ") if self.cursor is None else ""
            ranks = cards[0][:-1] + " - " + cards[1][:-1]
            scene.headline = ranks + ("\n" + scene.headline if self.cursor else "")
        elif cards:
            suits = [words.say("choice." + choices["SHDC".index(card[-1])]) for card in cards]
            scene.body = words.say("open_cards", cards=", ".join(suits))
        return scene
