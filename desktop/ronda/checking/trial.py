"""Plays one of an owner's games at random, as the box would, and notes what goes wrong."""

import ast
import hashlib
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any

from ronda.firmware import firmware_root
from ronda.offboard import importer
from ronda.random_play import random_action
from ronda.watched_games import StepsError, watch

MOVES = 600  # With the default options. Each other value of an option gets a third as many.
INTERRUPTIONS = 0.05
USUAL_SEATS = 4


class Trial:
    """`report` is given each fault as it is found, since the game may never come back."""

    def __init__(self, folder: Path, name: str, report: Callable[[str], None]) -> None:
        self.moves = 0  # While this stands still, the game is stuck.
        self._name, self._report = name, report
        self._load = importer(folder)
        self._words = self._load("ui.words").Words()
        self._random = Random(0)
        self._path = f"games/{name}.py"
        self._source = folder / self._path
        self._shown: set[str] = set()

    def start(self, seats: int, typed: Mapping[str, str]) -> None:
        """Only see whether the game begins. Seats and options that do not fit are passed over."""
        try:
            edition = self._open()
            options = edition.game_class.OPTIONS
            packed = self._load("ui.menus.opening").read_options(options, dict(typed))[0]
            self._begin(edition, seats, packed).pack()
        except BaseException as error:
            # The box itself shows a fault in a deck.
            if not hasattr(error, "worded") or self._source.is_file():
                self._report(self._described(error))

    def play(self) -> None:
        try:
            edition = self._open()
            self._note_missing_words()
            self._read_menus(edition.game_class)
            self._read_steps()
            tables = list(self._tables(edition.game_class))
        except BaseException as error:
            self._report(self._described(error))
            return
        for seats, options, moves in tables:
            try:
                self._play_games(edition, seats, options, moves)
            except BaseException as error:
                self._report(self._described(error))

    def place_in(self, frames: traceback.StackSummary) -> str:
        """The innermost line of the owner's among these calls, or else just the game's file."""
        for frame in reversed(frames):
            if _is_owners(frame.filename):
                return f"{_on_drive(Path(frame.filename))}, line {frame.lineno}"
        return self._path

    def _open(self) -> Any:
        catalog = self._load("box.catalog").Catalog()
        is_code = self._name in catalog.built_in
        if is_code and not hasattr(self._load(f"games.{self._name}"), "GAME"):
            raise NameError("the file must end with GAME = and the name of its class")
        return watch(catalog.open(self._name))

    def _tables(self, game_class: Any) -> Iterator[tuple[int, int, int]]:
        """The seats, the packed options and the number of moves for each run."""
        yield USUAL_SEATS, 0, MOVES
        yield game_class.FEWEST, 0, MOVES // 3
        yield self._load("core.table").MOST_SEATS, 0, MOVES // 3
        with_value = self._load("core.options").with_value
        for key, values in game_class.OPTIONS:
            for value in values[1:]:
                yield USUAL_SEATS, with_value(game_class.OPTIONS, 0, key, value), MOVES // 3

    def _begin(self, edition: Any, seats: int, options: int) -> Any:
        fewest = max(self._load("core.offers").FEWEST_SEATS, edition.game_class.FEWEST)
        seats = min(max(seats, fewest), self._load("core.table").MOST_SEATS)
        engine = self._load("core.engine").Engine(seats, _sha256, self._random.randbytes)
        self._load("core.starting").start(engine, edition, seats, options)
        return engine

    def _play_games(self, edition: Any, seats: int, options: int, moves: int) -> None:
        engine = self._begin(edition, seats, options)
        for _ in range(moves):
            self.moves += 1
            engine.pack()
            self._show(engine)
            if engine.view.prompt.kind == "over":
                engine = self._begin(edition, seats, options)
            else:
                engine.act(random_action(engine, self._random, INTERRUPTIONS))

    def _show(self, engine: Any) -> None:
        """Make the pages of a prompt, unless one like it has been up: words are slow to find."""
        view, prompt = engine.view, engine.view.prompt
        if prompt.kind == "choose" and not prompt.choices:
            raise ValueError(f"offer() gives no choices for {prompt.word}")
        if prompt.kind == "choose" and prompt.likeliest not in (None, *prompt.choices):
            raise ValueError(f"offer() preselects {prompt.likeliest!r}, which it does not offer")
        named = [choice for choice in prompt.choices if isinstance(choice, str)]
        sort = repr((prompt.kind, prompt.word, prompt.ask, named))
        if sort in self._shown:
            return
        self._shown.add(sort)
        voice = self._load("ui.voice").Voice(self._words, (), engine)
        self._load("ui.facts").list_facts(voice, view)
        pages, last = self._load("ui.pages"), self._load("ui.page").Cursor()
        cursor = pages.cursor_for(view, engine.table, view, last)
        cursor.tumbles = False
        for choice in [cursor.choice, *named]:
            cursor.choice = choice
            pages.page_for(voice, view, cursor)

    def _read_menus(self, game_class: Any) -> None:
        keys = [f"game.{self._name}", f"intro.{self._name}"]
        keys += [f"call.{word}" for word in game_class.CALLS]
        for key, values in game_class.OPTIONS:
            keys.append(f"option.{key}")
            keys += [f"value.{value}" for value in values if isinstance(value, str)]
        for key in keys:
            self._words.texts(key)

    def _read_steps(self) -> None:
        """Look up each word that the source gives a step, since play may never reach that step."""
        names = vars(self._load(f"games.{self._name}"))
        for node in ast.walk(ast.parse(self._source.read_bytes())):
            match node:
                case ast.Call(ast.Name(name), [ast.Constant(str(word)), *_]):
                    kind = names.get(name)
                    if getattr(kind, "ARGUMENTS", "").startswith("word") and name != "Quiet":
                        self._words.texts(f"rule.{word}")

    def _note_missing_words(self) -> None:
        words, texts = self._words, self._words.texts
        words.use(game=self._name)

        def noted(key: str, **values: object) -> Any:
            if not words.has(key):
                place = self._place_of(key.partition(".")[2])
                self._report(f"{place}: games/{self._name}.txt has no line for {key}")
            return texts(key, **values)

        words.texts = noted

    def _place_of(self, word: str) -> str:
        """The first line of the game that has this string."""
        nodes = ast.walk(ast.parse(self._source.read_bytes()))
        lines = [n.lineno for n in nodes if isinstance(n, ast.Constant) and n.value == word]
        return f"{self._path}, line {min(lines)}" if lines else self._path

    def _described(self, error: BaseException) -> str:
        if hasattr(error, "worded"):
            return f"{self._path}: GAME must be a class that is built on core.game.Game"
        frames, cause = traceback.extract_tb(error.__traceback__), str(error)
        if isinstance(error, StepsError):
            code = error.code
            frames.append(traceback.FrameSummary(code.co_filename, code.co_firstlineno, ""))
            return f"{self.place_in(frames)}: {cause}"
        if isinstance(error, SyntaxError) and error.filename:
            frames.append(traceback.FrameSummary(error.filename, error.lineno, ""))
            cause = error.msg
        return f"{self.place_in(frames)}: {type(error).__name__}: {cause}".removesuffix(": ")


def _sha256(data: bytes) -> bytes:
    return hashlib.sha256(data).digest()


def _on_drive(path: Path) -> str:
    return f"{path.parent.name}/{path.name}"


def _is_owners(filename: str) -> bool:
    path = Path(filename)
    return path.parent.name.lower() == "games" and not (firmware_root() / _on_drive(path)).exists()
