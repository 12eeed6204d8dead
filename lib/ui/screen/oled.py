"""The theme for 128x64 pixels of one colour. theme.py says what each value is."""

folder = "oled"
width, height = 128, 52
gap = 4
fonts = (10, 19), (9, 15), (7, 12)
numerals = 14, 26  # A whole word in this font would take too long to send.
small = title_font = 6, 12
dice = 48, 25, 15
kept = 19
card = 36, 50
icons = 32, 16
battery = 12, 7
mark = 2
chart = 24, 12, 12
plain = quiet = red_card = 0, 0xFFFFFF
tint = None
track = 0xFFFFFF
budget = 4800  # This takes about 40 ms on an RP2040, which is less than most refreshes do.
