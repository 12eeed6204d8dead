"""A phone's buttons: one for each choice of the page, and for what its person may do out of turn.

Where one action takes several taps, as a bid does, the taps before the last only make a draft.
"""

from ui.card_facts import card_title
from ui.page import Cursor
from ui.pages.bluffs import bid_text
from ui.voice import card_name

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from core.actions import Action
    from core.view import View
    from phones.guests import Draft
    from ui.voice import Voice


class Button:
    """A tap hands `action` to the engine or, if there is none, makes `draft` the phone's.

    `look` is its class in page.css. A "for_good" takes two taps. A "back" and an "extra" are no
    answers to the prompt, and an "unseen" is tapped by the page itself.
    """

    def __init__(
        self,
        name: "int | str",
        label: str,
        look: str,
        action: "Action | None" = None,
        draft: "Draft | None" = None,
    ) -> None:
        self.id, self.label, self.look, self.action, self.draft = name, label, look, action, draft


class Buttons:
    def __init__(self, voice: "Voice", view: "View", draft: "Draft | None") -> None:
        """The view is that of the phone's person."""
        self._voice, self._say, self._view = voice, voice.words.say, view
        self.all: list[Button] = []
        self.question = ""  # A draft asks one.
        verb, taps = draft[1:] if draft and draft[0] == view.revision else ("", [])
        if verb == "bid":
            self._add_bids(taps)
            self._add("challenge", "choice.challenge", "for_good")
        elif verb == "give_card":
            self.question = self._say("menu.receiver")
            self.all += [self._seat(gift[2], gift) for gift in self._offers(verb, taps[0])]
        else:
            self._add("looked", "", "unseen")
            for choice in self._choices():  # Each makes a page, so no other call stands between.
                self.all.append(self._choice(choice, taps))
            self._add_answers(taps)
            self._add_cards()
            self._add_extras()
            return
        earlier = self._draft(verb, []) if verb == "bid" and taps else None
        self.all.append(Button("back", self._say("menu.back"), "back", draft=earlier))

    def _offers(self, verb: str, *details: object) -> "list[Action]":
        return self._voice.engine.offers(verb, self._view.viewer, *details)

    def _draft(self, verb: str, taps: "list[int]") -> "Draft":
        return self._view.revision, verb, taps

    def _add(self, verb: str, key: str, look: str, name: str = "") -> None:
        for action in self._offers(verb):
            self.all.append(Button(name or verb, self._say(key) if key else "", look, action))

    def _seat(self, person: int, action: "Action | None") -> Button:
        seat = self._view.seated.index(person) + 1
        return Button(seat, self._voice.name(person), "person", action)

    def _choices(self) -> "list[Any]":
        view, prompt = self._view, self._view.prompt
        is_asked = view.viewer in (prompt.waiting_for if prompt.options else prompt.answerers)
        choices = list(prompt.options or prompt.choices) if is_asked else []
        if prompt.ideas:  # The box's order would give its shuffle away.
            choices.sort(key=lambda choice: -1 if choice == "own" else choice)
        # A phone challenges as its own person, and so is never asked who does.
        if "challenge" in choices and self._offers("challenge"):
            choices.remove("challenge")
        return [] if prompt.ask == "challenger" else choices

    def _add_answers(self, marked: "list[int]") -> None:
        if marked:
            done = ("choose_many", marked)
            self.all.append(Button("done", self._say("hints.done", 1), "main", done))
        self._add("ballot", "tap.secret", "plain", "secret")
        self._add("challenge", "choice.challenge", "for_good")
        self.all += map(self._go, self._offers("go"))
        self._add("shield", "tap.shield", "plain")
        self._add("buddy", "tap.buddy", "plain")

    def _choice(self, choice: "Any", marked: "list[int]") -> Button:
        """The button says what the box would, and does what GO would, with the cursor there."""
        from ui.pages import page_for  # The pages are dropped with each game.

        prompt, cursor = self._view.prompt, Cursor()
        cursor.choice, cursor.marked, cursor.holder = choice, marked, self._view.viewer
        page = page_for(self._voice, self._view, cursor)
        button = Button(choice, page.label, "plain", page.on["go"])
        if isinstance(choice, str):
            if choice == "bid" and self._offers("quantity"):
                button.action, button.draft = None, self._draft("bid", [])
            if choice == prompt.likeliest:
                button.look = "main"
        elif page.by_seat:
            button = self._seat(choice, button.action)
            # A second tap takes the mark away, as there is a button for "done".
            if choice in marked:
                others = [person for person in marked if person != choice]
                button.look, button.action = "marked", None
                button.draft = self._draft("choose_many", others)
            elif page.on["go"][0] == "move":
                button.action, button.draft = None, self._draft("choose_many", marked + [choice])
        elif prompt.kept is not None:  # Its label is the die's picture.
            button.action = ("choose", choice)
            button.look = "kept" if choice in prompt.kept else "loose"
        elif prompt.ask == "face":
            button.label, button.look = bid_text(self._voice, prompt.number, choice), "face"
        else:
            button.look = "listed" if prompt.ideas else "number"
        if choice in prompt.final:
            button.look = "for_good"
        return button

    def _go(self, action: "Action") -> Button:
        prompt = self._view.prompt
        if prompt.throws:
            label = self._say("game." + self._voice.edition.base, 2)
        elif prompt.choices:
            return Button("go", self._say("hints.aloud", 1), "plain", action)
        else:
            label = self._say("hints.race") if prompt.leads_on else self._say("hints.show", 1)
        return Button("go", label, "main", action)

    def _add_bids(self, taps: "list[int]") -> None:
        self.question = self._say("rule.face" if taps else "rule.quantity")
        if taps:
            self.question = self._say("bid", n=taps[0], face=self.question)
            for bid in self._offers("bid", taps[0]):
                self.all.append(Button(bid[2], bid_text(self._voice, bid[1], bid[2]), "face", bid))
        else:
            for _, quantity in self._offers("quantity"):
                draft = self._draft("bid", [quantity])
                self.all.append(Button(quantity, str(quantity), "number", draft=draft))

    def _add_cards(self) -> None:
        for card, holder, power in self._view.held:
            if holder != self._view.viewer:
                continue
            name, title = card_name(card), card_title(self._voice, card, power)
            for action in self._offers("use_card", card) if power != "shield" else ():
                self.all.append(Button(name, self._say("tap.use", card=title), "held", action))
            if self._offers("give_card", card):
                label, draft = self._say("tap.give", card=title), self._draft("give_card", [card])
                self.all.append(Button("give:" + name, label, "extra", draft=draft))

    def _add_extras(self) -> None:
        view = self._view
        for action in self._offers("call"):
            label = ": ".join(self._voice.words.texts("call." + action[1]))
            self.all.append(Button("call:" + action[1], label, "extra", action))
        self._add("come_back", "tap.come_back", "main")
        self._add("step_away", "tap.step_away", "extra")
        for action in self._offers("go_dry") if "tally" in view.state else ():
            label = self._say("tap.dry", int(view.viewer in view.dry))
            self.all.append(Button("dry", label, "extra", action))
