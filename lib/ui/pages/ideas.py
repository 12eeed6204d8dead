"""The box's suggestions: topics and rules. Whatever reaches the display counts as shown."""

from micropython import const

from core import shuffle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

_FIRST_TOPICS = const(32)


def idea(voice: "Voice", kind: str, number: int) -> str:
    """A suggested "topic", or a suggested rule for the "king"."""
    return voice.edition.own_idea(kind, number) or voice.words.say(f"{kind}.{number}")


def write_topic(page: "Page", voice: "Voice", view: "View") -> None:
    """The table record says which topic is on show, so phones and a box that wakes agree."""
    table, (which, count, place) = voice.engine.table, view.prompt.ideas
    key, unseen = shuffle.key_of(table, which), shuffle.place_in(table, which)
    # A language file from the first release has fewer topics. It is spared the English ones.
    source_of = voice.words.source_of
    is_short = which == shuffle.TOPICS and source_of(f"topic.{_FIRST_TOPICS}") > source_of(
        "topic.0"
    )
    known = _FIRST_TOPICS if is_short else count
    following = unseen
    while shuffle.item_at(key, count, following) >= known:
        following += 1
    page.on["left"] = page.on["right"] = ("suggest", {}, which, (following + 1) % count)
    page.topic = shuffle.item_at(key, count, unseen - 1 if table.cursor else place)
    if page.topic >= known:
        page.topic = shuffle.item_at(key, count, following)
        page.timeout_ms, page.on["timeout"] = 1, page.on["right"]
    page.headline = idea(voice, "topic", page.topic)


def write_rule(page: "Page", voice: "Voice", view: "View") -> None:
    """Show the suggestion that has just been taken. The box has not heard a rule of one's own."""
    if view.rule >= shuffle.FIRST_SUGGESTED_RULE:
        page.title, page.body = voice.name(view.actor) + ": " + page.title, ""
        page.headline = idea(voice, "king", view.rule - shuffle.FIRST_SUGGESTED_RULE)


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """The page on which a rule is made: one's own, or one of the box's."""
    words, name, choice = voice.words, voice.name(view.actor), cursor.choice
    if choice is None:  # This is a phone.
        from ui.pages import offers

        offers.write(page, voice, view, cursor)
    else:
        page.offer(choice)
        page.sound, page.saves_choice, page.on["go"] = "choose", True, ("choose", choice)
        page.hints = words.texts("hints.rule" if choice == "own" else "hints.choose")
        page.place = (page.choices.index(choice), len(page.choices))
    if choice == "own":
        task, page.body = (words.texts("ask.rule") + [""])[:2]
        page.address(name, task)
        page.label = words.say("choice.own")
        page.on["left"] = page.on["right"]  # The rules that have been shown are at the far end.
    elif choice is not None:
        page.title, page.body, page.topic = name + ": " + page.title, "", choice
        page.headline = page.label = idea(voice, "king", choice)
    which, count, first = view.prompt.ideas
    unseen = shuffle.place_in(voice.engine.table, which)
    for gesture in ("left", "right"):
        changes = page.on[gesture][1]
        ahead = page.choices.index(changes["choice"]) - 1
        if ahead >= 0 and (first + ahead) % count == unseen:
            page.on[gesture] = ("suggest", changes, which, (unseen + 1) % count)
