"""The phones of `ronda sim`: those in frames beside the table, and real ones."""

import base64
import io
from typing import Any

from adafruit_miniqr import QRCode
from PIL import Image, ImageOps

from ronda.bridge import Bridge
from ronda.errors import RondaError
from ronda.simulator import Simulator
from ronda.simulator.boards import Board

MOST_PHONES = 10  # The box's Wi-Fi takes no more.
QR_VERSION, QUIET_MODULES = 2, 4  # It holds 32 bytes, and an address with its port has 29 at most.


def has_radio(board: Board) -> bool:
    return "wifi" not in board.chip.missing_modules


class PhoneRack:
    """Each phone beside the table has a port of its own. Real phones share one, by address."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._framed: list[Bridge] = []
        self._real: list[Bridge] = []
        self._invitations: list[dict[str, str]] = []

    def __bool__(self) -> bool:
        return bool(self._framed or self._real)

    @property
    def serves_real_phones(self) -> bool:
        return bool(self._real)

    def add(self, framed_by: str) -> None:
        if not has_radio(self._simulator.board):
            raise RondaError("This board has no radio. Start afresh on an ESP32-S3.")
        if len(self._framed) == MOST_PHONES:
            raise RondaError(f"The box's Wi-Fi has room for {MOST_PHONES} phones.")
        self._framed.append(Bridge(self._simulator, framed_by=framed_by))

    def remove(self, url: str) -> None:
        for bridge in [bridge for bridge in self._framed if bridge.url == url]:
            self._framed.remove(bridge)
            bridge.close()

    def serve(self, address: str, port: int) -> str:
        """Listen for real phones, and give the address that they open."""
        bridge = Bridge(self._simulator, address, port)
        self._real.append(bridge)
        self._invitations.append({"url": bridge.url, "code": qr_png(bridge.url)})
        return bridge.url

    def move_to(self, simulator: Simulator) -> None:
        self._simulator = simulator
        for bridge in self._framed + self._real:
            bridge.move_to(simulator)

    def pump(self) -> None:
        for bridge in self._framed + self._real:
            bridge.pump()

    def close(self) -> None:
        for bridge in self._framed + self._real:
            bridge.close()

    def view(self) -> dict[str, Any]:
        return {
            "has_radio": has_radio(self._simulator.board),
            "is_on": self._simulator.network.access_point.broadcasting,
            "framed": [bridge.url for bridge in self._framed],
            "invitations": list(self._invitations),
        }


def qr_png(text: str) -> str:
    """In base 64, at one pixel a module."""
    code = QRCode(qr_type=QR_VERSION)
    code.add_data(text.encode())
    code.make()
    matrix: Any = code.matrix
    side = matrix.width
    pixels = bytes(0 if matrix[x, y] else 255 for y in range(side) for x in range(side))
    file = io.BytesIO()
    ImageOps.expand(Image.frombytes("L", (side, side), pixels), QUIET_MODULES, 255).save(
        file, "PNG"
    )
    return base64.b64encode(file.getvalue()).decode("ascii")
