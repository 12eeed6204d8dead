"""The one front of the engine. It takes actions, gives views, and owns the queue and undo."""

from micropython import const

from core.packing import pack_steps
from core.play import HANDS, NOTHING, Play, age_recent, forget_recent, needs_water
from core.prompt import Prompt
from core.steps.drinks import Owed
from core.steps.talk import Back, Over
from core.table import MOST_SEATS, PARTIAL, Table
from core.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from core.actions import Action, Offers
    from core.game import Game, Hash

TABLE = -1  # Whoever is at the box acts as the table, and may act for anyone.
_UNDO_DEPTH = const(8)
_END_OF_CHANGES = const(255)  # The play record is shorter, so no place in it has this number.


class RefusedError(Exception):
    """The action changed nothing. Its argument is "stale", "not_offered" or "not_yours"."""


class Edition:
    """A game that is ready to be played: a built-in one as it is, or one with house rules."""

    title = ""  # An owner's name for it. A built-in game's is in the language files.
    mark = 0  # This number changes whenever its rules do.
    role_names: "Sequence[str]" = ()  # A deck has those of ROLES here, and then its own.

    def __init__(self, name: str, base: str, game_class: "type[Game]") -> None:
        self.name = name
        self.base = base  # The options and the help of this built-in game apply.
        self.game_class = game_class

    def make(self, table: Table, play: Play) -> "Game":
        return self.game_class(table, play)

    def own_parts(self, word: str) -> "list[str]":
        """A rule's steps as typed, its title and its sentence. Only a deck has them."""
        return ["", "", ""]

    def own_idea(self, kind: str, number: int) -> str:
        """The owner's suggestion, in place of the language's `topic.` or `king.` line."""
        return ""


