"""What each gesture means at each kind of prompt."""

from engine.prompts import SUGGESTIONS
from engine.steps import NOBODY
from ui.gestures import GO, GO_HELD, GO_UP, LEFT, LEFT_HELD, RIGHT, RIGHT_HELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App


def act_on(app: "App", gesture: int) -> None:
    prompt = app.prompt
    if gesture == GO_UP:
        app.dealing = False
        if app.peeking:
            app.peeking = False
            app.redraw()
    elif prompt.kind == "menu":
        _in_menu(app, gesture)
    elif gesture == RIGHT_HELD:
        app.open_menu("table")
    elif gesture == LEFT_HELD:
        _undo(app)
    elif gesture == GO_HELD:
        if app.dealing and prompt.kind == "deal" and prompt.cursor is not None:
            app.answer((prompt.cursor, prompt.amount), for_undo=False)
    elif gesture == GO:
        if not app.locked:
            app.lights.acknowledge()
            _go(app)
    elif not (app.revealing or prompt.flows):
        _step(app, 1 if gesture == RIGHT else -1)


def _in_menu(app: "App", gesture: int) -> None:
    if gesture == GO:
        app.lights.acknowledge()
        app.choose(app.prompt.cursor)
    elif gesture == LEFT_HELD:
        app.choose(None)
    elif gesture == RIGHT_HELD:
        app.close_menu()
    elif gesture in (LEFT, RIGHT):
        if len(app.prompt.choices) > 1:
            _move(app, 1 if gesture == RIGHT else -1)
        elif app.screen:
            app.screen.turn_page()


def _undo(app: "App") -> None:
    if app.prompt.marked:
        app.prompt.marked = ()
        app.redraw()
    elif app.session.undo():
        app.game_changed()
        app.tip("undone")
    else:
        app.tip("no_undo")


def _go(app: "App") -> None:
    prompt = app.prompt
    cursor = prompt.cursor
    if prompt.kind == "over":
        app.open_menu("setup")
    elif prompt.word == "too_few":
        app.open_menu("people")
    elif prompt.kind == "peek":
        app.peeking = True
        app.redraw()
    elif cursor is None and prompt.needed:
        turn = app.play.turn
        prompt.cursor = turn if turn in prompt.choices else prompt.choices[0]
        app.changed = True
        app.redraw()
    elif cursor is None or cursor == "all":
        app.answer(cursor)
    elif prompt.kind == "deal":
        app.dealing = prompt.amount > 1
        app.answer((cursor, 1), cursor=cursor if app.dealing else None)
    elif prompt.ask == "minority":
        _mark(app)
    else:
        app.answer(cursor)


def _mark(app: "App") -> None:
    """GO adds a seat. It is done at one that is marked, or when a minority can hold no more."""
    prompt = app.prompt
    done = prompt.cursor in prompt.marked
    if not done:
        prompt.marked += (prompt.cursor,)
    if done or len(prompt.marked) == prompt.most:
        app.answer(prompt.marked)
    else:
        app.redraw()


def _step(app: "App", way: int) -> None:
    prompt = app.prompt
    if prompt.choices:
        _move(app, way)
    elif prompt.kind == "peek":
        _pass_box(app, way)
    elif prompt.clock:
        if way > 0:
            app.lights.pass_clock()
        else:
            if prompt.topic is not None:
                prompt.topic = (prompt.topic + 1) % SUGGESTIONS
            app.lights.answering = -1
            app.redraw()
    elif prompt.shields if way < 0 else prompt.callers:
        app.answer("shield" if way < 0 else "buddy")
    elif app.screen and app.screen.pages > 1:
        app.screen.turn_page()
    else:
        app.tip("hold_left" if way < 0 else "hold_right")


def _pass_box(app: "App", way: int) -> None:
    # Left already goes back, so a lap of twelve does not push all else out of the undo history.
    in_lap = app.prompt.amount != NOBODY
    app.answer(way, for_undo=way > 0 and not in_lap)
    app.passed_round = in_lap


def _move(app: "App", way: int) -> None:
    prompt = app.prompt
    choices = prompt.choices
    if prompt.cursor is None:
        prompt.cursor = choices[0 if way > 0 else -1]
    else:
        prompt.cursor = choices[(choices.index(prompt.cursor) + way) % len(choices)]
    if prompt.kind != "menu":
        app.changed = True
    app.redraw()
