"""What a page adds in a game of hidden dice, whose facts have a "bid" or a "claim"."""

from core.people import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def showdown(voice: "Voice", view: "View") -> "tuple[Any, ...]":
    """The art for hands that have been opened."""
    if len(view.hands) == 1 and "bid" not in view.facts:
        return "dice", view.hands[0][1]
    hands, bid = [(voice.name(hand[0]), hand[1]) for hand in view.hands], view.facts.get("bid")
    return ("showdown", view.counts, hands) + (_faces_counted(view, bid[2]) if bid else (0,))


def _faces_counted(view: "View", face: int) -> "tuple[int, ...]":
    return (face, 1) if view.wild_ones and face != 1 else (face,)


def bid_text(voice: "Voice", quantity: int, face: int) -> str:
    return voice.words.say("bid", n=quantity, face=voice.words.say("faces", face - 1))


def with_mark(voice: "Voice", text: str, digits: "Sequence[int]") -> str:
    """Put the game's name for these dice, if it has one, in front of the text."""
    key = "claim." + voice.edition.base + "." + "".join(map(str, sorted(digits, reverse=True)))
    return voice.words.say(key) + " " + text if voice.words.has(key) else text


def add_result(page: "Page", voice: "Voice", view: "View") -> None:
    """Repeat the bid or claim that was judged, and say what was found and what it has cost."""
    prompt, facts, words = view.prompt, view.facts, voice.words
    if prompt.word == "round_void":  # There is no result, so say who went or came.
        seat, person = divmod(prompt.number, 16)
        if person in view.seated:
            name, part = voice.name(person), 2 if person in view.present else 1
        else:
            name, part = voice.given_name(person) or words.say("seat", n=seat), 0
        page.add(words.say("called_off_by", part, name=name) if seat else "")
        return
    bid = facts.get("bid")
    page.body_first = prompt.kind != "pick"  # Once it is judged, the counts are only the proof.
    if "claim" in facts and view.hands:
        page.title = with_mark(voice, page.title, view.hands[0][1])
    if facts.get("claim"):
        page.announce(_standing(voice, view))
    elif bid:
        page.title = bid_text(voice, *bid[1:]) + ": " + page.title
    elif view.hands and view.wild_ones:
        page.announce(words.say("ones_counted"))
    later, page.body = page.body, ""  # The first screenful has room for a lost die and the count.
    if "dice_left" in facts and prompt.kind != "pick":
        loser = prompt.owed[0][0] if prompt.owed else prompt.lit[0]
        page.add(words.say("die_lost", not facts["dice_left"][loser], name=voice.name(loser)))
        if not view.hands:  # It would keep them waiting, and the next round begins with it.
            page.add(_dice_in_play(voice, view))
    page.add(_count_text(voice, view, bid[2]) if bid and view.hands else "", later)


def _count_text(voice: "Voice", view: "View", face: int) -> str:
    """The dice that counted for a bid on this face, such as "5 sixes + 3 ones"."""
    parts: list[str] = []
    for die in _faces_counted(view, face):
        count = 0
        for _, hand in view.hands:
            count += hand.count(die)
        if count or not parts:
            name = voice.words.say("faces.single" if count == 1 else "faces", die - 1)
            parts.append(str(count) + " " + name)
    return " + ".join(parts)


def keep_left_safe(page: "Page", view: "View", cursor: "Cursor") -> None:
    """Left means "back" while the box goes round, so it must never go round to a challenge.

    It stops at the last choice that undo can take back, which is "Look again" if that is offered.
    """
    prompt, choice, back = view.prompt, cursor.choice, None
    for other in page.choices:
        if other not in prompt.final:
            back = other
    if back is None:
        return
    went_back = cursor.went_back and choice == back
    if went_back or choice in (None, page.choices[0]):
        page.on["left"] = ("move", {"choice": back, "went_back": True})
    page.on["right"][1]["went_back"] = False
    if went_back and back == "peek":  # "Back" and then "pass" must not reach it either.
        page.on["right"][1]["choice"] = prompt.likeliest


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
        if facts.get("claim"):
            page.title = with_mark(voice, page.title, divmod(facts["claim"][1], 10))
    if prompt.ask == "claim" and isinstance(choice, int):
        page.headline = with_mark(voice, page.headline, divmod(choice, 10))
    if prompt.ask in ("quantity", "face") and choice is not None:
        from ui.pages import bids

        bids.write(page, voice, view, cursor)
        if bid and prompt.ask == "quantity":  # The quantity is the art, so that it stays large.
            page.title, page.headline = page.title.replace(": ", ":\n", 1), ""
            page.art = ("bid", choice, 0)
            page.body = "" if bid[0] == NOBODY else voice.name(bid[0]) + ":"
            page.add(bid_text(voice, *bid[1:]))
        if bid or prompt.ask == "face":
            return
    if bid:
        page.art = ("bid", bid[1], bid[2])
    elif "bid" in facts and is_undecided and prompt.ask == "action":  # Bids are spoken.
        page.title, page.headline, example = words.texts("spoken", name=voice.name(view.actor))
        page.body = "" if "dice_left" in facts else example
        doubt, look = words.texts("hints.spoken")
        page.hints = (look, "", "2× " + doubt) if view.lookers else (doubt, "", "")
    if choice == "peek" and "challenge" in prompt.final and not cursor.went_back:
        page.hints = ("", page.hints[1], words.say("hints.spoken"))
    if "bid" in facts and is_open_to_all:
        page.title = ""  # It would name the player whose turn it is.
    notes = [_standing(voice, view)]
    if not is_open_to_all:
        for key in sorted(facts):
            if facts[key] is True and words.has(key):  # Its last text is the one for beside a bid.
                notes.append(words.texts(key)[-1 if bid else 0])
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
