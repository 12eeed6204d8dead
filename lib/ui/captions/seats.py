"""What the display says where a seat is to be chosen."""

from ui.captions import bill
from ui.captions.rule import add_result, address, begin, colour

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.prompt import Prompt
    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice


def ask_seat(
    voice: "Voice",
    view: "View",
    prompt: "Prompt",
    cursor: "int | str | None",
    marked: "Sequence[int]",
) -> "Scene":
    words = voice.words
    scene = begin(voice, view, prompt)[0]
    question = words.say("ask." + (prompt.ask or "deal"), units=voice.units(prompt.number))
    chooser = "" if prompt.chooser is None else voice.name(prompt.chooser)
    if cursor is None:
        address(scene, chooser, question)
        drinks = bill.also(voice, view)
        # They need the sentence's room. Some sentences were only for when the card was drawn.
        if drinks or prompt.ask == prompt.word and not chooser:
            scene.body = ""
        add_result(voice, view, scene)
        scene.add(*drinks)
        if drinks and all(item[0] != prompt.word for item in view.poured):  # Each has its reason.
            scene.spare_title = scene.title
        scene.hints = words.texts("hints.needed" if prompt.needed else "hints.aloud")
        return scene
    scene.title, scene.body = (chooser + ": " if chooser else "") + question, voice.names(marked)
    hints = prompt.kind if prompt.most < 2 else "done" if cursor in marked else "mark"
    if isinstance(cursor, str):
        scene.headline, hints = words.say("choice." + cursor), "pick"
    else:
        scene.headline = voice.name(cursor)
        colour(scene, cursor)
        if cursor in view.scorers and not (prompt.needed or view.lookers):
            scene.add(words.say("scores", cursor not in view.dry))
        shown = [person for person, _ in view.hands]
        scene.focus = shown.index(cursor) if cursor in shown else None
    back, go, on = words.texts("hints." + hints)
    can_skip = cursor == prompt.choices[0] and not (prompt.needed or marked)
    scene.hints = (words.say("hints.skip") if can_skip else back, go, on)
    return scene
