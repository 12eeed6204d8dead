"""The page on which a seat is chosen, or several, or the receivers of a hand-out."""

from ui.lights import SEAT_COLOURS
from ui.pages import cues

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    prompt, words, choice = page.prompt, voice.words, cursor.choice
    assert prompt
    question = words.say("ask." + (prompt.ask or "deal"), units=voice.units(prompt.number))
    chooser = "" if prompt.chooser is None else voice.name(prompt.chooser)
    page.offer(choice)
    page.sound, page.saves_choice = "choose", True
    if choice is None:
        page.address(chooser, question)
        _write_undecided(page, voice, view, prompt)
    else:
        page.title = chooser + ": " + question if chooser else question
        _write_choice(page, voice, view, prompt, cursor)

    if cursor.marked:
        page.on["hold_left"] = ("move", {"marked": ()})
    elif cursor.is_giving:
        page.on["hold_go"] = ("give_rest", choice)
        page.on["go_up"] = page.on["covered"] = ("move", {"is_giving": False})

    chosen = list(cursor.marked) + list(prompt.given)
    page.lights += [
        ("choice", [person for person in prompt.choices if person != prompt.chooser]),
        ("dimmed", prompt.dimmed),
        ("cursor", view.present if choice in ("all", "everyone") else [choice]),
        ("drank", [person for person in chosen if person not in view.scorers]),
    ]


def _write_undecided(page: "Page", voice: "Voice", view: "View", prompt: "Prompt") -> None:
    drinks = cues.so_far(page, voice, view)
    # The drinks need the sentence's room. Some sentences were only for when the card was drawn.
    if drinks or prompt.ask == prompt.word and prompt.chooser is None:
        page.body = ""
    if view.is_result and prompt is view.prompt:
        from ui.pages import bluffs

        bluffs.add_result(page, voice, view)
    page.add(drinks)
    # Each of those drinks names its own reason, unless that is the title.
    page.spare_title = bool(drinks)
    for penalty in view.poured:
        if penalty[0] == prompt.word:
            page.spare_title = False
    if prompt.final:
        hints, page.on["go"] = "undecided", ("tip", "move_first")
    elif prompt.needed:
        first = view.turn if view.turn in prompt.choices else prompt.choices[0]
        hints, page.on["go"] = "needed", ("move", {"choice": first})
    else:
        hints, page.on["go"] = "aloud", ("go",)
    page.hints = voice.words.texts("hints." + hints)


def _write_choice(
    page: "Page", voice: "Voice", view: "View", prompt: "Prompt", cursor: "Cursor"
) -> None:
    words, choice, marked = voice.words, cursor.choice, list(cursor.marked)
    page.body = voice.names(marked)
    hints, page.on["go"] = "pick", ("choose", choice)
    if isinstance(choice, str):
        page.headline = words.say("choice." + choice)
    else:
        page.headline = voice.name(choice)
        page.accent = SEAT_COLOURS[choice]
        if choice in view.scorers and not (prompt.needed or view.lookers):
            page.add(words.say("scores", choice not in view.dry))
        for place, hand in enumerate(view.hands):
            if hand[0] == choice:
                page.focus = place
        if prompt.kind == "deal":
            hints, page.on["go"] = "deal", ("give", choice, 1)
        elif prompt.most > 1:  # GO adds a seat, and GO on a seat that is marked ends the list.
            hints, page.on["go"] = "done", ("choose_many", marked)
            if choice not in marked:
                hints = "mark"
                marked.append(choice)
                if len(marked) < prompt.most:
                    page.on["go"] = ("move", {"marked": marked})
    page.label = page.headline
    left, go, right = words.texts("hints." + hints)
    # Left from the first seat leads back to no seat: to "skip", or to a showdown's counts.
    can_skip = not (prompt.needed or cursor.marked)
    if choice == prompt.choices[0] and (can_skip or view.hands):
        left = words.say("hints.skip") if can_skip else left
        page.on["left"] = ("move", {"choice": None})
    page.hints = (left, go, right)
