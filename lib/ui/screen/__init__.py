"""From a Scene to pixels: scene -> layout -> pieces -> screen -> display."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ui.screen.screen import Screen


def make_screen(display: "Any") -> "Screen":
    """A screen for this display. The other display's layout is never loaded."""
    from ui.screen.screen import Screen

    if display.width >= 240 and display.height >= 135:
        from ui.screen.tft import TftLayout

        return Screen(display, TftLayout())
    from ui.screen.oled import OledLayout

    return Screen(display, OledLayout())
