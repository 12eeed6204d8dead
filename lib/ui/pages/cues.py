"""The page of a prompt that asks nothing: a cue, a drink, a card to read, or the end of a game."""

from micropython import const

from core.table import UNITS
from ui.lights import BEAT_MS
from ui.pages import common
from ui.words import DRINK_NOTE, HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_FLOW_MS = const(800)  # A consequence stays this long before the next, and a beat for each unit.
_RACE_MS = const(5000)  # A race with no question after it runs this long on the ring.


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor", texts: "list[str]") -> None:
    prompt, words = view.prompt, voice.words
    if page.card:
        common.show_card(page, voice, view)
    elif prompt.owed:
        common.write_bill(page, voice, view, texts[DRINK_NOTE])
    else:
        _write_cue(page, voice, view, texts)
    if view.is_result:
        from ui.pages import bluffs

        bluffs.add_result(page, voice, view)
    if prompt.earlier and not page.card:
        page.title = words.say("earlier", title=page.title).rstrip(": ")

    if prompt.flows:
        units = max([drinks + points for _, drinks, points in prompt.owed] or [1])
        page.timeout_ms, page.on["timeout"] = _FLOW_MS + BEAT_MS * units, ("flow",)
    elif prompt.kind == "over":
        _write_ending(page, voice, view)
        return
    else:
        _set_buttons(page, voice, view)
        if prompt.word in ("starts", "to_open") and UNITS[voice.engine.table.unit] == "half":
            page.add(words.say("value.half", 1))
        if cursor.shows_tips:
            page.add(words.say("tip.hold_left"), words.say("tip.hold_right"))
        if view.thirsty and not page.card:
            page.announce(words.say("water", names=voice.names(view.thirsty)))
            page.icon = "water"

    if prompt.racers and cursor.phase is None and (prompt.leads_on or not prompt.repeat):
        page.motion = page.sound = "race"
        page.lights.append(("races", prompt.racers))
        if not prompt.leads_on:
            page.timeout_ms, page.on["timeout"] = _RACE_MS, ("move", {"phase": 0})
    elif not page.card:
        page.lights.append(("turn", () if prompt.seat is None else [view.turn]))
        common.light_bill(page, view)
        # A throw with a secret rule sounds like any other, as silence would give it away.
        if prompt.throws and prompt.seat is not None and not (prompt.owed or prompt.racers):
            page.sound = "throw"


def _write_cue(page: "Page", voice: "Voice", view: "View", texts: "list[str]") -> None:
    prompt = view.prompt
    names = voice.names(prompt.lit)
    page.headline = texts[HEADLINE] or names
    if prompt.word == "ready":
        if prompt.seat is None:  # The game has no turns.
            page.title, page.headline = "", page.title
        elif view.turn != view.actor or view.actor_gone:
            page.art = None  # It is not the next player's throw or card.
    elif prompt.racers:
        common.instruct(page, voice, texts, names)
        racers = voice.names(prompt.racers)
        if len(prompt.racers) < min(3, len(view.present)) and racers not in page.headline:
            page.add(racers)
        if any(item[0] == prompt.word and owed[2] for item in view.poured for owed in item[2]):
            page.headline, page.body = page.body or names, ""  # Not all may be told to drink.
    elif prompt.word.startswith("@") or not page.headline:
        if page.art and prompt.seat is not None:  # It concerns whoever threw or drew that.
            names = names or voice.name(prompt.seat)
        if names:
            common.instruct(page, voice, texts, names)
        else:
            page.title, page.headline = "", page.title
    common.colour(page, prompt.lit[0] if prompt.lit else None)
    sentence, page.body = page.body, ""
    if not prompt.flows:  # The sentence may name who is next, which a later step can still change.
        page.add(common.so_far(voice, view), sentence)


def _set_buttons(page: "Page", voice: "Voice", view: "View") -> None:
    prompt, words = view.prompt, voice.words
    left, onward, right = words.texts("hints.show")
    page.on["go"], page.throws = ("go",), prompt.throws
    if view.paused:
        onward, page.on["go"] = words.say("menu.people"), ("menu", "people")
    elif prompt.throws:
        onward = words.say("game." + voice.edition.base, 2)
    elif prompt.leads_on and not page.card:
        onward = words.say("hints.race")
    page.turn_pages("hold_left", "hold_right")
    page.holds = not (prompt.shields or prompt.callers)
    if not page.holds:
        left = right = ""
    if prompt.shields:
        left, page.on["left"] = words.say("hints.relief"), ("shield",)
    if prompt.callers:
        right, page.on["right"] = words.say("hints.relief", 1), ("buddy",)
    page.hints = (left, onward, right)


def _write_ending(page: "Page", voice: "Voice", view: "View") -> None:
    """Add the evening's tally. It is in seat order, because it is no leaderboard."""
    page.hints, page.holds, page.art = voice.words.texts("hints.over"), True, None
    page.motion, page.sound, page.on["go"] = "winner", "over", ("menu", "new_game")
    page.turn_pages("hold_left", "hold_right")
    heading = voice.words.say("tonight")
    for person in view.seated:
        if view.tally[person] or view.points[person]:
            page.add(heading, voice.name(person) + ": " + voice.tally(view, person))
            heading = ""
