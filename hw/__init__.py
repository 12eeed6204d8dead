"""The hardware, with one file for each part. Nothing else imports a hardware module or a driver."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from microcontroller import Pin

    from hw.buttons import Buttons
    from hw.buzzer import Buzzer
    from hw.display import Display
    from hw.divider import Divider
    from hw.gauge import Gauge
    from hw.motion import Motion
    from hw.speaker import Speaker
    from hw.system import Clock, System

    class Wiring(Protocol):
        """The owner's settings that concern the hardware. Each part also has a `<part>_pin`."""

        board: str | None
        display: str | None
        mute: bool
        volume: int
        shake: bool
        ring_pixels: int
        ring_direction: str
        ring_order: str
        ring_milliamps: int
        faults: list[tuple[str, str]]  # Each key that could not be used, with its value.

    class Store(Protocol):
        """Memory that outlasts a power cut. It is read and written by slices, as `nvm` is."""

        def __getitem__(self, span: slice) -> bytearray: ...
        def __setitem__(self, span: slice, data: bytes | memoryview) -> None: ...

    class ConnectedParts:
        """The attributes of `Parts` that hw/setup.py fills in and hw/sleep.py shuts down."""

        clock: Clock
        buttons: Buttons
        store: Store
        system: System
        display: Display | None
        buzzer: Buzzer | Speaker | None
        motion: Motion | None
        battery: Gauge | Divider | None
        missing: list[str]  # Any of "display", "gauge", "buzzer" and "motion".
        started_by: str  # "power", "wake", "hang", "crash" or "brownout".
        restarts: int  # How often it has left safe mode since someone last used the box.
        right_held: bool  # Whether the right button was down as the box started.
        wake_buttons: list[tuple[Pin, bool]]  # Each pin, with its level when pressed.
