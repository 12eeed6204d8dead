"""The theme for 240x135 pixels in colour. theme.py says what each value is."""

folder = "tft"
width, height = 240, 117
gap = 8
fonts = (20, 40), (14, 26), (10, 19)
numerals = 20, 40
small = 9, 18
title_font = 9, 15
dice = 108, 54, 34
card = 80, 112
icons = 64, 28
battery = 22, 12
mark = 7
chart = 44, 34, 22
plain = 0, 0xFFFFFF, 0x3F3F3F, 0xBDBDBD
quiet = 0, 0xC8C8C8, 0x323232, 0x969696
red_card = 0, 0xFFFFFF, 0xD81828, 0xEC8C94
accent = 0xFFB060
track = 0x484848
budget = 14000
