"""A tap on a button becomes an action of that person's, once or not at all."""

from phones.buttons import Buttons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.engine import Engine
    from phones.guests import Guest
    from ui.voice import Voice


class Taps:
    def __init__(self, epoch: int) -> None:
        self._epoch = epoch
        self._bid: object = None
        self._bid_since = 0  # The first revision at which a phone can have seen that bid.

    def follow_bids(self, engine: "Engine") -> None:
        """Call it before a sheet is made, and before a tap."""
        if engine.view:
            facts = engine.view.facts
            bid = (engine.games_started, facts.get("bid"), facts.get("losses"))
            if bid != self._bid:
                self._bid, self._bid_since = bid, engine.revision

    def take(self, guest: "Guest", voice: "Voice", form: "dict[str, str]") -> bool:
        """It returns False for a form that the page would never have sent."""
        try:
            name = form["value"]
            epoch, revision, taps = map(int, form["at"].split("."))
        except (KeyError, ValueError):
            return False
        engine, person = voice.engine, guest.person
        if epoch == self._epoch and taps != guest.taps:
            return True  # It was sent twice, and the first has counted.
        if person is None or not engine.view:
            guest.tell("not_now")
            return True
        # The box takes a bid in three prompts, and the bid before it stands through them all.
        is_challenge = name == "challenge" and engine.view.facts.get("bid")
        oldest = self._bid_since if is_challenge else engine.revision
        if epoch != self._epoch or not oldest <= revision <= engine.revision:
            guest.tell("late")
        else:
            for button in Buttons(voice, engine.view_for(person), guest.draft).all:
                if str(button.id) == name:
                    if button.action:
                        engine.act(button.action, person)
                    guest.draft = button.draft
                    guest.taps += 1
                    return True
            guest.tell("not_now" if revision == engine.revision else "late")
        return True
