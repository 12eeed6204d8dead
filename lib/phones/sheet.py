"""All that one phone is sent. Of a game it reads only that person's view, and their offers."""

from phones.choices import BACK, EXTRA, Choices
from phones.scenes import scene_of
from ui.captions.rule import rule_texts
from ui.lights import SEAT_COLOURS
from ui.menus.roles import heading, list_facts
from ui.voice import card_name
from ui.words import HELP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from phones.guests import Guest
    from phones.venue import Venue
    from ui.voice import Voice

    Sheet = dict[str, object]


def stamp(venue: "Venue", guest: "Guest") -> str:
    """A tap quotes it, and so says what it answers: which start, which prompt, and which tap."""
    evening = venue.app.evening
    revision = evening.view.revision if evening.has_game else 0
    return f"{venue.record.epoch}.{revision}.{guest.taps}"


def read_stamp(text: str) -> "tuple[int, int, int]":
    """Raises ValueError for what `stamp` did not make."""
    epoch, revision, taps = map(int, text.split("."))
    return epoch, revision, taps


def sheet_for(venue: "Venue", guest: "Guest", topic: "int | None") -> "Sheet":
    evening, person, voice = venue.app.evening, guest.person, venue.voice(guest.language)
    seated = evening.table.seated
    sheet: Sheet = {
        "at": stamp(venue, guest),
        "language": voice.words.code,
        "seat": seated.index(person) + 1 if person in seated else None,
        "wants": seated.index(guest.wants) + 1 if guest.wants in seated else None,
        "name": guest.name if person is None else venue.name_of(person),
        "seats": [_seat(venue, voice, other) for other in seated],
        "choices": [],
    }
    if guest.note[0]:
        sheet["note"] = voice.words.say("note." + guest.note[0], detail=guest.note[1])
    if evening.has_game and person is not None and person in seated:
        view = evening.referee.view(person)
        _add_table(sheet, voice, view, topic)
        _add_own(sheet, voice, view, person)
        _add_choices(sheet, Choices(voice, view, person, guest.draft))
    return sheet


def _colour(value: int) -> str:
    return f"#{value:06x}"


def _seat(venue: "Venue", voice: "Voice", person: int) -> "Sheet":
    return {
        "name": voice.name(person),
        "colour": _colour(SEAT_COLOURS[person]),
        "has_phone": venue.guests.phone_of(person) is not None,
    }


def _add_table(sheet: "Sheet", voice: "Voice", view: "View", topic: "int | None") -> None:
    scene = scene_of(voice, view, topic)
    is_guess = view.prompt.kind == "choose" and "open_cards" in view.facts
    sheet["game"] = voice.title(voice.evening.edition)
    sheet["scene"] = {
        "title": scene.title,
        "headline": scene.headline,
        "body": scene.body,
        "art": ("cards", view.facts["open_cards"][view.actor]) if is_guess else scene.art,
        "colour": _colour(scene.accent),
    }
    sheet["rule"] = rule_texts(voice, view, view.prompt)[HELP]
    facts = list_facts(voice, view)
    sheet["facts"] = [(heading(voice, key), text) for key, text, _ in facts]


def _add_own(sheet: "Sheet", voice: "Voice", view: "View", person: int) -> None:
    prompt = view.prompt
    # Dice stay in the record until the next shake. They are a hand only while their round goes on.
    is_over = prompt.kind == "over" or prompt.last and prompt.kind in ("show", "drink")
    if view.hand and not (view.hands or is_over):
        sheet["hand"] = list(view.hand)
    if "tally" in view.state:
        sheet["tally"] = voice.tally(view, person)
    say = voice.words.say
    sheet["roles"] = [
        say("role." + role if role == "lord" else "fact." + role)
        for role, holder in view.roles
        if holder == person
    ]
    sheet["cards"] = [
        (card_name(card), voice.card_title(card, power))
        for card, holder, power in view.held
        if holder == person
    ]
    if "open_cards" in view.facts:
        sheet["open_cards"] = view.facts["open_cards"][person]
    sheet["drinks"] = any(owed[0] == person and owed[1] for owed in prompt.owed)


def _add_choices(sheet: "Sheet", choices: Choices) -> None:
    sheet["choices"] = [one.id for one in choices.all if one.look not in (BACK, EXTRA)]
    sheet["buttons"] = [(one.id, one.label, one.look) for one in choices.all]
    sheet["question"] = choices.question
