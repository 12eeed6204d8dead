"""All that one phone is sent. Of a game it reads only that person's view and offers."""

from phones.buttons import Buttons
from ui.card_facts import cards_of
from ui.explain import explain
from ui.facts import heading, list_facts
from ui.lights import SEAT_COLOURS
from ui.page import Cursor
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from phones.guests import Guest
    from phones.record import Record
    from phones.voices import Voices
    from ui.voice import Voice

    Sheet = dict[str, object]


def sheet_for(guest: "Guest", record: "Record", voices: "Voices", stage: str) -> "Sheet":
    """`stage` says how far its request for a seat has come."""
    person, voice = guest.person, voices.voice(guest.language)
    engine, seated = voice.engine, voice.engine.table.seated
    sheet: Sheet = {
        # A tap quotes this, and so says what it answers: which start, which prompt, and which tap.
        "at": f"{record.epoch}.{engine.revision}.{guest.taps}",
        "language": voice.words.code,
        "seat": seated.index(person) + 1 if person in seated else None,
        "wants": seated.index(guest.wants) + 1 if guest.wants in seated else None,
        "stage": stage,
        "name": guest.name if person is None else voices.name_of(person),
        "seats": [
            {
                "name": voice.name(other),
                "colour": f"#{SEAT_COLOURS[other]:06x}",
                "has_phone": record.guests.phone_of(other) is not None,
            }
            for other in seated
        ],
        "choices": [],
    }
    if guest.note[0]:
        sheet["note"] = voice.words.say("note." + guest.note[0], detail=guest.note[1])
    if engine.view and person is not None and person in seated:
        view = engine.view_for(person)
        _add_page(sheet, voice, view)
        _add_own(sheet, voice, view)
        if not guest.gets_dice and sheet.pop("hand", None):
            sheet["no_hand"] = voice.words.say("no_hand")
        buttons = Buttons(voice, view, guest.draft)
        sheet["choices"] = [one.id for one in buttons.all if one.look not in ("back", "extra")]
        sheet["buttons"] = [(one.id, one.label, one.look) for one in buttons.all]
        sheet["question"] = buttons.question
    return sheet


def _add_page(sheet: "Sheet", voice: "Voice", view: "View") -> None:
    from ui.pages import page_for  # The pages are dropped with each game.

    page = page_for(voice, view, Cursor())
    # A phone has room for all the open cards.
    if view.prompt.kind == "choose" and "open_cards" in view.facts:
        page.art = ("cards", view.facts["open_cards"][view.actor])
    sheet["game"] = voice.game_title()
    sheet["scene"] = {
        "title": page.title,
        "headline": page.headline,
        "body": page.body,
        "art": page.art,
        "colour": f"#{page.accent:06x}",
    }
    sheet["rule"] = explain(voice, view)[1]
    sheet["facts"] = [(heading(voice, key), text) for key, text, _ in list_facts(voice, view)]


def _add_own(sheet: "Sheet", voice: "Voice", view: "View") -> None:
    prompt, person = view.prompt, view.viewer
    # Dice stay in the record until the next shake. They are a hand only while their round goes on.
    is_over = prompt.kind == "over" or prompt.last and prompt.kind in ("show", "drink")
    if view.hand and not (view.hands or is_over):
        sheet["hand"] = list(view.hand)
    if "tally" in view.state:
        from ui.pages.ending import tally

        sheet["tally"] = tally(voice, view, person)
    roles = [role for role, holder in view.roles if holder == person]
    keys = ["role.lord" if role == "lord" else "fact." + role for role in roles]
    if prompt.drawn and person in prompt.drawn[3:]:
        keys.insert(0, "named")
    for rule in view.facts.get("lasting", ()):
        if person in rule[1] and "fact.lasting" not in keys:
            keys.append("fact.lasting")
    sheet["roles"] = list(map(voice.words.say, keys))
    names = [card_name(held[0]) for held in view.held if held[1] == person]
    sheet["cards"] = list(zip(names, cards_of(voice, view, person)))
    if "open_cards" in view.facts:
        sheet["open_cards"] = view.facts["open_cards"][person]
    sheet["drinks"] = any(owed[0] == person and owed[1] for owed in prompt.owed)
