"""The display controllers: each decodes the bytes on its bus into a picture."""

import struct
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image, ImageOps


class Panel(ABC):
    SIZE: tuple[int, int]

    def __init__(self, on_change: Callable[[], None]) -> None:
        self.on = False
        self.on_change = on_change

    @property
    @abstractmethod
    def brightness(self) -> float:
        """From 0, for a panel that is off, to 1."""

    @abstractmethod
    def _upright(self) -> Image.Image: ...

    def picture(self) -> Image.Image:
        return self._upright().convert("RGB") if self.brightness else Image.new("RGB", self.SIZE)


class Oled(Panel):
    """What the two I2C controllers share: 128 columns, in pages that are eight rows tall."""

    ADDRESS = 0x3C
    SIZE = (128, 64)
    PAGES: int
    ARGUMENTS: dict[int, int]  # How many bytes follow each command that takes any.

    def __init__(self, on_change: Callable[[], None]) -> None:
        super().__init__(on_change)
        self._ram = bytearray(128 * self.PAGES)
        self._command = bytearray()
        self._contrast = 0x7F
        self._column = self._page = 0
        self._mirror_columns = self._mirror_rows = False

    @property
    def brightness(self) -> float:
        # The least contrast is dim, not dark.
        return (self._contrast + 1) / 256 if self.on else 0.0

    def read(self, count: int) -> bytes:
        return bytes(count)

    def write(self, data: bytes) -> None:
        """A control byte says whether data or commands follow, and whether one byte or the rest."""
        while data:
            control = data[0]
            payload, data = (data[1:2], data[2:]) if control & 0x80 else (data[1:], b"")
            if control & 0x40:
                self._store(payload)
            else:
                self._collect(payload)

    def _collect(self, payload: bytes) -> None:
        for byte in payload:
            self._command.append(byte)
            if len(self._command) > self.ARGUMENTS.get(self._command[0], 0):
                self._obey(*self._command)
                self._command.clear()

    def _obey(self, command: int, *arguments: int) -> None:
        if command in (0xAE, 0xAF):
            self.on = command == 0xAF
            self.on_change()
        elif command == 0x81:
            self._contrast = arguments[0]
            self.on_change()
        elif command in (0xA0, 0xA1):
            self._mirror_columns = command == 0xA1
        elif command in (0xC0, 0xC8):
            self._mirror_rows = command == 0xC8

    @abstractmethod
    def _store(self, data: bytes) -> None: ...

    def _scanned(self, columns: int) -> Image.Image:
        """The memory in the order in which the controller scans it."""
        by_column = b"".join(self._ram[column::128] for column in range(columns))
        image = Image.frombytes("1", (8 * self.PAGES, columns), by_column, "raw", "1;R")
        image = image.transpose(Image.Transpose.TRANSPOSE)
        if self._mirror_columns:
            image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM) if self._mirror_rows else image


class Sh1107(Oled):
    """The OLED FeatherWing, whose glass is 64 columns of 128 rows, lying on its side."""

    PAGES = 16
    ARGUMENTS = dict.fromkeys((0x81, 0xA8, 0xAD, 0xD3, 0xD5, 0xD9, 0xDB, 0xDC), 1)

    def _obey(self, command: int, *arguments: int) -> None:
        if command <= 0x0F:
            self._column = self._column & 0x70 | command
        elif command <= 0x17:
            self._column = self._column & 0x0F | (command & 0x07) << 4
        elif 0xB0 <= command <= 0xBF:
            self._page = command & 0x0F
        else:
            super()._obey(command, *arguments)

    def _store(self, data: bytes) -> None:
        for byte in data:
            self._ram[128 * self._page + self._column] = byte
            self._column = (self._column + 1) % 128

    def _upright(self) -> Image.Image:
        return self._scanned(64).transpose(Image.Transpose.ROTATE_90)


class Ssd1306(Oled):
    """The common 128x64 module, whose glass is mounted upside down."""

    PAGES = 8
    ARGUMENTS = {0x21: 2, 0x22: 2} | dict.fromkeys(
        (0x20, 0x81, 0x8D, 0xA8, 0xD3, 0xD5, 0xD9, 0xDA, 0xDB), 1
    )
    _columns = (0, 127)
    _pages = (0, 7)

    def _obey(self, command: int, *arguments: int) -> None:
        if command == 0x21:
            self._columns = (arguments[0], arguments[1])
            self._column = arguments[0]
        elif command == 0x22:
            self._pages = (arguments[0], arguments[1])
            self._page = arguments[0]
        else:
            super()._obey(command, *arguments)

    def _store(self, data: bytes) -> None:
        for byte in data:
            self._ram[128 * self._page + self._column] = byte
            self._column += 1
            if self._column > self._columns[1]:
                self._column = self._columns[0]
                self._page = self._page + 1 if self._page < self._pages[1] else self._pages[0]

    def _upright(self) -> Image.Image:
        return self._scanned(128).transpose(Image.Transpose.ROTATE_180)


