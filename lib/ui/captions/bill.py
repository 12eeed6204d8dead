"""Who owes how much for a throw or a card, and why."""

from core.table import UNITS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from core.view import View
    from ui.screen import Scene
    from ui.voice import Voice

    Owed = Sequence[tuple[int, int, int]]  # (person, drinks, points)
    Item = tuple[str, int, Owed]  # the word of its rule, its unit, and who owes what


def write(voice: "Voice", view: "View", scene: "Scene") -> None:
    """The headline has each person's total, and the title all the reasons."""
    items = view.due()
    groups = _groups(voice, view, items)
    if len(groups) == 1:
        scene.headline, scene.joint = "\n".join(groups[0]), ": "
    else:
        scene.headline = "\n".join([": ".join(group) for group in groups])
    titles = [voice.rule_title(item[0]) for item in items[:-1]] + [scene.title]
    scene.title = " + ".join([t for at, t in enumerate(titles) if t not in titles[:at]])
    notes = []
    scorers = sorted({person for item in items for person, _, points in item[2] if points})
    for is_dry in (True, False):
        people = [person for person in scorers if (person in view.dry) == is_dry]
        # Beside others' drinks there is no room to tell a dry seat what it knows.
        if people and not (is_dry and len(groups) > 1):
            notes.append(voice.words.say("scores", not is_dry))
    if not view.prompt.flows:
        notes += _also(voice, view, [item[:3] for item in view.poured if item[3]])
    # The rule's own note comes last: if anything must wait for a second page, it is that.
    scene.body = "\n".join(filter(None, notes + [scene.body]))


def also(voice: "Voice", view: "View") -> "list[str]":
    """Every drink of this throw or card so far, for a prompt that is no drink itself."""
    items = [item[:3] for item in view.poured]
    if len(items) == 1 and items[0][0] == view.prompt.word:  # It is this rule's own first half.
        return [_line(voice, view, items[0])]
    return _also(voice, view, items)


def _also(voice: "Voice", view: "View", items: "Sequence[Item]") -> "list[str]":
    lines = [_line(voice, view, item) for item in items if item[2]]
    return [voice.words.say("also", names=line) for line in lines[:1]] + lines[1:]


def _line(voice: "Voice", view: "View", item: "Item") -> str:
    """Who owed what, and why, unless the screen's title says that already."""
    drink = "; ".join([": ".join(group) for group in _groups(voice, view, [item])])
    if item[0] == view.prompt.word:
        return drink
    return voice.words.say("because", drink=drink, title=voice.rule_title(item[0]))


def _groups(voice: "Voice", view: "View", items: "Sequence[Item]") -> "list[tuple[str, str]]":
    """Names and an amount. Those who owe the same are named together, the fewest first."""
    totals: dict[int, list[int]] = {}  # by unit, and then points
    for _, unit, owed in items:
        for person, drinks, points in owed:
            total = totals.setdefault(person, [0] * (len(UNITS) + 1))
            total[unit] += drinks
            total[-1] += points
    groups: list[list[int]] = []
    for person in filter(totals.get, view.present):
        same = [group for group in groups if totals[group[0]] == totals[person]]
        if same:
            same[0].append(person)
        else:
            groups.append([person])
    groups.sort(key=lambda group: (len(group), view.present.index(group[0])))
    names = list(map(voice.names, groups))
    if len(groups) > 1 and len(groups[-1]) > 2 and len(totals) == len(view.present):
        names[-1] = voice.words.say("the_rest")
    amounts = [totals[group[0]] for group in groups]
    return [(who, voice.amount(owed[:-1], owed[-1])) for who, owed in zip(names, amounts)]
