"""The theme for 320x240 pixels in colour. theme.py says what each value is."""

from ui.screen import tft

folder = "big"
width, height = 320, 214
gap = 12
fonts = (25, 60), (20, 42), (15, 42)  # The last is narrower and no lower, to stay readable.
numerals = 40, 80
small = 14, 26
title_font = 10, 19
dice = 120, 96, 56
kept = 46
card = 108, 150
icons = 88, 40
battery = 30, 16
mark = 10
chart = 104, 46, 32
plain, quiet, red_card, track, tint = tft.plain, tft.quiet, tft.red_card, tft.track, tft.tint
budget = tft.budget
