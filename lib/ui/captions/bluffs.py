"""What the display adds in a game of bids or claims. No other game loads it."""

from core.people import NOBODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.screen import Art, Scene
    from ui.voice import Voice

_RESULTS = ("true_bid", "false_bid", "gave_up", "round_lost", "loser")


def opened_hands(voice: "Voice", view: "View") -> "Art":
    if len(view.hands) < 2 and "bid" not in view.facts:
        return ("dice", tuple(view.hands[0][1]))
    bid = view.facts.get("bid")
    hands = tuple([(voice.name(person), tuple(dice)) for person, dice in view.hands])
    return ("showdown", tuple(view.counts), hands, bid[2] if bid else 0)


def add_result(voice: "Voice", view: "View", scene: "Scene") -> None:
    """Repeat the bid or claim that was judged, and say what it has cost."""
    prompt, facts = view.prompt, view.facts
    if prompt.word not in _RESULTS:
        return
    scene.body_first = prompt.kind != "pick"  # Once it is judged, the counts are only the proof.
    if facts.get("claim"):
        scene.announce(_standing(voice, view))
    elif facts.get("bid"):
        scene.title = voice.bid(*facts["bid"][1:]) + ": " + scene.title
    if "dice_left" in facts and prompt.kind != "pick":
        loser = prompt.owed[0][0] if prompt.owed else prompt.lit[0]
        is_out = not facts["dice_left"][loser]
        scene.add(voice.words.say("die_lost", is_out, name=voice.name(loser)))
        scene.add(_dice_in_play(voice, view))


def add_to_offer(voice: "Voice", view: "View", scene: "Scene", choice: "int | str | None") -> None:
    """The bid or claim that stands, and what else bears on the next."""
    prompt, facts, words = view.prompt, view.facts, voice.words
    bid, is_anyones = facts.get("bid"), choice in ("challenge", "peek")
    if prompt.ask in ("quantity", "face"):
        scene.title = voice.name(view.actor) + ": " + scene.title
    if prompt.ask == "face" and isinstance(choice, int):
        scene.headline, scene.art = "", ("bid", prompt.number, choice)
        return
    if bid:
        scene.art = ("bid", bid[1], bid[2])
    elif "bid" in facts and choice is None and prompt.ask == "action":
        _bid_aloud(voice, view, scene)
    if "bid" in facts and is_anyones:
        scene.title = ""  # It is not only for the player whose turn it is.
    notes = [_standing(voice, view)]
    if "dice_left" in facts and not is_anyones:
        if facts.get("palifico"):  # It matters more than whose the bid is.
            notes = [words.say("palifico")]
        if not bid:
            notes.append(_dice_in_play(voice, view))
    if isinstance(choice, int) and any(notes):  # They say more than the rule's sentence.
        scene.body = ""
    scene.add(*notes)


def _bid_aloud(voice: "Voice", view: "View", scene: "Scene") -> None:
    words = voice.words
    scene.title = words.say("spoken")
    scene.headline = words.say("spoken", 1, name=voice.name(view.actor))
    scene.body = "" if "dice_left" in view.facts else words.say("spoken", 2)
    doubt, look = words.texts("hints.spoken")
    scene.hints = (doubt, "", look if view.lookers else "")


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
