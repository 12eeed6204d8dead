"""The one place that drops code. All other code is loaded when it is first needed, and stays.

A dropped module is loaded again by its next `import`. Its memory is freed only if nothing else
refers to it, so code that stays imports these inside functions.
"""

import sys

# Each list is one string, which takes the least heap. A name stands for all that begins with it.
START_UP = (
    "box.settings box.startup box.upgrade box.wiring_test format1 "
    "hw.boards hw.extras hw.pins hw.restarts hw.setup"
)
MENU_ENTRIES = (
    "ui.menus. ui.facts ui.namesakes ui.proofreader ui.screen.charts ui.word_files "
    "ui.pages.ending "
    "box.catalog box.decks house.assembly house.folder house.list_mark house.parser "
    "core.starting core.restoring core.layout core.options core.offers "
    "core.asides core.care core.seating core.repeats"
)
MENUS = "ui.menus whole_files"
SET_UP = "core.starting ui.word_files house.folder house.list_mark house.parser."
GAME = "games house box.prompt_pile core.steps. core.phone_actions core.shuffle ui.pages"
# Every game needs these, and the engine or the app holds on to them.
_SHARED = "core.steps.talk core.steps.drinks"


def drop(*lists: str) -> None:
    """Take away both references that an import makes, so that a collection frees the code."""
    beginnings = tuple(" ".join(lists).split())
    for name in list(sys.modules):
        if name.startswith(beginnings) and name not in _SHARED.split():
            module = sys.modules.pop(name)
            package, _, leaf = name.rpartition(".")
            if getattr(sys.modules.get(package), leaf, None) is module:
                delattr(sys.modules[package], leaf)