class SpiPanel(Panel):
    """What the colour controllers share: RGB565 pixels, written to a window of rows and columns."""

    SET_COLUMNS, SET_ROWS, WRITE, OFF, ON = 0x2A, 0x2B, 0x2C, 0x28, 0x29
    PLAIN, INVERTED, MEMORY_ORDER = 0x20, 0x21, 0x36

    def __init__(self, on_change: Callable[[], None], backlight: Callable[[], float]) -> None:
        super().__init__(on_change)
        self._backlight = backlight
        self._ram = Image.new("RGB", (320, 320))  # By address. Either side may be the long one.
        self._command = self._order = 0
        self._inverted = False
        self._window = {self.SET_COLUMNS: (0, 319), self.SET_ROWS: (0, 239)}

    @property
    def brightness(self) -> float:
        return self._backlight() if self.on else 0.0

    def write(self, data: bytes, is_data: bool) -> None:
        if not is_data:
            self._command = data[-1]
            if self._command in (self.OFF, self.ON):
                self.on = self._command == self.ON
                self.on_change()
            elif self._command in (self.PLAIN, self.INVERTED):
                self._inverted = self._command == self.INVERTED
        elif self._command == self.MEMORY_ORDER:
            self._order = data[0]
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">HH", data)
        elif self._command == self.WRITE:
            (left, right), (top, bottom) = self._window.values()
            swapped = bytearray(data)
            swapped[0::2], swapped[1::2] = data[1::2], data[0::2]
            size = (right - left + 1, bottom - top + 1)
            self._ram.paste(Image.frombytes("RGB", size, swapped, "raw", "BGR;16"), (left, top))


class ReverseTft(SpiPanel):
    """The Feather's own ST7789: a 240x135 window on the controller's memory."""

    SIZE = (240, 135)
    LEFT, TOP = 40, 53

    def _upright(self) -> Image.Image:
        width, height = self.SIZE
        return self._ram.crop((self.LEFT, self.TOP, self.LEFT + width, self.TOP + height))


@dataclass(frozen=True)
class Quirks:
    """How a module's glass differs from the one that its Adafruit driver was written for."""

    rotation: int = 0
    mirrored: bool = False
    inverted: bool = False
    red_for_blue: bool = False


class BigPanel(SpiPanel):
    """A 320x240 module lying on its long side. Its controller scans 240 columns of 320 rows."""

    SIZE = (320, 240)
    # The bits of the memory order.
    ROWS_BACKWARDS, COLUMNS_BACKWARDS, EXCHANGED, BLUE_FIRST = 0x80, 0x40, 0x20, 0x08
    # How the usual glass is joined to this controller.
    LIES: Image.Transpose
    IS_INVERTED: bool
    IS_BLUE_FIRST: bool

    def __init__(
        self, on_change: Callable[[], None], backlight: Callable[[], float], quirks: Quirks
    ) -> None:
        super().__init__(on_change, backlight)
        self._quirks = quirks

    def _upright(self) -> Image.Image:
        order, quirks, image = self._order, self._quirks, self._ram
        if order & self.EXCHANGED:
            image = image.transpose(Image.Transpose.TRANSPOSE)
        image = image.crop((0, 0, 320, 240) if quirks.rotation % 180 else (0, 0, 240, 320))
        if bool(order & self.COLUMNS_BACKWARDS) != quirks.mirrored:
            image = ImageOps.mirror(image)
        if order & self.ROWS_BACKWARDS:
            image = ImageOps.flip(image)
        if self._inverted != (self.IS_INVERTED != quirks.inverted):
            image = ImageOps.invert(image)
        if bool(order & self.BLUE_FIRST) != (self.IS_BLUE_FIRST != quirks.red_for_blue):
            image = Image.merge("RGB", image.split()[::-1])
        return image.transpose(self.LIES).rotate(quirks.rotation, expand=True)


class Ili9341(BigPanel):
    LIES, IS_INVERTED, IS_BLUE_FIRST = Image.Transpose.TRANSPOSE, False, True


class St7789(BigPanel):
    LIES, IS_INVERTED, IS_BLUE_FIRST = Image.Transpose.ROTATE_270, True, False
