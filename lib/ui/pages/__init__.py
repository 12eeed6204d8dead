"""The pages of a game, for the box and for phones alike, and the cursor that each begins with.

The headline is the thing to do now, with the name of whoever must do it. The title is the reason.
Each kind of prompt has a module that writes its page, so a game loads only those that it needs.
That module's `write` is given a page that has the rule's title, headline and sentence on it.
"""

from micropython import const

from ui.lights import SEAT_COLOURS
from ui.page import Cursor, Page
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.prompt import Prompt
    from core.table import Table
    from core.view import View
    from ui.voice import Voice

_TUMBLE_MS = const(480)
# These are places among the texts of a rule.
_TITLE = const(0)
_NOTE = const(4)


def page_for(voice: "Voice", view: "View", cursor: Cursor) -> Page:
    """It changes nothing. For a look at hidden dice, the view must be the holder's own."""
    prompt = view.prompt
    if cursor.looks_again:
        from ui.pages import looks

        prompt = looks.again(view, cursor)
    page = Page(prompt=prompt, ask=prompt.ask, seat=view.prompt.seat, by_seat=prompt.by_seat)
    page.choices, page.choice = prompt.choices, cursor.choice
    holds = page.on["hold_left"], page.on["hold_right"] = ("undo",), ("menu", "table")

    if cursor.tumbles and view.dice:
        page.art = ("rolling", len(view.dice))
    elif cursor.tumbles and view.card is not None:
        page.art = ("turning",)
    else:
        _begin(page, voice, view, prompt)
        writer: Any
        if prompt.kind == "peek" or cursor.looks_again:
            from ui.pages import looks as writer
        elif prompt.kind == "ballot":
            from ui.pages import ballots as writer
        elif prompt.kept is not None:
            from ui.pages import dice as writer
        elif prompt.clock:
            from ui.pages import clock as writer
        elif prompt.counts_down:
            from ui.pages import countdown as writer
        elif prompt.ideas and prompt.kind == "choose":
            from ui.pages import ideas as writer
        elif prompt.kind == "choose":
            from ui.pages import offers as writer
        elif prompt.by_seat:
            from ui.pages import seats as writer
        else:
            from ui.pages import cues as writer
        writer.write(page, voice, view, cursor)
        if cursor.after_skip and not prompt.flows:
            page.add(voice.words.say("skipped"))
        if cursor.lights_moved:
            page.announce(voice.words.say("menu.seats", 1))
            page.lights.append(("choice", () if prompt.by_seat else view.present))
    if view.sides != 6 or view.kept or prompt.kept is not None:
        from ui.pages import dice

        dice.show(page, view, cursor)

    if cursor.tumbles:
        land = ("move", {"tumbles": False})
        page.on = {"hold_left": holds[0], "hold_right": holds[1], "timeout": land, "covered": land}
        page.lights, page.motion = [], "tumble"
        page.timeout_ms, page.sound = _TUMBLE_MS, "rattle" if view.dice else "tumble"
    elif cursor.is_silent and cursor.phase is None:  # The sounds of a clock are never left out.
        page.sound = ""
    return page


def _begin(page: Page, voice: "Voice", view: "View", prompt: "Prompt") -> None:
    """Show the rule and what lies on the table."""
    page.title, _, sentence, page.headline, drink_note = rule_texts(voice, view, prompt)
    page.body = drink_note if prompt.owed else sentence
    page.icon = "house" if prompt.word.startswith("@") else prompt.word
    page.joint = " "  # A language's headline is one phrase.
    if prompt.seat is not None:
        page.accent = SEAT_COLOURS[prompt.seat]
    if view.dice:
        page.art = ("dice", view.dice)
    elif view.card is not None:
        page.art = ("card", card_name(view.card))
    elif view.hands:
        from ui.pages import bluffs

        page.art = bluffs.showdown(voice, view)
    if prompt.card is not None or "lasting" in view.facts:
        from ui.pages import cards

        drawn = view.facts.get("drawn")
        if prompt.card is not None:
            page.card = cards.text(voice, prompt.card, prompt.drawn, prompt.word)
        elif drawn and (prompt.racers or prompt.clock or prompt.by_seat):
            cards.instruct(page, cards.text(voice, drawn[0], drawn))
        cards.lights(page, view)
    page.lights += [
        ("role", [person for _, person in view.roles if person in view.present]),
        ("named" if prompt.drawn else "cue", prompt.lit),
        ("chooses", [prompt.chooser]),
    ]


