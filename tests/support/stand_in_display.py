"""A display with no pixels, for lib/ui/screen on CPython or MicroPython. It lists what is up."""

OLED = (128, 64)
TFT = (240, 135)


class StandInDisplay:
    def __init__(self, size=OLED):
        self.width, self.height = size
        self.flipped = False
        self.brightness = 100
        self.up = []  # [source, content, x, y] for each thing on the glass
        self.changes = 0

    def text(self, font, text):
        return f"{font[0]}x{font[1]}", text

    def has_picture(self, sheet, name):
        with open("fonts/" + sheet + ".bin", "rb") as file:
            length = int.from_bytes(file.read(5)[3:], "little")
            return name.encode() in file.read(length).split()

    def picture(self, sheet, name):
        return sheet, name

    def block(self, width, height):
        return "block", (width, height)

    def put(self, bitmap, x, y, colours):
        self.changes += 1
        self.up.append([bitmap[0], bitmap[1], x, y])
        return self.up[-1]

    def repaint(self, tile, bitmap):
        self.changes += 1
        tile[:2] = bitmap

    def remove(self, tile):
        self.changes += 1
        self.up.remove(tile)

    def clear(self):
        self.changes += 1
        self.up.clear()

    def close(self):
        pass

    def set_brightness(self, percent):
        self.brightness = percent
