"""The help for what is up, for the table menu and for phones."""

from core.prompt import Prompt

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.view import View
    from ui.voice import Voice


def explain(voice: "Voice", view: "View") -> "tuple[str, str]":
    """The titles and the help of the rule that is up, and of those whose drinks are still due."""
    from ui.pages import rule_texts

    prompts = [Prompt("drink", word, owed=owed) for word, _, owed in view.due()]
    titles: list[str] = []
    helps: list[str] = []
    for prompt in prompts[: len(prompts) - bool(view.prompt.owed)] + [view.prompt]:
        title, text = rule_texts(voice, view, prompt)[:2]
        if text not in helps:
            titles += [title] * (title not in titles)
            helps.append(text)
    return " + ".join(titles), "\n".join(helps)
