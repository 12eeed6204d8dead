"""What a page adds in a game whose facts have a "bid" or a "claim"."""

from micropython import const

from core.people import NOBODY
from ui.words import HEADLINE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_MANY_QUANTITIES = const(8)  # With more to choose from, a held button runs through them.
_RUN_MS = const(140)


def bid_text(voice: "Voice", quantity: int, face: int) -> str:
    return voice.words.say("bid", n=quantity, face=voice.words.say("faces", face - 1))


def add_result(page: "Page", voice: "Voice", view: "View") -> None:
    """Repeat the bid or claim that was judged, and say what it has cost."""
    prompt, facts = view.prompt, view.facts
    page.body_first = prompt.kind != "pick"  # Once it is judged, the counts are only the proof.
    if facts.get("claim"):
        page.announce(_standing(voice, view))
    elif facts.get("bid"):
        page.title = bid_text(voice, *facts["bid"][1:]) + ": " + page.title
    if "dice_left" in facts and prompt.kind != "pick":
        loser = prompt.owed[0][0] if prompt.owed else prompt.lit[0]
        is_out = not facts["dice_left"][loser]
        page.add(voice.words.say("die_lost", is_out, name=voice.name(loser)))
        page.add(_dice_in_play(voice, view))


def add_to_offer(
    page: "Page", voice: "Voice", view: "View", cursor: "Cursor", texts: "list[str]"
) -> None:
    """Add the bid or claim that stands, and whatever else bears on the next."""
    prompt, facts, choice = view.prompt, view.facts, cursor.choice
    bid, is_open_to_all = facts.get("bid"), choice in ("challenge", "peek")
    is_undecided = choice is None and prompt.likeliest is None
    if is_undecided and not texts[HEADLINE]:
        page.title = voice.words.say("decides")
    if prompt.ask in ("quantity", "face") and choice is not None:
        page.title = voice.name(view.actor) + ": " + page.title
        if prompt.ask == "face":
            page.headline, page.art = "", ("bid", prompt.number, choice)
            return
        if len(page.choices) > _MANY_QUANTITIES:
            _run_while_held(page, cursor)
    if bid:
        page.art = ("bid", bid[1], bid[2])
    elif "bid" in facts and is_undecided and prompt.ask == "action":
        _bid_aloud(page, voice, view)
    if "bid" in facts and is_open_to_all:
        page.title = ""  # It would name the player whose turn it is.
    notes = [_standing(voice, view)]
    if not is_open_to_all:
        notes = _facts_in_force(voice, view) or notes  # They matter more than whose the bid is.
        if "dice_left" in facts and not bid:
            notes.append(_dice_in_play(voice, view))
    if isinstance(choice, int) and any(notes):  # They say more than the rule's sentence.
        page.body = ""
    page.add(*notes)


def _run_while_held(page: "Page", cursor: "Cursor") -> None:
    """At the end of the list, a hold is undo or the menu again."""
    for side, way in (("left", -1), ("right", 1)):
        if page.choice != page.choices[0 if way < 0 else -1]:
            step = ("move", {"choice": page.on[side][1]["choice"], "running": way})
            page.on["hold_" + side] = step
            if cursor.running == way:
                page.timeout_ms, page.on["timeout"] = _RUN_MS, step
    if cursor.running:
        page.on["hold_up"] = page.on["covered"] = ("move", {"running": 0})


def _bid_aloud(page: "Page", voice: "Voice", view: "View") -> None:
    page.title, page.headline, example = voice.words.texts("spoken", name=voice.name(view.actor))
    page.body = "" if "dice_left" in view.facts else example
    doubt, look = voice.words.texts("hints.spoken")
    page.hints = (doubt, "", look if view.lookers else "")


def _standing(voice: "Voice", view: "View") -> str:
    """Who made the claim or bid that stands. They are not named once they have left."""
    claim, bid = view.facts.get("claim"), view.facts.get("bid")
    if claim:
        name = "" if claim[0] == NOBODY else voice.name(claim[0])
        return voice.words.say("claimed" if name else "to_beat", name=name, n=claim[1])
    return voice.words.say("bid_by", name=voice.name(bid[0])) if bid and bid[0] != NOBODY else ""


def _dice_in_play(voice: "Voice", view: "View") -> str:
    dice = sum([view.facts["dice_left"][person] for person in view.present])
    return voice.words.count("dice_in_play", dice)


def _facts_in_force(voice: "Voice", view: "View") -> "list[str]":
    """The line of each fact that is True and has a line of its name."""
    keys = [key for key, value in view.facts.items() if value is True and voice.words.has(key)]
    return list(map(voice.words.say, sorted(keys)))
