"""A copy of a displayio tree as it stood at a refresh, which Blinka can draw at any later time."""

from collections.abc import Iterator
from copy import copy
from typing import Any

from ronda.simulator.blinka.bitmap import Area, Bitmap
from ronda.simulator.blinka.loader import BLINKA

Group = BLINKA.get("displayio._group", "Group")
Palette = BLINKA.get("displayio._palette", "Palette")
TileGrid = BLINKA.get("displayio._tilegrid", "TileGrid")
Transform = BLINKA.get("displayio._structs", "TransformStruct")


def visible_layers(group: Any) -> Iterator[Any]:
    """Every visible layer in the group and the groups inside it, from the bottom up."""
    if group is not None and not group._hidden_group:
        for layer in group._layers:
            if isinstance(layer, Group):
                yield from visible_layers(layer)
            elif not layer.hidden:
                yield layer


def can_copy(layer: Any) -> bool:
    return (
        isinstance(layer, TileGrid)
        and isinstance(layer._bitmap, Bitmap)
        and isinstance(layer._pixel_shader, Palette)
    )


class FrozenGrid:
    """A TileGrid as plain copies, which are quick to take. Most are dropped and never drawn."""

    def __init__(self, grid: Any) -> None:
        self._fields = vars(grid).copy()
        self._area = vars(grid._current_area).copy()
        self._transform = vars(grid._absolute_transform).copy()
        self._tiles = bytes(grid._tiles)
        self._pixels = bytes(grid._bitmap.pixels)
        self._colours = [(c.rgb888, c.transparent) for c in grid._pixel_shader._colors]

    def thaw(self) -> Any:
        grid = object.__new__(TileGrid)
        vars(grid).update(self._fields, _tiles=self._tiles)
        grid._current_area = Area()
        vars(grid._current_area).update(self._area)
        grid._absolute_transform = Transform(**self._transform)
        grid._bitmap = copy(grid._bitmap)
        grid._bitmap._data = memoryview(self._pixels).cast("I")
        grid._pixel_shader = Palette(len(self._colours), dither=grid._pixel_shader.dither)
        for index, (colour, transparent) in enumerate(self._colours):
            grid._pixel_shader[index] = colour
            if transparent:
                grid._pixel_shader.make_transparent(index)
        return grid


def thaw(grids: list[FrozenGrid]) -> Any:
    group = Group()
    group._layers = [grid.thaw() for grid in grids]
    return group
