"""What the running firmware shows, as the plain data that `ronda script` prints.

The firmware knows people by numbers that survive a change of seating. Here they become seats.
"""

from collections.abc import Iterable
from typing import Any

from ronda.offboard import firmware_module

Json = dict[str, Any]

# Constants and pure functions only: the running box has its own copies of these modules.
_play = firmware_module("engine.play")
_naming = firmware_module("ui.naming")
_lights = firmware_module("ui.lights")


class Reporter:
    """Watches one boot's `App`. It only reads, so a run is the same with or without it."""

    def __init__(self, app: Any) -> None:
        self._app = app
        self._shown: list[Json] = []
        app.watcher = self._note

    def line(self) -> Json:
        screen = self._app.screen
        shown, self._shown = self._shown, []
        return {
            "prompt": self._prompt(),
            "shown": shown,
            "state": self._state(),
            "text": list(screen.texts) if screen else [],
        }

    def seats(self) -> list[Json]:
        """Each seat, with `turn` as the part of a circle from the first pixel to its light."""
        app = self._app
        table, names = app.table, app.settings.names
        choosing = app.prompt is not None and app.prompt.ask == "seats"
        count = app.prompt.cursor if choosing else table.seats
        seats = []
        for index, person in enumerate(table.order[:count]):
            moved = table.aim + (table.nudges[person] if count == table.seats else 0)
            seats.append(
                {
                    "seat": index + 1,
                    "name": names[person] if person < len(names) else "",
                    "turn": (index / count + moved / _lights.CIRCLE) % 1,
                    "colour": f"{_lights.SEAT_COLOURS[person]:06x}",
                    "away": person in table.seated and person not in table.present,
                }
            )
        return seats

    def _note(self, prompt: Any) -> None:
        if not prompt.repeat:
            self._shown.append(self._prompt())

    def _seat(self, person: Any) -> Any:
        return self._app.table.order.index(person) + 1 if isinstance(person, int) else person

    def _seats(self, people: Iterable[Any]) -> list[Any]:
        return [self._seat(person) for person in people]

    def _by_seat(self, pairs: Iterable[tuple[int, Any]]) -> Json:
        return {str(self._seat(person)): value for person, value in pairs}

    def _prompt(self) -> Json:
        prompt = self._app.prompt
        fields: Json = {"kind": prompt.kind}
        if prompt.ask:
            fields["ask"] = prompt.ask
        if prompt.choices:
            convert = self._seats if prompt.by_seat else list
            fields["cursor"], *fields["choices"] = convert([prompt.cursor, *prompt.choices])
        if prompt.kind != "menu":
            fields |= self._game_prompt(prompt) | self._on_the_table(prompt)
        return fields

    def _game_prompt(self, prompt: Any) -> Json:
        fields: Json = {"rule": prompt.word}
        seat = prompt.lit[0] if prompt.seat is None and prompt.lit else prompt.seat
        if seat is not None:
            fields["seat"] = self._seat(seat)
        if prompt.kind == "drink":
            fields["drinks"] = self._by_seat((p, drinks) for p, drinks, _ in prompt.owed if drinks)
            if points := self._by_seat((p, points) for p, _, points in prompt.owed if points):
                fields["points"] = points
        elif prompt.kind == "deal":
            fields["give"] = prompt.amount
        elif prompt.kind == "peek" and self._app.peeking:
            fields["hand"] = self._app.play.hand(prompt.seat)
        if prompt.clock:
            fields["countdown"] = True
        dimmed = [person for person in prompt.choices if person in prompt.dimmed]
        for key, people in (("lit", prompt.lit), ("dimmed", dimmed), ("marked", prompt.marked)):
            if people:
                fields[key] = self._seats(people)
        return fields

    def _on_the_table(self, prompt: Any) -> Json:
        play, view = self._app.play, self._app.session.view
        if view == _play.DICE and prompt.fresh:
            return {"rolled": [die for die in play.faces if die]}
        if view == _play.CARD and prompt.fresh:
            return {"drawn": _naming.card_name(play.faces[0])}
        if view in (_play.HANDS, _play.WILD_HANDS):
            seated = self._app.table.seated
            return {
                "hands": self._by_seat((p, play.hand(p)) for p in seated if play.hand(p)),
                "counts": [play.count_of(face) for face in range(1, 7)],
            }
        return {}

    def _state(self) -> Json:
        if not self._app.session:
            return {}
        game, play, table = self._app.session.game, self._app.play, self._app.table
        seated = table.seated
        state = {key: self._state_of(key) for key in game.STATE}
        if "tally" in state:
            state["points"] = self._by_seat((person, play.points[person]) for person in seated)
        state["seats"] = table.seats
        state["away"] = self._seats(person for person in seated if person not in table.present)
        return state

    def _state_of(self, key: str) -> Any:
        game, play, seated = self._app.session.game, self._app.play, self._app.table.seated
        bidder, quantity, face = play.bid
        match key:
            case "turn":
                return self._seat(play.turn)
            case "lords":
                return sorted(self._seats(play.holders("lord")))
            case "held":
                held = ((person, play.cards_at(person + 1)) for person in seated)
                return self._by_seat(
                    (person, [_naming.card_name(card) for card in cards])
                    for person, cards in held
                    if cards
                )
            case "cards_left":
                return len(play.cards_at(_play.IN_PILE))
            case "bid" | "claim" if not quantity:
                return None
            case "bid":
                return {"seat": self._seat(bidder), "quantity": quantity, "face": face}
            case "claim":
                return {"seat": self._seat(bidder), "claim": 10 * quantity + face}
            case "dice_left":
                return self._by_seat((person, game.hand_size(person)) for person in seated)
            case "losses" | "tally":
                row = play.score if key == "losses" else play.tally
                return self._by_seat((person, row[person]) for person in seated)
        return next(iter(self._seats(play.holders(key))), None)  # a role that one person holds
