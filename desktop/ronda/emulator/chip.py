"""An RP2040 with a serial console, run in exact steps of emulated time."""

import operator
import random
from collections.abc import Callable

from rp2040py.device.bootrom import BOOTROM_B1
from rp2040py.execute_batch import execute_batch
from rp2040py.peripherals.peripheral import BasePeripheral
from rp2040py.peripherals.reset import RESET, RESET_I2C0, RESET_I2C1, RPReset
from rp2040py.rp2040 import RP2040
from rp2040py.simulator import Simulator
from rp2040py.usb.cdc import USBCDC
from rp2040py.utils.logging import ConsoleLogger, LogLevel

from ronda.errors import RondaError

NANOS_PER_MS = 1_000_000
RESETS_BLOCK, ROSC_BLOCK = 0x4000C, 0x40060
RANDOM_BIT_REGISTER = 0x1C
# CircuitPython spins for a second at power-on, in case safe mode is asked for. Until USB starts,
# which is before code.py, the clock therefore leaps this much after each step.
START_UP_LEAP_MS = 20
# `time.sleep` spins on the timer for its last millisecond. A leap at each reading cuts that short,
# and can make a sleep this much too long.
NAP_LEAP_MS = 0.04
TIMER_LOW_REGISTER = 0x28
BUS_METHODS = [f"{access}_uint{bits}" for access in ("read", "write") for bits in (8, 16, 32)]


class RingOscillator(BasePeripheral):
    """The source of `os.urandom`. rp2040py has none, so every game would be the same."""

    def __init__(self, mcu: RP2040, chance: random.Random) -> None:
        super().__init__(mcu, "ROSC")
        self._chance = chance

    def read_uint32(self, offset: int) -> int:
        if offset == RANDOM_BIT_REGISTER:
            return self._chance.getrandbits(1)
        return super().read_uint32(offset)


class Resets(RPReset):
    """Releasing an I2C bus only resets its block. rp2040py would leave it "in use"."""

    def write_uint32(self, offset: int, value: int) -> None:
        super().write_uint32(offset, value)
        for bit, controller in zip((RESET_I2C0, RESET_I2C1), self.rp2040.i2c, strict=True):
            if offset == RESET and value & bit:
                controller.reset()


class Chip:
    """One power-on of the chip. Only `flash` carries over to the next."""

    def __init__(self, flash: bytes, chance: random.Random, serial: Callable[[bytes], None]):
        self._simulator = Simulator()
        self.mcu = mcu = self._simulator.rp2040
        mcu.logger = ConsoleLogger(LogLevel.ERROR, False)
        mcu.load_bootrom(BOOTROM_B1)
        mcu.flash[: len(flash)] = flash
        mcu.peripherals[ROSC_BLOCK] = RingOscillator(mcu, chance)
        mcu.peripherals[RESETS_BLOCK] = mcu.resets = Resets(mcu, "RESETS")
        mcu.on_break = self._halt
        self._flash_bytes = len(flash)
        self._deadline = mcu.clock.create_alarm(self._pause)
        self._starting_up = True
        self.is_napping: Callable[[], bool] = lambda: False
        self.on_reset: Callable[[], None] = lambda: None
        self._connect_usb(serial)
        self._shorten_naps()
        self._trim_overhead()
        mcu.watchdog.on_watchdog_trigger = self._restart
        mcu.leave_reset()

    @property
    def now(self) -> float:
        """Milliseconds since power-on."""
        return float(self.mcu.clock.nanos / NANOS_PER_MS)

    @property
    def flash(self) -> bytes:
        return bytes(self.mcu.flash[: self._flash_bytes])

    def run(self, ms: float) -> None:
        core = self.mcu.core
        # rp2040py sleeps for good on a WFI whose interrupt is already pending. The chip wakes.
        if core.pending_interrupts & core.enabled_interrupts:
            core.waiting = False
        self._deadline.schedule(ms * NANOS_PER_MS)
        self._simulator.stopped = False
        while not self._simulator.stopped:
            execute_batch(self._simulator, 1)
        if self._starting_up:
            self.mcu.clock.tick(START_UP_LEAP_MS * NANOS_PER_MS)

    def _pause(self) -> None:
        self._simulator.stopped = True

    def _halt(self, code: int) -> None:
        raise RondaError(f"the emulated chip halted at {self.mcu.core.pc:#x}: is the image sound?")

    def _restart(self) -> None:
        self.mcu.enter_reset(from_watchdog=True)
        self.mcu.leave_reset()
        self.on_reset()

    def _shorten_naps(self) -> None:
        mcu, read = self.mcu, self.mcu.timer.read_uint32

        def read_and_leap(offset: int) -> int:
            value = read(offset)
            if offset == TIMER_LOW_REGISTER and not mcu.core.ipsr and self.is_napping():
                mcu.clock.tick(NAP_LEAP_MS * NANOS_PER_MS)
            return value

        mcu.timer.read_uint32 = read_and_leap  # type: ignore[method-assign]

    def _trim_overhead(self) -> None:
        """Less work for the computer at each instruction. The chip cannot tell."""
        for name in BUS_METHODS:
            # The compiled core looks each one up at every use, and would bind it afresh.
            setattr(self.mcu, name, getattr(self.mcu, name))
        self.mcu.core.bl_taken = operator.is_  # type: ignore[assignment]

    def _connect_usb(self, serial: Callable[[bytes], None]) -> None:
        usb = self.mcu.usb_ctrl
        USBCDC(usb).on_serial_data = lambda data: serial(bytes(data))
        enumerate_device = usb.on_usb_enabled
        assert enumerate_device

        def started() -> None:
            self._starting_up = False
            enumerate_device()

        usb.on_usb_enabled = started
        # A real host with nothing to type stays silent. rp2040py's sends empty packets without
        # pause, and handling those would triple every time that is measured.
        usb.on_endpoint_read = None