def rule_texts(
    voice: "Voice", view: "View", prompt: "Prompt", word: str = "", **values: str
) -> "list[str]":
    """The title, help, sentence, headline and drink note of the rule behind a prompt.

    With a `word`, they are those of the built-in rule by which a house rule works.
    """
    if prompt.word.startswith("@") and not word:
        from ui.pages import house

        return house.rule_texts(voice, view, prompt, rule_texts)
    first: int | None = view.actor
    if (word or prompt.word) == "waterfall":  # It is led by the first from the drawer who drinks.
        first = None
        for person in voice.engine.table.round_from(view.actor, -1):
            for owed in prompt.owed:
                first = person if owed[0] == person and owed[1] else first
    # Each name costs a look-up and some stack. So a mark holds its place until it proves needed.
    texts = voice.rule_texts(
        word or prompt.word, n=prompt.number, who="\1", actor="\2", next="\3", game="\4", **values
    )
    for at, text in enumerate(texts):
        if "\1" in text:
            text = text.replace("\1", voice.names(prompt.lit or prompt.racers))
        if "\2" in text:
            text = text.replace("\2", voice.name(view.actor if first is None else first))
        if "\3" in text:
            text = text.replace("\3", voice.name(view.turn))
        texts[at] = text.replace("\4", voice.game_title()) if "\4" in text else text
    if first is None:
        texts[_NOTE] = ""
    if word:
        return texts
    # These prompts are not the doing of the card on the table, so they do not take its title.
    if prompt.word not in "ready too_few thanks shielded shield buddy".split():
        texts[_TITLE] = voice.own_title(view.card) or texts[_TITLE]
    return texts


def cursor_for(view: "View", table: "Table", before: "View", last: Cursor) -> Cursor:
    """`before` and `last` are the view and the cursor of the prompt that has just been left."""
    cursor, prompt, left = Cursor(), view.prompt, before.prompt
    cursor.locks, cursor.is_silent = True, prompt.repeat
    # Opened hands were thrown earlier, and a card that is read out has no face to turn over.
    cursor.tumbles = prompt.fresh and not view.hands and prompt.card is None
    # A saved cursor must not lie on a final choice: the GO that wakes the box may come twice.
    choices = list(prompt.choices) + ["peek"] * bool(prompt.allows_peek and view.lookers)
    is_saved = 0 < table.cursor <= len(choices) and not prompt.final
    cursor.choice = choices[table.cursor - 1] if is_saved else prompt.likeliest
    if prompt.waiting_for:
        cursor.holder, cursor.lap = prompt.waiting_for[0], prompt.answerers

    has_moved = before.seated != view.seated and before.game == view.game
    cursor.lights_moved = (has_moved or last.lights_moved and left.flows) and prompt.kind != "over"
    # Where the skip has begun the next turn, "Skipped" would seem to be said of that.
    is_skip = left.by_seat and last.answer[0] == "go" and not (left.aloud and left.last)
    cursor.after_skip = is_skip or last.after_skip and left.flows
    cursor.all_looked = prompt.kind == "choose" or last.all_looked and prompt.kind != "peek"
    if prompt.kind == "choose" and left.kind == "peek" and len(last.lap) > 1:
        cursor.doubtful_aim = table.aim  # The box is seldom put down as it was.

    # The parts of one bid, and the gifts of one hand-out, follow each other with no pause.
    cursor.is_giving = last.answer[0] == "give" and left.number > 1 and prompt.kind == "deal"
    is_same_chooser = prompt.kind == left.kind == "choose" and prompt.seat == left.seat
    if cursor.is_giving or is_same_chooser and before is not view:
        cursor.locks, cursor.is_silent = False, True
    if cursor.is_giving:
        cursor.choice = last.choice
        table.cursor = 1 + choices.index(last.choice)
    return cursor
