"""What any page of a game may show: its rule, what lies on the table, and who owes what."""

from micropython import const

from ui.lights import SEAT_COLOURS
from ui.voice import card_name
from ui.words import HEADLINE, SENTENCE, TITLE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from core.view import Prompt, View
    from ui.page import Page
    from ui.voice import Voice

    # A penalty begins with its rule's word, its unit, and (person, drinks, points) for each payer.
    Penalty = tuple[Any, ...]

_SHORT_SENTENCE = const(30)  # A house rule's sentence of up to this many letters can be a headline.


def begin(page: "Page", voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """Show the rule and what lies on the table, and return the rule's five texts."""
    texts = rule_texts(voice, view, prompt)
    page.title, page.body = texts[TITLE], texts[SENTENCE]
    page.icon = "house" if prompt.word.startswith("@") else prompt.word
    page.joint = " "  # A language's headline is one phrase.
    colour(page, prompt.seat)
    if view.dice:
        page.art = ("dice", view.dice)
    elif view.card is not None:
        page.art = ("card", card_name(view.card))
    elif len(view.hands) == 1 and "bid" not in view.facts:
        page.art = ("dice", view.hands[0][1])
    elif view.hands:
        hands, bid = [(voice.name(hand[0]), hand[1]) for hand in view.hands], view.facts.get("bid")
        page.art = ("showdown", view.counts, hands, bid[2] if bid else 0)
    if prompt.card is not None:
        others = voice.engine.table.round_from(view.actor)[:-1]
        people = (view.actor, others[0], others[-1], prompt.lit[-1])
        page.card = voice.edition.card_text(
            prompt.word, prompt.card, lambda place: voice.name(people[place]), voice.words
        )
    page.lights += [
        ("role", [person for _, person in view.roles if person in view.present]),
        ("cue", prompt.lit),
        ("chooses", [prompt.chooser]),
    ]
    return texts


def rule_texts(voice: "Voice", view: "View", prompt: "Prompt") -> "list[str]":
    """The five texts of the rule behind a prompt."""
    if not prompt.word.startswith("@"):
        return _built_in_texts(voice, view, prompt, prompt.word)
    from ui.pages import house

    for card, _, power in view.held:
        if card == view.card and prompt.lit and "/" not in prompt.word:
            return house.kept_card_texts(voice, prompt, _built_in_texts(voice, view, prompt, power))
    return house.rule_texts(voice, view, prompt)


def _built_in_texts(voice: "Voice", view: "View", prompt: "Prompt", word: str) -> "list[str]":
    texts = voice.words.texts(  # Each name costs a look-up, so only those that are used are made.
        "rule." + word,
        n=prompt.number,
        who=lambda: voice.names(prompt.lit or prompt.racers),
        actor=lambda: voice.name(view.actor),
        next=lambda: voice.name(view.turn),
        game=voice.game_title,
    )
    texts += [""] * (5 - len(texts))
    # These prompts are not the doing of the card on the table, so they do not take its title.
    if prompt.word not in "ready too_few thanks shielded shield buddy".split():
        texts[TITLE] = voice.own_title(view.card) or texts[TITLE]
    return texts


def colour(page: "Page", person: "int | None") -> None:
    if person is not None:
        page.accent = SEAT_COLOURS[person]


def instruct(page: "Page", voice: "Voice", texts: "list[str]", names: str) -> None:
    """Set the headline. A rule that has none gets its sentence there, if that is short enough."""
    if texts[HEADLINE]:
        page.headline = texts[HEADLINE]
    elif 0 < len(page.body) <= _SHORT_SENTENCE:
        page.address(names, page.body)
        page.body = ""
    else:
        page.headline = names or voice.words.say("race")


def show_card(page: "Page", voice: "Voice", view: "View") -> None:
    """Show a card that is read out, under its reader's name. The ring shows the reader too."""
    page.title, page.headline, page.spare_title = voice.name(view.actor), page.card, True
    page.body = page.icon = page.joint = ""
    page.sound = "choose"


def write_bill(page: "Page", voice: "Voice", view: "View", note: str) -> None:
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
    colour(page, prompt.owed[0][0])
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


def light_bill(page: "Page", view: "View") -> None:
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
