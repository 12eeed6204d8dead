"""Stand-ins for displayio and its kin. They draw nothing, and take about as much heap.

An instance takes 16 bytes, and 8 for each attribute. `_padding` makes up a native object's size.
"""

from collections import namedtuple

from meter_host import note_change

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_BYTES_A_COLOUR = 20

Glyph = namedtuple("Glyph", "bitmap tile_index width height dx dy shift_x shift_y")


def _do_nothing(*_: object, **__: object) -> None:
    pass


release_displays = blit = fill_region = replace_color = _do_nothing
draw_line = rotozoom = arrayblit = _do_nothing


class Bitmap:
    def __init__(self, width: int, height: int, value_count: int) -> None:
        bits = 1
        while 1 << bits < value_count:
            bits *= 2
        self.width, self.height = width, height
        self._pixels = bytearray((width * bits + 31) // 32 * 4 * height)

    def __getitem__(self, place: object) -> int:
        return 0

    __setitem__ = fill = dirty = _do_nothing


def readinto(bitmap: Bitmap, file: "Any", bits_per_pixel: int, *_: object, **__: object) -> None:
    file.seek((bitmap.width * bits_per_pixel + 7) // 8 * bitmap.height, 1)


class Palette:
    def __init__(self, color_count: int) -> None:
        self._colours = [0] * (color_count * _BYTES_A_COLOUR // 4)

    def __len__(self) -> int:
        return len(self._colours) * 4 // _BYTES_A_COLOUR

    def __getitem__(self, index: int) -> int:
        return self._colours[index]

    def __setitem__(self, index: int, colour: int) -> None:
        self._colours[index] = colour

    make_transparent = make_opaque = _do_nothing


class TileGrid:
    """96 bytes."""

    width = height = 1

    def __init__(self, bitmap: Bitmap, pixel_shader: Palette, **given: int) -> None:
        self.bitmap, self.pixel_shader = bitmap, pixel_shader
        self.x, self.y = given.get("x", 0), given.get("y", 0)
        self.tile_width = given.get("tile_width", bitmap.width)
        self.tile_height = given.get("tile_height", bitmap.height)
        self.flip_x = self.flip_y = self.transpose_xy = self.hidden = False
        if given.get("width", 1) * given.get("height", 1) > 1:
            self.width, self.height = given.get("width", 1), given.get("height", 1)
            self._tiles = bytes(self.width * self.height)

    def __getitem__(self, place: object) -> int:
        return 0

    __setitem__ = _do_nothing


class Rectangle:
    """112 bytes, with the shape that holds it."""

    def __init__(self, pixel_shader: Palette, width: int, height: int, **given: int) -> None:
        self.pixel_shader, self.width, self.height = pixel_shader, width, height
        self.x, self.y = given.get("x", 0), given.get("y", 0)
        self.color_index, self.hidden = given.get("color_index", 0), False
        self._padding = [None]


class Group:
    hidden = False

    def __init__(self, scale: int = 1, x: int = 0, y: int = 0) -> None:
        self._layers: "list[object]" = []
        self._group_scale, self.x, self.y = scale, x, y

    # A label has a `scale` of its own, which the native constructor does not call.
    @property
    def scale(self) -> int:
        return self._group_scale

    @scale.setter
    def scale(self, scale: int) -> None:
        self._group_scale = scale

    def __len__(self) -> int:
        return len(self._layers)

    def __getitem__(self, index: int) -> object:
        return self._layers[index]

    def __setitem__(self, index: int, layer: object) -> None:
        self._layers[index] = layer

    def __delitem__(self, index: int) -> None:
        del self._layers[index]

    def append(self, layer: object) -> None:
        self._layers.append(layer)

    def insert(self, index: int, layer: object) -> None:
        self._layers.insert(index, layer)

    def index(self, layer: object) -> int:
        return self._layers.index(layer)

    def remove(self, layer: object) -> None:
        self._layers.remove(layer)

    def pop(self, index: int = -1) -> object:
        return self._layers.pop(index)


class I2CDisplayBus:
    __init__ = send = _do_nothing


FourWire = I2CDisplayBus


class BusDisplay:
    def __init__(self, bus: object, _: bytes, width: int, height: int, **given: int) -> None:
        self.bus, self.rotation = bus, given.get("rotation", 0)
        self.width, self.height = width, height
        self.root_group = self.auto_refresh = self.brightness = None

    def refresh(self, **_: object) -> bool:
        note_change()
        return True
