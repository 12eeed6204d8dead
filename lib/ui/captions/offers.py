"""What the display says where someone chooses among what the game offers."""

from ui.captions.rule import address, begin, is_bluff
from ui.screen.trim import HINT_LETTERS
from ui.words import HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice


def offer(voice: "Voice", view: "View", prompt: "Prompt", choice: "int | str | None") -> "Scene":
    words = voice.words
    scene, texts = begin(voice, view, prompt)
    chooser = voice.name(view.actor)
    scene.hints = words.texts("hints.choose" if len(prompt.choices) > 1 else "hints.only")
    if choice is None:
        _write_undecided(voice, view, prompt, scene, texts[HEADLINE])
    elif choice == "own":
        address(scene, chooser, words.say("ask.rule"))
        scene.body, scene.hints = words.say("ask.rule", 1), words.texts("hints.rule")
    elif isinstance(choice, str):
        scene.headline = words.say("choice." + choice)
        scene.body = words.say("choice." + choice, 1) or scene.body
        if prompt.ask == "guess":  # The choice has taken the place of the guesser's name.
            scene.title = chooser + ": " + scene.title
    elif prompt.ask == "rule":
        scene.title, scene.headline = chooser + ": " + scene.title, voice.idea("king", choice)
        scene.body = ""
    else:
        scene.headline = str(choice)
    if choice is not None and len(prompt.choices) > 1:
        scene.place = (prompt.choices.index(choice), len(prompt.choices))
    if is_bluff(view):
        from ui.captions import bluffs

        bluffs.add_to_offer(voice, view, scene, choice)
    return scene


def _write_undecided(
    voice: "Voice", view: "View", prompt: "Prompt", scene: "Scene", headline: str
) -> None:
    """GO does nothing yet: left or right must come first."""
    words, name = voice.words, voice.name(view.actor)
    # Each button is marked with the choice that it leads to, if their names fit.
    left, right = (words.say(f"choice.{prompt.choices[at]}") for at in (-1, 0))
    fits = isinstance(prompt.choices[0], str) and len(left + right) <= HINT_LETTERS
    scene.hints = (left, "", right) if fits else words.texts("hints.undecided")
    scene.headline = headline or words.say("decides", 1, name=name)
    if is_bluff(view) and not headline:
        scene.title = words.say("decides")
