"""Browsing the box's suggestions. Whatever reaches the display counts as shown."""

from micropython import const

from core import shuffle

TYPE_CHECKING = False
if TYPE_CHECKING:
    from core.prompt import Prompt
    from ui.shell import Shell

_FIRST_TOPICS = const(32)


def topic_on_show(shell: "Shell", prompt: "Prompt") -> int:
    """The prompt's own, unless the box has woken at one that was browsed to."""
    table, (which, count, place) = shell.evening.table, prompt.ideas
    if table.cursor:
        place = shuffle.place_in(table, which) - 1
    topic = shuffle.item_at(shuffle.key_of(table, which), count, place)
    return topic if _can_be_said(shell, which, topic) else another_topic(shell, prompt)


def another_topic(shell: "Shell", prompt: "Prompt") -> int:
    table, (which, count, _) = shell.evening.table, prompt.ideas
    shell.keep_cursor(1)
    while True:
        place = shuffle.next_place(table, which, count)
        topic = shuffle.item_at(shuffle.key_of(table, which), count, place)
        if _can_be_said(shell, which, topic):
            return topic


def _can_be_said(shell: "Shell", which: int, topic: int) -> bool:
    """A language with only the first release's topics keeps to those, and is spared the English."""
    if which != shuffle.TOPICS or topic < _FIRST_TOPICS:
        return True
    return shell.words.source_of(f"topic.{_FIRST_TOPICS}") <= shell.words.source_of("topic.0")


def note_rule(shell: "Shell", prompt: "Prompt", rule: object) -> None:
    table, (which, count, first) = shell.evening.table, prompt.ideas
    ahead = prompt.choices.index(rule) - 1
    if ahead >= 0 and (first + ahead) % count == shuffle.place_in(table, which):
        shuffle.next_place(table, which, count)
