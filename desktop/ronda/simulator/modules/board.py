"""`board`: only the pins, buses and display that the real board has."""

from typing import Any

from ronda.simulator.machine import Machine
from ronda.simulator.modules.busio import I2C


def attributes(machine: Machine) -> dict[str, Any]:
    pins, state = machine.pins.by_name, machine.state

    def shared_i2c() -> Any:
        if state.board_i2c is None or state.board_i2c.deinited:
            scl, sda = ("SCL", "SDA") if "SCL" in pins else ("GP5", "GP4")
            state.board_i2c = I2C(pins[scl], pins[sda])
        return state.board_i2c

    names: dict[str, Any] = {"board_id": machine.board.board_id, **pins}
    names |= dict.fromkeys(machine.board.buses, shared_i2c)
    if state.board_display:
        names["DISPLAY"] = state.board_display if state.board_display in state.displays else None
    return names
