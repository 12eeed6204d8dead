"""The page of a prompt that asks nothing: a cue, or who drinks.

Every game has such prompts, so other pages take their instruction and their drinks from here.
"""

from micropython import const

from core.table import UNITS
from ui.lights import BEAT_MS, SEAT_COLOURS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice

    # A penalty begins with its rule's word, its unit, and (person, drinks, points) for each payer.
    Penalty = tuple[Any, ...]

_FLOW_MS = const(800)  # A consequence stays this long before the next, and a beat for each unit.
_SHORT_SENTENCE = const(30)  # A house rule's sentence of up to this many letters can be a headline.


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    prompt, words = view.prompt, voice.words
    if page.card:
        from ui.pages import cards

        cards.show(page, voice, view)
    elif prompt.owed:
        _write_bill(page, voice, view)
    else:
        _write_cue(page, voice, view)
    if view.is_result:
        from ui.pages import bluffs

        bluffs.add_result(page, voice, view)
    elif prompt.word == "round_void":
        from ui.pages import bluffs

        bluffs.add_cause(page, voice, view)
    if prompt.earlier and not page.card:
        page.title = words.say("earlier", title=page.title).rstrip(": ")

    if prompt.flows:
        units = 1
        for _, drinks, points in prompt.owed:
            units = max(units, drinks + points)
        page.timeout_ms, page.on["timeout"] = _FLOW_MS + BEAT_MS * units, ("flow",)
    elif prompt.kind == "over":
        from ui.pages import ending

        ending.write(page, voice, view)
        return
    else:
        _wait_for_go(page, voice, view, cursor)

    if prompt.racers and cursor.phase is None and (prompt.leads_on or not prompt.repeat):
        from ui.pages import races

        races.start(page, view)
    elif not page.card:
        page.lights.append(("turn", () if prompt.seat is None else [view.turn]))
        for poured in view.poured:
            page.lights.append(("drank", [owed[0] for owed in poured[2] if owed[1]]))
        for penalty in view.due():  # A drinker is listed once a unit, for the ring to count.
            for person, drinks, _ in penalty[2]:
                if prompt.earlier:
                    page.lights.append(("drank", [person] * drinks))
                else:
                    page.lights.append(("drinks" if drinks else "scores", [person] * (drinks or 1)))
        # A throw with a secret rule sounds like any other, as silence would give it away.
        if prompt.throws and prompt.seat is not None and not (prompt.owed or prompt.racers):
            page.sound = "choose" if prompt.task else "throw"


def _write_cue(page: "Page", voice: "Voice", view: "View") -> None:
    prompt = view.prompt
    names = voice.names(prompt.lit)
    if prompt.word == "ready":
        page.headline = page.headline or names
        if prompt.seat is None:  # The game has no turns.
            page.title, page.headline = "", page.title
        elif view.turn != view.actor or view.actor_gone:
            page.art = None  # It is not the next player's throw or card.
    elif prompt.task:
        task = voice.words.say("ask." + prompt.task, units=voice.units(prompt.number))
        page.address(voice.name(view.actor), task)
    elif prompt.racers:
        from ui.pages import races

        instruct(page, voice, names)
        races.describe(page, voice, view)
    elif prompt.word.startswith("@") or not (page.headline or names):
        if page.art and prompt.seat is not None:  # It concerns whoever threw or drew that.
            names = names or voice.name(prompt.seat)
        if names:
            instruct(page, voice, names)
        else:
            page.title, page.headline = "", page.title
    else:
        page.headline = page.headline or names
    if prompt.lit:
        page.accent = SEAT_COLOURS[prompt.lit[0]]
    sentence, page.body = page.body, ""
    if not prompt.flows:  # The sentence may name who is next, which a later step can still change.
        page.add(so_far(voice, view), sentence)


