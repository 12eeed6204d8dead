"""What the display says where the table has to choose: a seat, a number or an action."""

from ui.naming import name_of, names_of, units_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.app import App
    from ui.screen import Scene


def ask_seat(app: "App", scene: "Scene") -> "tuple[int | None, str]":
    """Returns whose colour the scene takes, and the key of its hints."""
    prompt, words = app.prompt, app.words
    question = words.say("ask." + (prompt.ask or "deal"), units=units_of(app, prompt.amount))
    if prompt.cursor is None:
        scene.headline = question
        if prompt.ask == prompt.word:  # whose shield, or who calls: the card's sentence is no help
            scene.body = ""
        return prompt.seat, "needed" if prompt.needed else "aloud"
    scene.title, scene.body = question, ""
    if prompt.cursor == "all":
        scene.headline = words.say("choice.all")
        return prompt.seat, "pick"
    scene.headline = name_of(app, prompt.cursor)
    if prompt.most > 1:
        scene.body = names_of(app, prompt.marked)
        return prompt.cursor, "done" if prompt.cursor in prompt.marked else "mark"
    return prompt.cursor, prompt.kind


def offer(app: "App", scene: "Scene") -> None:
    prompt, words, state = app.prompt, app.words, app.session.game.STATE
    choice = prompt.cursor
    scene.place = (prompt.choices.index(choice), len(prompt.choices))
    if isinstance(choice, str):
        scene.headline = words.say("choice." + choice)
    elif prompt.ask == "rule":
        scene.body = words.say(f"king.{choice}")
    elif prompt.ask == "face":
        scene.art = ("bid", prompt.amount, choice)
        return
    else:
        scene.headline = str(choice)
    bidder, quantity, face = app.play.bid
    if "claim" in state and quantity:
        scene.body = words.say("claimed", name=name_of(app, bidder), n=10 * quantity + face)
    elif "bid" in state and quantity:
        scene.art = ("bid", quantity, face)
        scene.body = words.say("bid_by", name=name_of(app, bidder))
    elif app.passed_round:
        scene.body = words.say("passed_round")
