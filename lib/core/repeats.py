"""After an interruption, a prompt that was up before must not pass for something new."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.game import Runner
    from core.prompt import Prompt


def refresh(engine: "Runner") -> None:
    """Make the prompt again, because the table has changed."""
    before = engine.prompt
    engine.advance()
    if _says_the_same(engine.prompt, before):
        engine.prompt.repeat, engine.prompt.earlier = True, before.earlier


def mark_return(prompt: "Prompt", before: "Prompt") -> None:
    """Mark the first prompt after a pause or an aside, if it is the one that was interrupted."""
    is_telling = prompt.kind in ("show", "drink") and prompt.word != "ready"
    if is_telling and (prompt.repeat or _says_the_same(prompt, before)):
        prompt.repeat, prompt.earlier = True, not prompt.leads_on


def _says_the_same(prompt: "Prompt", before: "Prompt") -> bool:
    if prompt.kind == "drink" and not prompt.repeat:
        return False
    is_for_another = prompt.seat != before.seat and not (prompt.owed or prompt.lit or prompt.racers)
    same = (prompt.kind, prompt.word, prompt.ask) == (before.kind, before.word, before.ask)
    return same and not is_for_another
