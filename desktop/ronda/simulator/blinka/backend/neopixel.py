"""Under Blinka's `neopixel_write`: bytes on a pin, which reach the ring if it is wired there."""

from ronda.simulator.blinka.backend.pin import Pin


def neopixel_write(gpio: object, buffer: bytes) -> None:
    pin = getattr(gpio, "_pin", None)
    if not isinstance(pin, Pin) or not hasattr(gpio, "switch_to_output"):
        raise TypeError("digitalinout must be of type DigitalInOut")
    pin.check()
    machine = pin.machine
    machine.clock.check_running()
    if pin.id == machine.wiring.pins.get("ring"):
        machine.ring.receive(bytes(buffer))
        if machine.record:  # Nothing else follows from a frame.
            machine.outputs_changed()