def _wait_for_go(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    """Set the buttons, and add what the table has time to read while the box waits."""
    prompt, words = view.prompt, voice.words
    left, onward, right = words.texts("hints.show")
    page.on["go"], page.throws = ("go",), prompt.throws
    if view.paused:
        onward, page.on["go"] = words.say("menu.people"), ("menu", "people")
    elif prompt.throws:
        onward = words.say("game." + voice.edition.base, 2)
    elif prompt.leads_on and not page.card:
        onward = words.say("hints.race")
    page.turn_pages(shows_tips=True)
    page.holds = not (prompt.shields or prompt.callers)
    if not page.holds:
        left = right = ""
    if prompt.shields:
        left, page.on["left"] = words.say("hints.relief"), ("shield",)
    if prompt.callers:
        right, page.on["right"] = words.say("hints.relief", 1), ("buddy",)
    page.hints = (left, onward, right)

    if prompt.word in ("starts", "to_open") and UNITS[voice.engine.table.unit] == "half":
        page.add(words.say("value.half", 1))
    if cursor.shows_tips:
        page.add(words.say("tip.hold_left"), words.say("tip.hold_right"))
    if view.thirsty and not page.card:
        page.announce(words.say("water", names=voice.names(view.thirsty)))
        page.icon = "water"


def instruct(page: "Page", voice: "Voice", names: str) -> None:
    """Give a rule that has no headline its sentence there, if that is short enough."""
    if not page.headline and 0 < len(page.body) <= _SHORT_SENTENCE:
        page.address(names, page.body)
        page.body = ""
    page.headline = page.headline or names or voice.words.say("race")


def _write_bill(page: "Page", voice: "Voice", view: "View") -> None:
    """Put each person's total in the headline, and all the reasons in the title."""
    prompt, due, note = view.prompt, view.due(), page.body
    groups = _groups(voice, view, due)
    if len(groups) == 1:
        page.address(*groups[0])
    else:
        page.headline = "\n".join(map(": ".join, groups))
    titles, scorers = [], []
    for penalty in due:
        title = page.title if penalty is due[-1] else voice.rule_title(penalty[0])
        if title not in titles:
            titles.append(title)
        for person, _, points in penalty[2]:
            if points:
                scorers.append(person in view.dry)
    page.title, page.body = " + ".join(titles), ""
    # Beside other people's drinks, there is no room to tell a dry seat what it already knows.
    if True in scorers and len(groups) == 1:
        page.add(voice.words.say("scores"))
    if False in scorers:
        page.add(voice.words.say("scores", 1))
    if not prompt.flows:
        page.add(so_far(voice, view, earlier=True))
    page.accent = SEAT_COLOURS[prompt.owed[0][0]]
    for _, drinks, _ in prompt.owed:
        if drinks:
            page.sound = "drink"
            # The note may name someone who has left. It comes last, as it matters least.
            page.add("" if view.actor_gone else note)
            return
    page.sound, page.icon = "points", ""


def so_far(voice: "Voice", view: "View", earlier: bool = False) -> str:
    """Who has owed what in this throw or card, and why, unless the page's title says that.

    With `earlier`, it has only the drinks that have been up before.
    """
    lines = []
    for penalty in view.poured:
        if penalty[2] and (penalty[3] or not earlier):
            line = "; ".join(map(": ".join, _groups(voice, view, [penalty])))
            if penalty[0] != view.prompt.word:
                line = voice.words.say("because", drink=line, title=voice.rule_title(penalty[0]))
            elif len(view.poured) == 1 and not earlier:
                return line  # It is the first half of this very rule.
            lines.append(line)
    return voice.words.say("also", names="\n".join(lines)) if lines else ""


def _groups(
    voice: "Voice", view: "View", penalties: "Sequence[Penalty]"
) -> "list[tuple[str, str]]":
    """Names and an amount. Those who owe the same are named together, and the fewest come first."""
    totals: dict[int, list[int]] = {}  # By person: sips, halves, glasses and points.
    for penalty in penalties:
        for person, drinks, points in penalty[2]:
            total = totals.setdefault(person, [0, 0, 0, 0])
            total[penalty[1]] += drinks
            total[3] += points
    found: list[tuple[int, int, list[int]]] = []
    for seat, person in enumerate(view.present):
        people = []
        for other in view.present:
            if totals.get(other) == totals.get(person):
                people.append(other)
        if person in totals and people[0] == person:
            found.append((len(people), seat, people))
    found.sort()
    groups = []
    for count, _, people in found:
        is_the_rest = 2 < count < len(totals) == len(view.present) and people is found[-1][2]
        names = voice.words.say("the_rest") if is_the_rest else voice.names(people)
        groups.append((names, voice.amount(totals[people[0]])))
    return groups
