"""What holds at every prompt and after every action, whatever came before."""

from core.people import NOBODY
from core.play import by_unit
from ronda.random_play import ANSWERS
from ronda.testing.party_view import WITH_JOKERS
from support.random_play import offered

AT_THE_BOX = (
    "undo",
    "flow",
    "give_rest",
    "settle",
    "join",
    "leave",
    "set_limit",
    "set_unit",
    "clear_tally",
    "aloud",
)
FOR_ONESELF = (
    "looked",
    "shield",
    "buddy",
    "step_away",
    "come_back",
    "go_dry",
    "challenge",
    "ballot",
    "vote",
)


def drunk(view):
    return [by_unit(view, person) for person in range(12)]


def check_people(party):
    view = party.view
    prompt, present = view.prompt, set(view.present)
    if view.paused:
        return
    named = [view.turn, prompt.seat, *prompt.answerers, *prompt.waiting_for]
    named += [prompt.chooser, *prompt.racers, *prompt.clock, *prompt.shields, *prompt.callers]
    bill = [*prompt.owed, *(share for _, _, shares, _ in view.poured for share in shares)]
    named += [person for person, _, _ in bill]
    named += prompt.choices if prompt.by_seat else ()
    named += prompt.lit if prompt.kind != "over" else ()
    assert set(named) - {None, "all", "everyone", "nobody"} <= present
    assert not [person for person, drinks, _ in bill if drinks and person in view.dry]


def check_facts(party):
    view = party.view
    named = [view.facts[key][0] for key in ("bid", "claim") if view.facts.get(key)]
    named += [person for person, group in enumerate(view.mates) if group]
    named += [person for person, lost in enumerate(view.facts.get("losses", ())) if lost]
    assert set(named + list(view.prompt.lit)) - {NOBODY} <= set(view.seated)
    assert not any(party.record.roles[p] for p in range(12) if p not in view.seated)
    assert all(view.mates.count(group) > 1 for group in view.mates if group)


def check_pieces(party):
    prompt = party.prompt
    if "held" in party.view.state:
        held = [card for cards in party.held.values() for card in cards]
        held += [card for cards in party.view.facts.get("open_cards", ()) for card in cards]
        assert sorted(party.pile + party.discards + held) == sorted(
            WITH_JOKERS[: party.record.cards]
        )
        assert set(party.held) <= set(party.seated)
        assert party.view.cards_left == len(party.pile)
    elif prompt.kind == "peek":
        assert party.hidden[prompt.seat] and not party.opened
    elif prompt.ask in ("action", "quantity", "face", "claim", "challenger", "peeker"):
        assert not party.opened


def check_there_is_a_way_on(party):
    if party.prompt.word == "too_few":
        assert offered(party, ("come_back", "join"))
    elif party.prompt.kind != "over":
        assert any(offered(party, (*ANSWERS, "vote"), person) for person in party.view.present)


def check_press(party, before, action, used_chance):
    """GO with no move before it can be undone, and throws exactly when the prompt says so."""
    prompt = before.prompt
    if action in (("go",), ("choose", prompt.likeliest)):
        assert party.view.can_undo
    if action[0] in ("go", "flow", "stop"):
        assert used_chance == prompt.throws


def check_question(party, before, verb, was_aside):
    """Who lost is asked only after a cue that waited, or when the table brings it up."""
    prompt, cue = party.view.prompt, before.prompt
    is_contest = prompt.ask in ("loser", "minority") and prompt.word != "loser"
    comes_back = verb not in ANSWERS or was_aside
    if is_contest and not comes_back:
        is_its_own = (cue.racers or cue.clock) and cue.word == prompt.word
        assert (is_its_own or cue.card is not None) and not cue.flows


def check_units(party, before, verb):
    view = party.view
    assert min(map(min, drunk(view))) >= 0
    if verb == "set_unit":
        assert (drunk(view), view.poured) == (drunk(before), before.poured)
        assert view.prompt is before.prompt


def check_whose(party, person):
    """A person is offered only what is theirs to do."""
    view = party.view
    prompt = view.prompt
    assert offered(party, AT_THE_BOX, person) == []
    assert {action[1:2] for action in offered(party, FOR_ONESELF, person)} <= {(person,)}
    cards = {action[1] for action in offered(party, ("use_card", "give_card"), person)}
    assert cards <= {card for card, holder, _ in view.held if holder == person}
    is_anothers = prompt.kind in ("choose", "deal") and prompt.seat not in (None, person)
    if is_anothers or person not in view.present:
        assert offered(party, ("go", "choose", "give", "bid"), person) == []


def check_revision(party, before):
    """An answer that was meant for one prompt never lands on the next."""
    view = party.view
    still_waits = set() < set(view.prompt.waiting_for) < set(before.prompt.waiting_for)
    assert view.revision >= before.revision
    if view.prompt is not before.prompt and not still_waits:
        assert view.revision > before.revision
