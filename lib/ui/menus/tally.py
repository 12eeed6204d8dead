"""The evening's tally, a seat at a time and in seat order: it is no leaderboard."""

from ui.modes.menu import Menu

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ui.shell import Flow, Shell


def run(shell: "Shell") -> "Flow":
    voice, view = shell.voice, shell.evening.view

    def describe(person: int) -> "tuple[str, str]":
        amount = voice.tally(view, person)
        return f"{voice.name(person)}\n{amount}", shell.words.say("menu.tally", 1)

    # Those who sit this game out keep their tally.
    order = shell.evening.table.order
    people = [p for p in order if p in view.seated or view.tally[p] or view.points[p]]
    yield Menu(shell, "tally", people, describe, by_seat=True, reading=True)
