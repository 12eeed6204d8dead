"""What the running firmware shows, as the plain data that `ronda script` prints.

The firmware knows people by numbers that survive a change of seating. Here they become seats.
"""

from collections.abc import Iterable, Mapping
from typing import Any

from ronda.screen_text import texts

Json = dict[str, Any]


class Reporter:
    """Watches one boot's `App`. It only reads, so a run is the same with or without it."""

    def __init__(self, app: Any, modules: Mapping[str, Any]) -> None:
        """`modules` is the running firmware's `sys.modules`."""
        self._app, self._modules = app, modules
        self._card_name, self._lights = modules["ui.voice"].card_name, modules["ui.lights"]
        self._shown: list[Json] = []
        self._card_texts: dict[str, str] = {}
        app.watcher = self._note

    def line(self) -> Json:
        screen = self._app.screen
        shown, self._shown = self._shown, []
        return {
            "prompt": self._prompt(),
            "shown": shown,
            "state": self._state(),
            "text": texts(screen) if screen else [],
        }

    def seats(self) -> list[Json]:
        """Each seat, with `turn` as the part of a circle from the first pixel to its light."""
        app = self._app
        table = app.engine.table
        count = app.page.trial.get("seats", table.seats)
        seats = []
        for index, person in enumerate(table.order[:count]):
            moved = table.aim + (table.nudges[person] if count == table.seats else 0)
            seats.append(
                {
                    "seat": index + 1,
                    "name": "".join(app.voice.typed_names[person : person + 1]),
                    "turn": (index / count + moved / self._lights.CIRCLE) % 1,
                    "colour": f"{self._lights.SEAT_COLOURS[person]:06x}",
                    "away": person in table.seated and person not in table.present,
                }
            )
        return seats

    def owners_names(self) -> list[str]:
        """The names in settings.toml, without any that were given on phones."""
        return list(self._app.settings.names)

    def _note(self) -> None:
        prompt = self._app.page.prompt
        if not (prompt and prompt.repeat):
            self._shown.append(self._prompt())

    def _seat(self, person: Any) -> Any:
        order = self._app.engine.table.order
        if not isinstance(person, int):
            return person
        return order.index(person) + 1 if person in order else None  # They have left.

    def _seats(self, people: Iterable[Any]) -> list[Any]:
        return [self._seat(person) for person in people]

    def _by_seat(self, pairs: Iterable[tuple[int, Any]]) -> Json:
        return {str(self._seat(person)): value for person, value in pairs}

    def _prompt(self) -> Json:
        page = self._app.page
        fields: Json = {"kind": page.prompt.kind if page.prompt else "menu"}
        if page.ask:
            fields["ask"] = page.ask
        if page.choices:
            convert = self._seats if page.by_seat else list
            fields["cursor"], *fields["choices"] = convert([page.choice, *page.choices])
        if page.prompt:
            fields |= self._game_prompt(page, self._app.cursor) | self._on_the_table(self._app.view)
        elif page.seat is not None:
            fields["seat"] = self._seat(page.seat)
        return fields

    def _game_prompt(self, page: Any, cursor: Any) -> Json:
        prompt = page.prompt
        fields: Json = {"rule": prompt.word}
        seat = prompt.lit[0] if page.seat is None and prompt.lit else page.seat
        if seat is not None:
            fields["seat"] = self._seat(seat)
        if prompt.kind == "drink":
            fields["drinks"] = self._by_seat((p, drinks) for p, drinks, _ in prompt.owed if drinks)
            if points := self._by_seat((p, points) for p, _, points in prompt.owed if points):
                fields["points"] = points
        elif prompt.kind == "deal":
            fields["give"] = prompt.number
        elif page.art and page.art[0] == "hand":
            fields["hand"] = list(page.art[1])
        if page.motion == "clock":
            fields["countdown"] = True
        # While a card turns, the page has no words yet.
        topic = prompt.topic if cursor.tumbles else getattr(page, "topic", None)
        if topic is not None:
            fields["topic"] = topic
        if prompt.card is not None:
            fields["card"] = page.card
        lit = prompt.lit or prompt.racers
        dimmed = [person for person in prompt.choices if person in prompt.dimmed]
        for key, people in (("lit", lit), ("dimmed", dimmed), ("marked", cursor.marked)):
            if people:
                fields[key] = self._seats(people)
        return fields

    def _on_the_table(self, view: Any) -> Json:
        if view.prompt.kept is not None:
            return {"rolled": view.dice, "kept": list(view.prompt.kept)}
        if view.dice and view.prompt.fresh:
            return {"rolled": view.dice} | ({"kept": sorted(view.kept)} if view.kept else {})
        if view.card is not None and view.prompt.fresh:
            return {"drawn": self._card_name(view.card)}
        if view.hands:
            hands = [(person, list(dice)) for person, dice in view.hands]
            return {"hands": self._by_seat(hands), "counts": view.counts}
        return {}

    def _state(self) -> Json:
        view = self._app.engine.view or self._app.view
        if not view:
            return {}
        state = {key: self._state_of(view, key) for key in view.state}
        state |= {key: self._fact(view, key) for key in view.facts if key != "drawn"}
        if "tally" in state:
            state["points"] = self._row(view, view.points)
        state["seats"] = len(view.seated)
        state["away"] = self._seats(p for p in view.seated if p not in view.present)
        return state

    def _row(self, view: Any, by_person: list[int]) -> Json:
        return self._by_seat((person, by_person[person]) for person in view.seated)

    def _state_of(self, view: Any, key: str) -> Any:
        match key:
            case "turn":
                return self._seat(view.turn)
            case "lords":
                return self._seats(_holders(view, "lord"))
            case "held":
                hands = (
                    (
                        person,
                        [
                            self._card_name(card)
                            for card, holder, _ in view.held
                            if holder == person
                        ],
                    )
                    for person in view.seated
                )
                return self._by_seat((person, cards) for person, cards in hands if cards)
            case "cards_left":
                return view.cards_left
            case "tally":
                return self._row(view, view.tally)
        return next(iter(self._seats(_holders(view, key))), None)  # a role that one person holds

    def _card_text(self, drawn: Any) -> str | None:
        """While the game's code is out of memory, it is the text that was last seen, if any."""
        cards = self._modules.get("ui.pages.cards")
        if cards and self._app.engine.edition:
            self._card_texts[repr(drawn)] = cards.text(self._app.voice, drawn[0], drawn)
        return self._card_texts.get(repr(drawn))

    def _fact(self, view: Any, key: str) -> Any:
        match key, view.facts[key]:
            case "bid", (bidder, quantity, face):
                return {"seat": self._seat(bidder), "quantity": quantity, "face": face}
            case "claim", (claimer, claim):
                return {"seat": self._seat(claimer), "claim": claim}
            case "lasting", rules:
                return [
                    {
                        "card": self._card_text(drawn),
                        "seats": self._seats(people),
                        "cards_left": count,
                    }
                    for drawn, people, count in rules
                ]
            case "histogram", (sides, counts):
                return {"sides": sides, "counts": list(counts)}
            case "titles", titles:
                return [
                    {"role": role, "seat": self._seat(person), "turns_left": turns}
                    for role, person, turns in titles
                ]
            case _, list(by_person):
                return self._row(view, by_person)
        return view.facts[key]


def _holders(view: Any, role: str) -> list[int]:
    return [person for held, person in view.roles if held == role]
