"""Blinka's display and its buses, with the board's checks, and with pixel work put off.

Drawing in Python is slow, and nobody looks at most frames. A refresh therefore notes the areas
that it would send and copies the scene. They go over the bus when a picture is asked for.
"""

from typing import Any

from ronda.simulator.blinka import snapshot
from ronda.simulator.blinka.bitmap import Area
from ronda.simulator.blinka.loader import BLINKA
from ronda.simulator.machine import current
from ronda.simulator.modules.busio import I2C, SPI
from ronda.simulator.pins import Pin

Box = tuple[int, int, int, int]
COMMAND = BLINKA.get("displayio._constants", "DISPLAY_COMMAND")


class I2CDisplayBus(BLINKA.get("i2cdisplaybus", "I2CDisplayBus")):  # type: ignore[misc]
    def __init__(self, i2c_bus: I2C, *, device_address: int) -> None:
        i2c_bus.try_lock()
        found = i2c_bus.probe(device_address)
        i2c_bus.unlock()
        if not found:
            raise ValueError(f"Unable to find I2C Display at {device_address:x}")
        super().__init__(i2c_bus, device_address=device_address)
        self.made_in_run, self.wires = current().state.runs, i2c_bus
        self.own_pins: list[int] = []
        current().state.display_buses.append(self)
        current().pins.kept.update(i2c_bus.numbers)

    def send(self, command: int, data: bytes) -> None:
        # Blinka's drops the first byte of the data.
        self._begin_transaction()
        self._send(COMMAND, 0, bytes([command, *data]))
        self._end_transaction()

    def _send(self, *arguments: Any) -> None:
        try:
            super()._send(*arguments)
        except OSError:
            pass  # The board does not check that a display answers, once it has found it.


class FourWire(BLINKA.get("fourwire", "FourWire")):  # type: ignore[misc]
    def __init__(self, spi_bus: SPI, **options: Any) -> None:
        super().__init__(spi_bus, **options)
        self.made_in_run, self.wires = current().state.runs, spi_bus
        self.own_pins = [pin.number for pin in options.values() if isinstance(pin, Pin)]
        current().state.display_buses.append(self)
        current().pins.kept.update(spi_bus.numbers, self.own_pins)


class BusDisplay(BLINKA.get("busdisplay", "BusDisplay")):  # type: ignore[misc]
    def __init__(self, *arguments: Any, **options: Any) -> None:
        self._machine = current()
        self._unsent: set[Box] = set()
        self._scene: list[snapshot.FrozenGrid] = []
        super().__init__(*arguments, **options)
        if self._core.sh1107_addressing:
            self._mend_sh1107_columns()
        self.own_pins = [pin.number for pin in options.values() if isinstance(pin, Pin)]
        self._machine.pins.kept.update(self.own_pins)
        self._machine.state.displays.append(self)

    def _set_root_group(self, root_group: Any) -> None:
        # Blinka has one console for the whole process. Here each display has its own, empty.
        is_console = root_group is BLINKA.get("busdisplay", "circuitpython_splash")
        super()._set_root_group(snapshot.Group() if is_console else root_group)

    def _refresh_display(self) -> bool:
        self._machine.clock.check_running()
        core = self._core
        core.start_refresh()
        boxes = {(area.x1, area.y1, area.x2, area.y2) for area in self._get_refresh_areas()}
        if boxes:
            layers = list(snapshot.visible_layers(core.current_group))
            if self._machine.strict or not all(map(snapshot.can_copy, layers)):
                self.flush()
                self._send_boxes(boxes)
            else:
                self._unsent |= boxes
                self._scene = [snapshot.FrozenGrid(layer) for layer in layers]
        core.finish_refresh()
        return True

    def flush(self) -> None:
        """Send what the refreshes so far have put off."""
        if self._unsent:
            boxes, self._unsent = self._unsent, set()
            live, self._core.current_group = self._core.current_group, snapshot.thaw(self._scene)
            try:
                self._send_boxes(_fewer(boxes))
            finally:
                self._core.current_group = live

    def _send_boxes(self, boxes: set[Box]) -> None:
        for box in boxes:
            self._refresh_area(Area(*box))

    def _mend_sh1107_columns(self) -> None:
        """Blinka sends only the low four bits of the column, so a partial refresh lands wrong."""
        core = self._core
        set_region = core.set_region_to_update

        def set_whole_region(area: Any) -> None:
            set_region(area)
            self.bus.send(0x10 | (area.x1 + core.colstart) >> 4, b"")

        core.set_region_to_update = set_whole_region


def _fewer(boxes: set[Box]) -> set[Box]:
    """The boxes, or the one around them all where that has fewer pixels to draw."""
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    around = {(min(lefts), min(tops), max(rights), max(bottoms))}
    return min(boxes, around, key=lambda some: sum(Area(*box).size() for box in some))
