"""A display with no pixels, for lib/ui/screen on CPython or MicroPython. It lists what is up."""

OLED = (128, 64)
TFT = (240, 135)
BIG = (320, 240)
_FONTS = __file__.rpartition("tests/")[0] + "fonts/"


class StandInDisplay:
    def __init__(self, size=OLED):
        self.width, self.height = size
        self.brightness = 100
        self.up = []  # [source, content, x, y] for each thing on the glass
        self.drawn = []  # the same for what the next refresh will show
        self.changes = 0

    def text(self, font, text):
        return f"{font[0]}x{font[1]}", text

    def has_picture(self, sheet, name):
        with open(_FONTS + sheet + ".bin", "rb") as file:
            length = int.from_bytes(file.read(5)[3:], "little")
            return name.encode() in file.read(length).split()

    def picture(self, sheet, name):
        return sheet, name

    def put(self, bitmap, x, y, colours):
        self.fill(x, y, 0, 0)
        self.drawn.append([bitmap[0], bitmap[1], x, y])

    def fill(self, x, y, width, height, colour=0):
        """Whatever had its corner here is covered."""
        self.changes += 1
        self.drawn = [thing for thing in self.drawn if thing[2:] != [x, y]]
        if colour:
            self.drawn.append(["block", (width, height), x, y])

    def clear(self, flipped=False):
        self.changes += 1
        self.drawn.clear()
        self.refresh()

    def refresh(self):
        self.up = list(self.drawn)

    def close(self):
        pass

    def set_brightness(self, percent):
        self.brightness = percent
