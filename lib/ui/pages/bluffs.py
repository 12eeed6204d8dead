"""What a page adds in a game of hidden dice, whose facts have a "bid" or a "claim"."""

from core.people import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def showdown(voice: "Voice", view: "View") -> "tuple[Any, ...]":
    """The art for hands that have been opened."""
    if len(view.hands) == 1 and "bid" not in view.facts:
        return "dice", view.hands[0][1]
    hands, bid = [(voice.name(hand[0]), hand[1]) for hand in view.hands], view.facts.get("bid")
    return "showdown", view.counts, hands, bid[2] if bid else 0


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
    page: "Page", voice: "Voice", view: "View", cursor: "Cursor", headline: str
) -> None:
    """Add the bid or claim that stands, and whatever else bears on the next.

    `headline` is the rule's own.
    """
    prompt, facts, words, choice = view.prompt, view.facts, voice.words, cursor.choice
    bid, is_open_to_all = facts.get("bid"), choice in ("challenge", "peek")
    is_undecided = choice is None and prompt.likeliest is None
    if is_undecided and not headline:
        page.title = words.say("decides")
    if prompt.ask in ("quantity", "face") and choice is not None:
        from ui.pages import bids

        bids.write(page, voice, view, cursor)
        if prompt.ask == "face":
            return
    if bid:
        page.art = ("bid", bid[1], bid[2])
    elif "bid" in facts and is_undecided and prompt.ask == "action":  # Bids are spoken.
        page.title, page.headline, example = words.texts("spoken", name=voice.name(view.actor))
        page.body = "" if "dice_left" in facts else example
        doubt, look = words.texts("hints.spoken")
        page.hints = (doubt, "", look if view.lookers else "")
    if "bid" in facts and is_open_to_all:
        page.title = ""  # It would name the player whose turn it is.
    notes = [_standing(voice, view)]
    if not is_open_to_all:
        # A fact that is True and has a line of its name matters more than whose the bid is.
        in_force = [
            words.say(key) for key in sorted(facts) if facts[key] is True and words.has(key)
        ]
        notes = in_force or notes
        if "dice_left" in facts and not bid:
            notes.append(_dice_in_play(voice, view))
    if isinstance(choice, int) and any(notes):  # They say more than the rule's sentence.
        page.body = ""
    page.add(*notes)


def _standing(voice: "Voice", view: "View") -> str:
    """Who made the claim or bid that stands. They are not named once they have left."""
    claim, bid = view.facts.get("claim"), view.facts.get("bid")
    if claim:
        name = "" if claim[0] == NOBODY else voice.name(claim[0])
        return voice.words.say("claimed" if name else "to_beat", name=name, n=claim[1])
    return voice.words.say("bid_by", name=voice.name(bid[0])) if bid and bid[0] != NOBODY else ""


def _dice_in_play(voice: "Voice", view: "View") -> str:
    dice = 0
    for person in view.present:
        dice += view.facts["dice_left"][person]
    return voice.words.count("dice_in_play", dice)
