"""Stand-ins for the radio and its sockets. One phone calls at a time, and none asks for a name."""

from errno import EAGAIN

from meter_host import accept, hang_up, is_calling, receive, send
from uctypes import addressof

POLLIN = 1
IPv4Address = str


def _do_nothing(*_: object, **__: object) -> None:
    pass


class AuthMode:
    WPA2, PSK = range(2)


class Station:
    def __init__(self, number: int) -> None:
        self.mac_address = bytes((2, 0, 0, 0, 0, number))
        self.ipv4_address = f"192.0.2.{2 + number}"


class Radio:
    stations_ap = [Station(number) for number in range(10)]
    ipv4_address_ap = "192.0.2.1"
    start_ap = stop_ap = set_ipv4_address_ap = _do_nothing


radio = Radio()


class Socket:
    is_listening = is_call = False

    def listen(self, _: int) -> None:
        self.is_listening = True

    def accept(self) -> "tuple[Socket, tuple[str, int]]":
        if not is_calling():
            raise OSError(EAGAIN)
        call = Socket()
        call.is_call = True
        return call, (radio.stations_ap[accept()].ipv4_address, 50000)

    def recv_into(self, buffer: memoryview, most: int = 0) -> int:
        count = receive(addressof(buffer), most or len(buffer))
        if not count:
            raise OSError(EAGAIN)
        return count

    def send(self, data: memoryview) -> int:
        return send(addressof(data), len(data))

    def close(self) -> None:
        if self.is_call:
            self.is_call = False
            hang_up()

    bind = setblocking = setsockopt = settimeout = _do_nothing


class SocketPool:
    AF_INET = SOL_SOCKET = SO_REUSEADDR = SOCK_STREAM = SOCK_DGRAM = 0

    __init__ = _do_nothing

    def socket(self, *_: int) -> Socket:
        return Socket()


class Poller:
    def __init__(self) -> None:
        self._sockets: "list[Socket]" = []

    def register(self, socket: Socket, _: int) -> None:
        self._sockets.append(socket)

    def unregister(self, socket: Socket) -> None:
        self._sockets.remove(socket)

    def ipoll(self, _: int) -> "tuple[tuple[Socket, int], ...]":
        for socket in self._sockets:
            if socket.is_listening and is_calling():
                return ((socket, POLLIN),)
        return ()


poll = Poller
