"""The page of a prompt that asks nothing: a cue, or who drinks.

Every game has such prompts, so other pages take their instruction and their drinks from here.
"""

from micropython import const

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
    # Names, their amount, and the people. "Everyone" and "The rest" list no people.
    Group = tuple[str, str, list[int]]

_FLOW_MS = const(800)  # A consequence stays this long before the next, and a beat for each unit.
_SHORT_NAME = const(3)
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
    if view.is_result or prompt.word == "round_void":
        from ui.pages import bluffs

        bluffs.add_result(page, voice, view)
    if "wrong_calls" in view.facts:
        from ui.pages import guesses

        guesses.add_result(page, voice, view)
    if prompt.place:
        page.title += " {}/{}".format(*prompt.place)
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
    elif prompt.word == "rule_made":
        from ui.pages import ideas

        ideas.write_rule(page, voice, view)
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
        drinks = so_far(page, voice, view)
        page.add(*((drinks, sentence) if page.forms else (sentence, drinks)))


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

    if cursor.shows_tips:
        page.add(words.say("tip.hold_left"), words.say("tip.hold_right"))
    if view.thirsty and not page.card:
        page.add(words.say("water", names=voice.names(view.thirsty)))
        if not view.due():  # Beside an amount, the picture would say what to drink.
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
        page.address(*groups[0][:2])
    else:
        page.headline = _listed(groups)
    page.forms = _forms(voice, view, groups, page.headline)
    titles, is_dry = [], []
    for penalty in due:
        title = page.title if penalty is due[-1] else voice.rule_title(penalty[0])
        if title not in titles:
            titles.append(title)
        for person, _, points in penalty[2]:
            if points and person in view.scorers:  # The reason for a point may have been lifted.
                is_dry.append(person in view.dry)
    page.title, page.body = " + ".join(titles), ""
    page.accent, page.sound = SEAT_COLOURS[prompt.owed[0][0]], "points"
    for _, drinks, _ in prompt.owed:
        if drinks:
            page.sound = "drink"
    if page.sound == "points":
        page.icon = ""
        if prompt.word.startswith("@"):  # An owner's sentence is likely to be about drinking.
            note = ""
    # Beside other people's drinks, there is no room to tell a dry seat what it already knows.
    if True in is_dry and len(groups) == 1:
        page.add(voice.words.say("scores"))
    if False in is_dry:
        page.add(voice.words.say("scores", 1))
    if not view.actor_gone:  # The note may name someone who has left.
        page.add(note)
    if not prompt.flows:
        page.add(so_far(page, voice, view, earlier=True))


def so_far(page: "Page", voice: "Voice", view: "View", earlier: bool = False) -> str:
    """Who has owed what in this throw or card, and why, unless the page's title says that.

    With `earlier`, it has only the drinks that have been up before. Without it, the page is given
    shorter forms of this text.
    """
    lines, text = [], ""
    for penalty in view.poured:
        if penalty[2] and (penalty[3] or not earlier):
            line = _listed(_groups(voice, view, [penalty]), "; ")
            if penalty[0] != view.prompt.word:
                line = voice.words.say("because", drink=line, title=voice.rule_title(penalty[0]))
            elif len(view.poured) == 1 and not earlier:
                text = line  # It is the first half of this very rule.
            lines.append(line)
    if lines:
        text = text or voice.words.say("also", names="\n".join(lines))
        groups = [] if earlier else _groups(voice, view, view.due())
        if groups:
            page.forms = [text] + _forms(voice, view, groups, _listed(groups, "; "))
    return text


def _listed(groups: "Sequence[Group]", joint: str = "\n") -> str:
    lines = []
    for names, amount, _ in groups:
        lines.append(names + ": " + amount)
    return joint.join(lines)


def _forms(voice: "Voice", view: "View", groups: "Sequence[Group]", text: str) -> "list[str]":
    """`text` lists the groups. So do the forms after it: by the start of each name, and by seat."""
    starts = []
    for person in view.seated:
        starts.append(voice.given_name(person)[:_SHORT_NAME])
    by_name, by_seat = [], []
    for whole, amount, people in groups:
        names, seats = [], []
        for person in people:
            seat = view.seated.index(person)
            seats.append(str(seat + 1))
            is_clear = starts[seat] and starts.count(starts[seat]) == 1
            names.append(starts[seat] if is_clear else "#" + seats[-1])
        by_name.append((", ".join(names) or whole, amount, people))
        by_seat.append(("#" + ",".join(seats) if people else whole, amount, people))
    return [text, _listed(by_name), _listed(by_name, "; "), _listed(by_seat, "; ")]


def _groups(voice: "Voice", view: "View", penalties: "Sequence[Penalty]") -> "list[Group]":
    """Those who owe the same are named together, and the fewest come first."""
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
        is_one_word = is_the_rest or 2 < count == len(view.present)
        groups.append((names, voice.amount(totals[people[0]]), [] if is_one_word else people))
    return groups