class Engine:
    """A table, and one game after another. core.starting puts a game on the table.

    Clients use `act`, `offers`, `view_for`, `pack`, `table`, `last_game` and the five attributes
    that follow. The rest holds secrets, and is only for the other modules of core.
    """

    edition: "Edition | None" = None  # This and the view are None while no game is on the table.
    view: "View | None" = None  # The table's view is a new object whenever anything has changed.
    revision = 0  # It counts the prompts, so that an answer can say which one it is for.
    games_started = 0  # A game that is resumed counts too.
    first_word = ""  # In the evening's first game, this is the word of its first prompt.

    game: "Game"
    prompt: Prompt
    main_prompt: Prompt  # This is the latest prompt that was neither out of turn nor a pause.
    keeps_prompt = False  # The game has been put away, and its prompt still holds.
    saved_steps = b"\0"  # These are the packed steps of a game that is not on the table.
    marked = b""  # This is the play record at the latest mark that undo returns to.

    def __init__(self, seats: int, sha256: "Hash", entropy: "Callable[[int], bytes]") -> None:
        self.typed_names: list[str] = []  # By person. The game shares this very list.
        self.table, self.play = Table(seats), Play()
        self.sha256, self.entropy = sha256, entropy
        self.history: list[bytes] = []

    @property
    def last_game(self) -> int:
        """The fingerprint of the name of the latest game, or 0."""
        return self.play.game

    def pack(self) -> bytes:
        """The whole save. It holds the hidden dice, so it must not be shown to anyone."""
        return self.table.pack() + self.play.pack() + self.packed_steps()

    def view_for(self, person: int) -> View:
        """The table's view, with this person's own secrets added. A game must be on the table."""
        return View(self, person if person in self.table.seated else TABLE)

    def offers(self, verb: str, who: int = TABLE, *details: object) -> "list[Action]":
        """The actions that `who` may make now, and that begin with this verb and these details."""
        asked = (verb,) + details
        found = []
        for action, people in self._offers(asked):
            if action[: len(asked)] == asked and (who == TABLE or who in people):
                found.append(action)
        return found

    def act(self, action: "Action", who: int = TABLE, revision: "int | None" = None) -> None:
        """Carry out one of the actions that core.actions lists, or raise RefusedError.

        Without a revision, the action is for whichever prompt is up.
        """
        if self.view and revision not in (None, self.revision):
            raise RefusedError("stale")
        # A client may send a list, as JSON does, or anything at all.
        action = tuple(action) if isinstance(action, (list, tuple)) and action else ("",)
        verb = action[0]
        for offered, people in self._offers(action):
            if offered == action:
                if who != TABLE and who not in people:
                    raise RefusedError("not_yours")
                break
        else:
            raise RefusedError("not_offered")
        # Our own copy of the action is used from here on, since a client's may hold 1.0 for 1.
        if self._is_rare(verb):
            from core import offers

            offers.module_for(self, verb).carry_out(self, offered)
        elif verb == "undo":
            from core.restoring import undo

            undo(self)
        else:
            # These are no decisions, and twelve looks in a row would push out all that are.
            if verb not in ("flow", "looked", "give_rest"):
                self.remember()
            self.proceed(offered)
        if self.view:
            before = self.view.prompt
            # While several people are waited for, one's answer must not make another's stale.
            still_waits = verb in ("looked", "vote") and len(before.waiting_for) > 1
            if self.prompt is not before and not still_waits:
                self.revision += 1
                self.table.cursor = 0
            self.view = View(self, TABLE)

    def _is_rare(self, verb: str) -> bool:
        """Verbs are looked up in a string, which takes far less heap than a tuple."""
        answers = " go flow undo looked stop shield buddy give give_rest choose choose_many "
        return not self.view or f" {verb} " not in answers

    def _offers(self, action: "Action") -> "Offers":
        """The offers among which this action would be: mostly undo, and the prompt's answers."""
        if self._is_rare(action[0]):
            from core import offers

            yield from offers.rare(self, action)
            return
        prompt = self.prompt
        people = prompt.answerers
        if not prompt.needed:
            yield ("go",), people
        if prompt.flows:
            yield ("flow",), ()
        if self.history:
            yield ("undo",), ()
        for person in prompt.waiting_for if prompt.kind == "peek" else ():
            yield ("looked", person), (person,)
        for person in prompt.clock:
            yield ("stop", person), prompt.clock
        for verb, able in (("shield", prompt.shields), ("buddy", prompt.callers)):
            if able:
                yield (verb,), ()
            for person in able:
                yield (verb, person), (person,)
        # A pick of several has too many answers to list, so only the one asked for is offered.
        several = action[-1] if prompt.most > 1 and isinstance(action[-1], (list, tuple)) else ()
        found = 0
        for choice in prompt.choices:
            if prompt.kind == "deal":
                yield ("give_rest", choice), ()
                for units in range(1, prompt.number + 1):
                    yield ("give", choice, units), people
            else:
                yield ("choose", choice), people
                found += choice in several and isinstance(choice, int)
        if 0 < found == len(several) <= prompt.most:
            yield ("choose_many", several), people

    def packed_steps(self) -> bytes:
        if not self.view:
            return self.saved_steps
        return pack_steps(self.game.poured + self.game.waiting, self.play.scores)

    def remember(self) -> None:
        """Mark this moment as one that undo returns to.

        Only the latest mark's play record is kept whole. Each entry of the history has the place
        and the old value of the bytes that changed since the mark before, and then its steps.
        """
        before, record, changes = self.marked, self.play.pack(), bytearray()
        for place in range(len(before)):
            if before[place] != record[place]:
                changes.append(place)
                changes.append(before[place])
        changes.append(_END_OF_CHANGES)
        self.marked = record
        self.history.append(bytes(changes) + self.packed_steps())
        del self.history[:-_UNDO_DEPTH]

    @property
    def aside(self) -> int:
        """How many of the waiting steps belong to something that was entered out of turn."""
        for index, step in enumerate(self.game.waiting):
            if isinstance(step, Back):
                return index + 1
        return 0

    def proceed(self, action: "Action") -> None:
        """Leave the prompt with this answer, which has been checked."""
        game, play, prompt = self.game, self.play, self.prompt
        age_recent(self.table, play)
        if not self.table.asks:
            self.table.asking |= PARTIAL
        if game.waiting:
            step = game.waiting.pop(0)
            if action[0] in ("shield", "buddy"):
                from core.steps import relief

                following = relief.take(game, step, action)
            else:
                following = step.leave(game, action)
            game.waiting = following + game.waiting
        if action[0] != "flow":
            for drink in game.poured:
                drink.earlier = True
        # The GO that leaves the last consequence is also the next throw. So is a GO that skips a
        # question as settled aloud.
        if not game.waiting and prompt.last and (prompt.kind in ("show", "drink") or prompt.aloud):
            for person in range(MOST_SEATS):
                if needs_water(play, person):  # They were offered water, so they count afresh.
                    forget_recent(play, person)
            play.on_table, play.actor, play.actor_gone = NOTHING, play.turn, 0
            game.poured = []
            game.waiting = game.go()
        self.advance()

    def advance(self) -> None:
        """Work through the waiting steps, up to the first that has something to show or ask."""
        game, play = self.game, self.play
        if game.short_of_players and not (game.waiting and isinstance(game.waiting[0], Over)):
            self.prompt = Prompt("show", "too_few", number=game.FEWEST, needed=True)
            return
        events, was_open = play.counter, play.on_table >= HANDS
        done: list[type] = []
        while game.waiting:
            step = game.waiting[0]
            prompt = step.reach(game)
            if isinstance(prompt, Prompt):
                # What is entered out of turn is something that the table wants to tell.
                if self.table.asks or prompt.needed or not prompt.aloud or self.aside:
                    break
                if prompt.chooser is not None:  # They still have to choose, but tell nobody.
                    prompt.kind, prompt.task, prompt.ask = "show", prompt.ask or "deal", ""
                    prompt.choices, prompt.by_seat, prompt.stays = (), False, True
                    break
                prompt = []
            if step.SEALS:
                self.history.clear()
            done.append(type(step))
            game.waiting = prompt + game.waiting[1:]
        else:
            prompt = Prompt("show", "ready")
        prompt.fresh = play.counter != events or play.on_table >= HANDS and not was_open
        prompt.repeat = prompt.kind == "drink" and Owed not in done
        self._address(prompt)
        if Back in done or self.prompt.word == "too_few":
            from core.repeats import mark_return

            mark_return(prompt, self.main_prompt)
        self.prompt = prompt
        if not self.aside:
            self.main_prompt = prompt

    def _address(self, prompt: Prompt) -> None:
        """Say whom a new prompt is for, and how it is left."""
        game, play = self.game, self.play
        has_turns = "turn" in game.STATE
        if has_turns:
            prompt.seat = play.actor
            if prompt.kind == "choose":
                prompt.chooser = play.actor
        prompt.last = len(game.waiting) < 2 and not prompt.leads_on
        if prompt.owed and (any(play.powers) or play.holders("buddy")):
            from core.steps import relief

            relief.offer(game, prompt)
        if prompt.kind == "over":
            prompt.needed = True
        elif prompt.kind in ("show", "drink"):
            waits = prompt.stays or prompt.shields or prompt.callers
            prompt.flows = not (waits or prompt.last or isinstance(game.waiting[1], Back))
            prompt.throws = prompt.last and game.throws_next()
            player = play.turn if prompt.last else play.actor
            prompt.answerers = [player] if has_turns else self.table.present
        elif not prompt.answerers:
            prompt.answerers = self.table.present if prompt.chooser is None else [prompt.chooser]
            if prompt.aloud:  # After a drink, the box must still rest on who owes what.
                prompt.last = prompt.last and not game.poured
                prompt.throws = prompt.last and game.throws_next()
