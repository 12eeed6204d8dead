"""Which mode serves a prompt of the game. One that a game never needs is never loaded."""

from ui.modes.game import GameMode

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.mode import Mode
    from ui.shell import Shell


def mode_for(shell: "Shell", view: "View", previous: "Mode | None") -> "Mode":
    mode = shell.phones and shell.phones.mode_for(view) or _make(shell, view)
    if isinstance(previous, GameMode) and isinstance(mode, GameMode):
        mode.take_over(previous)
    return mode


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
