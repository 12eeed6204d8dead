"""The text of a prompt, which stays on the drive until it is shown, and its scene."""

from ui.languages import FALLBACK
from ui.lights import SEAT_COLOURS
from ui.screen import Scene
from ui.screen.flow import wrap

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.view import View
    from ui.screen.theme import Theme
    from ui.shell import Shell
    from ui.voice import Voice

FOLDER = "prompts"


def card_text(voice: "Voice", view: "View") -> str:
    """The whole sentence of the card that is up, in the box's language or else in English."""
    edition: Any = voice.evening.edition
    prompt, name = view.prompt, edition.name
    assert prompt.card is not None
    if not hasattr(edition, "card_text"):
        return _line(voice.words.code, name, prompt.card) or _line(FALLBACK, name, prompt.card)
    others = voice.evening.table.round_from(view.actor)[:-1]
    people = (view.actor, others[0], others[-1], prompt.lit[-1])
    text: str = edition.card_text(
        prompt.word, prompt.card, lambda place: voice.name(people[place]), voice.words.say
    )
    return text


def _line(language: str, game: str, number: int) -> str:
    try:
        with open(f"{FOLDER}/{language}/{game}.txt", "rb") as file:
            for _ in range(number):
                file.readline()
            return file.readline().decode().replace("\ufeff", "").strip()
    except (OSError, UnicodeError):
        return ""


def card_scene(shell: "Shell", view: "View") -> Scene:
    voice, words = shell.voice, shell.words
    scene = Scene(voice.name(view.actor), body=card_text(voice, view), holds=True)
    if shell.stage.screen:
        _enlarge(shell.stage.screen.theme, scene)
    undo, onward, menu = words.texts("hints.show")
    if view.prompt.counts_down:
        onward = words.say("hints.start", 1)
    elif view.prompt.throws:
        onward = words.say("game.cards", 2)
    scene.hints, scene.accent = (undo, onward, menu), SEAT_COLOURS[view.actor]
    return scene


def _enlarge(theme: "Theme", scene: Scene) -> None:
    """One page comes first, then the reader's name, which the ring shows too, then large type."""
    text, large = scene.body, theme.headline_fonts(scene.body)[-1]
    for title in (scene.title, ""):
        room = theme.height - (theme.title_font[1] if title else 0)
        for font in (large, theme.small):
            if len(wrap(text, (theme.width - theme.gap // 2) // font[0])) * font[1] <= room:
                scene.title = title
                if font is large:
                    scene.headline, scene.body = text, ""
                return
