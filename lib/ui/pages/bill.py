"""Who owes how much for a throw or a card, and why."""

from ui.pages import rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.view import View
    from ui.page import Page
    from ui.voice import Voice

    # A penalty begins with its rule's word, its unit, and (person, drinks, points) for each payer.
    Penalty = tuple[Any, ...]


def write(page: "Page", voice: "Voice", view: "View", note: str) -> None:
    """Put each person's total in the headline, and all the reasons in the title."""
    prompt, due = view.prompt, view.due()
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
        page.add(_also(voice, view, [penalty for penalty in view.poured if penalty[3]]))
    rule.colour(page, prompt.owed[0][0])
    page.sound = "drink" if any(owed[1] for owed in prompt.owed) else "points"
    if page.sound == "points":
        page.icon = ""
    elif not view.actor_gone:  # The note may name them. It comes last, as it matters least.
        page.add(note)


def so_far(voice: "Voice", view: "View") -> str:
    """Every drink of this throw or card so far, for a prompt that is no drink itself."""
    if len(view.poured) == 1 and view.poured[0][0] == view.prompt.word:
        return _line(voice, view, view.poured[0])  # It is the first half of this very rule.
    return _also(voice, view, view.poured)


def light(page: "Page", view: "View") -> None:
    """Light all who have paid or must. A drinker is listed once a unit, for the ring to count."""
    for penalty in view.poured:
        page.lights.append(("drank", [owed[0] for owed in penalty[2] if owed[1]]))
    for penalty in view.due():
        for person, drinks, _ in penalty[2]:
            if view.prompt.earlier:
                page.lights.append(("drank", [person] * drinks))
            else:
                page.lights.append(("drinks" if drinks else "scores", [person] * (drinks or 1)))


def _also(voice: "Voice", view: "View", penalties: "Sequence[Penalty]") -> str:
    lines = "\n".join([_line(voice, view, penalty) for penalty in penalties if penalty[2]])
    return lines and voice.words.say("also", names=lines)


def _line(voice: "Voice", view: "View", penalty: "Penalty") -> str:
    """Who owed what, and why, unless the page's title says that already."""
    drink = "; ".join(map(": ".join, _groups(voice, view, [penalty])))
    if penalty[0] == view.prompt.word:
        return drink
    return voice.words.say("because", drink=drink, title=voice.rule_title(penalty[0]))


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
    found = []
    for seat, person in enumerate(view.present):
        people = [other for other in view.present if totals.get(other) == totals.get(person)]
        if person in totals and people[0] == person:
            found.append((len(people), seat, people))
    found.sort()
    groups = []
    for count, _, people in found:
        is_the_rest = 2 < count < len(totals) == len(view.present) and people is found[-1][2]
        names = voice.words.say("the_rest") if is_the_rest else voice.names(people)
        groups.append((names, voice.amount(totals[people[0]])))
    return groups
