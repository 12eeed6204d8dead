"""The three-second clock. GO starts it, once the table has read the task."""

from micropython import const

from ui.lights import CLOCK_MS
from ui.pages import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_ONE_LINE = const(18)  # A topic of more letters leaves the sentence only the title's line.


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """The phase counts the seats that the clock has passed. It goes round until it is stopped."""
    prompt, words, phase = view.prompt, voice.words, cursor.phase
    page.hints, page.sound = words.texts("hints.start"), "race"
    page.turn_pages()
    person = prompt.clock[(phase or 0) % len(prompt.clock)]
    name = voice.name(person)
    if prompt.ideas:
        from ui.pages import ideas

        ideas.write_topic(page, voice, view)
        page.hints = words.texts("hints.topics")
        page.body = page.body or voice.rule_texts("categories")[2]
        if len(page.headline) > _ONE_LINE:
            page.title, page.body = page.body, ""
    elif page.card:
        from ui.pages import cards

        cards.show(page, voice, view)
        page.title = words.say("clock", name=name) if phase is None else page.card
    else:
        cues.instruct(page, voice, name)
    if phase is None:
        page.add("" if page.card or name in page.headline else words.say("clock", name=name))
        page.motion, page.on["go"] = "race", ("move", {"phase": 0, "locks": True})
        page.lights += [("races", prompt.clock), ("cue", [person])]
        return
    if prompt.ideas:
        page.title = page.headline
    page.headline, page.body, page.hints = name, words.say("clock", 1), words.texts("hints.clock")
    if prompt.throws:  # Nobody is asked who failed, so the GO that stops it also draws or throws.
        page.hints = (page.hints[0], words.say("game." + voice.edition.base, 2), page.hints[2])
    page.motion, page.motion_from, page.sound = "clock", person, "clock" if phase else ""
    page.on["go"], page.on["left"] = ("stop", person), ("move", {"phase": None})
    page.on["right"] = page.on["timeout"] = ("move", {"phase": phase + 1})
    page.timeout_ms = CLOCK_MS
