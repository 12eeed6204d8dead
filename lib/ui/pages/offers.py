"""The page on which someone chooses among what the game offers: an action or a number."""

from ui.page import HINT_LETTERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.page import Cursor, Page
    from ui.voice import Voice


def write(page: "Page", voice: "Voice", view: "View", cursor: "Cursor") -> None:
    prompt, words, choice, choices = view.prompt, voice.words, cursor.choice, page.choices
    name, headline, sentence = voice.name(view.actor), page.headline, page.body
    is_bluff = "bid" in view.facts or "claim" in view.facts
    if prompt.allows_peek and view.lookers:
        # "Look again" stands before any final choice, so a press too many after a lap lands on it.
        page.choices = choices = list(choices)
        choices.insert(choices.index(prompt.final[0]) if prompt.final else len(choices), "peek")
    page.offer(choice)
    if "peek" in choices and isinstance(choices[0], str) or prompt.final and "claim" in view.facts:
        from ui.pages import bluffs

        bluffs.keep_left_safe(page, view, cursor)
    page.sound, page.saves_choice, page.on["go"] = "choose", True, ("choose", choice)
    page.hints = words.texts("hints.choose" if len(choices) > 1 else "hints.only")
    if choice is None:  # Left or right must come before GO.
        page.on["go"] = ("tip", "move_first")
        # Each button is marked with the choice that it leads to, if their names fit.
        left = words.say(f"choice.{page.on['left'][1]['choice']}")
        right = words.say(f"choice.{choices[0]}")
        fits = isinstance(choices[0], str) and len(left + right) <= HINT_LETTERS
        if len(choices) > 2 and not is_bluff:  # Two marks would hide the choices between them.
            fits = False
            if isinstance(choices[0], str):
                page.body = " / ".join([words.say(f"choice.{each}") for each in choices])
                page.add(sentence)
        page.hints = (left, "", right) if fits else words.texts("hints.undecided")
        page.headline = headline or words.say("decides", 1, name=name)
        if prompt.likeliest is not None:  # The box opens on that choice, so this is a phone.
            from ui.pages import waiting

            waiting.write(page, voice, view)
    elif isinstance(choice, str):
        page.label, meaning = (words.texts("choice." + choice) + [""])[:2]
        page.headline, page.body = page.label, meaning or sentence
        if prompt.ask == "guess":  # The choice has taken the place of the guesser's name.
            page.title = name + ": " + page.title
    else:
        page.headline = page.label = str(choice)
    if choice is not None and len(choices) > 1:
        page.place = (choices.index(choice), len(choices))
    if choice == "peek" and prompt.allows_peek:
        holder = view.lookers[0] if len(view.lookers) == 1 else None
        page.on["go"] = ("enter", {"looks_again": True, "holder": holder, "choice": None})

    if "open_cards" in view.facts:
        from ui.pages import guesses

        guesses.write(page, voice, view, headline, sentence)
    elif is_bluff:
        from ui.pages import bluffs

        bluffs.add_to_offer(page, voice, view, cursor, headline)
    if cursor.doubtful_aim == voice.engine.table.aim:
        page.on["hold_right"] = ("menu", "table", "aim")
        if not any(fact is True for fact in view.facts.values()):  # Such a fact needs the room.
            page.add(words.say("passed_round"))
