"""What a save held, and what followed from it.

`format-1-moments.json` has what the first release gave for each of its saves, in these terms.
"""

from core.steps.cards import held_cards


def stored(engine):
    play, table, prompt = engine.play, engine.table, engine.view.prompt
    return {
        "seated": table.seated,
        "present": table.present,
        "turn": play.turn,
        "units": [drinks + points for drinks, points in zip(play.tally, play.points, strict=True)],
        "score": list(play.rows[0]),
        "roles": list(play.roles),
        "mates": list(play.mates),
        "pieces": "".join(f"{piece:x}" for piece in play.pieces),
        "faces": list(play.faces),
        "held": [list(each) for each in held_cards(play)],
        "owed": [list(each) for each in prompt.owed],
        "peeker": prompt.waiting_for[0] if prompt.kind == "peek" else None,
    }


def play_to_next_chance(engine):
    """Press on in the plainest way, until there is a new throw, card or set of hands."""
    events = engine.play.counter
    for _ in range(60):
        prompt = engine.view.prompt
        if engine.play.counter > events or prompt.kind == "over" or prompt.word == "too_few":
            break
        if prompt.kind == "peek":
            engine.act(("looked", prompt.waiting_for[0]))
        elif "challenge" in prompt.choices:
            engine.act(("choose", "challenge"))
        elif prompt.needed:
            engine.act(("choose", prompt.choices[0]))
        else:
            engine.act(("go",))
