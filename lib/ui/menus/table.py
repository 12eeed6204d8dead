"""The table menu. Holding right opens it at any prompt, and it leads back to that very prompt."""

import heap
from ui.menus import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ui.menus import App
    from ui.page import PageMaker


def page(app: "App", choice: "str | None", is_long: bool) -> "PageMaker":
    """`is_long` says that the game's page takes more than one screenful."""
    view = app.view
    assert view
    powers = [card[2] for card in view.held if card[1] in view.present and not view.paused]
    quick = [power for power in ("camera", "nose") if power in powers]
    quick += [action[1] for action in app.engine.offers("call") if action[1] != "fetch"]
    heap.drop(b"menu_entries")  # The code that listed the calls is not needed to show them.
    entries = ["help"] + ["read"] * bool(is_long) + ["roles"]
    entries += ["enter"] * ("tally" in view.state and not view.paused) + ["cards"] * bool(powers)
    entries += "people aim tally histogram intro language settings".split()
    entries += ["phones"] * bool(app.phones) + ["switch_off", "new_game"]
    # What the box is most often told lies on both sides of "back", where the menu opens.
    for at, key in enumerate(quick):
        entries.insert(len(entries) - at // 2 if at % 2 else at // 2, key)

    def describe(key: str) -> "Sequence[str]":
        return app.words.texts(
            "box.menu" if key == "phones" else ("call." if key in quick else "menu.") + key
        )

    return choose(app, "table", ["back"] + entries, describe, choice=choice)
