"""Which mode serves a prompt of the game. One that a game never needs is never loaded."""

from heap import unload_named, unload_package
from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from core.view import View
    from ui.mode import Mode
    from ui.shell import Shell


def mode_for(shell: "Shell", view: "View", previous: "Mode | None") -> "Mode":
    if shell.stage.cramped and previous:
        _unload_unneeded(shell, view.prompt, previous.prompt)
    mode = shell.phones and shell.phones.mode_for(view) or _make(shell, view)
    if isinstance(previous, GameMode) and isinstance(mode, GameMode):
        mode.take_over(previous)
    return mode


def _unload_unneeded(shell: "Shell", prompt: "Prompt", before: "Prompt") -> None:
    """The code for another kind of prompt is loaded again when one comes up."""
    if _kind_of(prompt) != _kind_of(before):
        unload_package("ui.modes", keep="game menu select")
        unload_package("ui.captions", keep="bill rule")
    if prompt.throws:  # No more steps are waiting.
        unload_named(shell.evening.edition.passing_code)


def _kind_of(prompt: "Prompt") -> object:
    """Prompts that agree in this have the same mode."""
    kind = "show" if prompt.kind == "drink" else prompt.kind
    return kind, not prompt.clock, prompt.counts_down, prompt.card is None


def _make(shell: "Shell", view: "View") -> GameMode:
    prompt = view.prompt
    if prompt.kind == "peek":
        from ui.modes.peek import LapMode

        return LapMode(shell, view, prompt.waiting_for[0])
    if prompt.card is not None and prompt.counts_down:
        from ui.modes.counted_card import CountedCardMode

        return CountedCardMode(shell, view)
    if prompt.card is not None:
        from ui.modes.card import CardMode

        return CardMode(shell, view)
    if prompt.clock:
        from ui.modes.clock import ClockMode

        return ClockMode(shell, view)
    if prompt.counts_down:
        from ui.modes.countdown import CountdownMode

        return CountdownMode(shell, view)
    if prompt.kind == "choose" and "open_cards" in view.facts:
        from ui.modes.guess import GuessMode

        return GuessMode(shell, view)
    if prompt.kind == "choose":
        from ui.modes.offer import OfferMode

        return OfferMode(shell, view)
    if prompt.kind == "deal":
        from ui.modes.hand_out import HandOutMode

        return HandOutMode(shell, view)
    if prompt.by_seat:
        from ui.modes.seats import SeatMode

        return SeatMode(shell, view)
    from ui.modes.cue import CueMode

    return CueMode(shell, view)
