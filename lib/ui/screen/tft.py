"""The theme for 240x135 pixels in colour. theme.py says what each value is."""

folder = "tft"
width, height = 240, 117
gap = 8
fonts = (20, 40), (14, 26), (10, 19)
numerals = 20, 40
small = 9, 18
title_font = 9, 15
dice = 108, 54, 34
kept = 34
card = 80, 112
icons = 64, 28
battery = 22, 12
mark = 7
chart = 44, 34, 22
plain = 0, 0xFFFFFF, 0x3F3F3F, 0xBDBDBD
quiet = 0, 0xC8C8C8, 0x323232, 0x969696
red_card = 0, 0xFFFFFF, 0xD81828, 0xEC8C94
track = 0x484848
budget = 14000


def tint(accent: int) -> "tuple[int, ...]":
    """What belongs to no seat is amber. A quarter of white keeps a deep blue readable on black."""
    ink = 0xFFB060 if accent == 0xFFFFFF else (accent >> 2 & 0x3F3F3F) * 3 + 0x404040
    quarter = ink >> 2 & 0x3F3F3F
    return 0, ink, quarter, quarter * 3
