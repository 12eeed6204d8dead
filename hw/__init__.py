"""The hardware. Nothing else imports a hardware module or a driver."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    class Wiring(Protocol):
        """The owner's settings that concern the hardware."""

        pins: dict[str, str]  # The pins that the owner has chosen, by part.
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

        def __len__(self) -> int: ...
        def __getitem__(self, span: slice) -> bytearray: ...
        def __setitem__(self, span: slice, data: bytes | bytearray) -> None: ...
