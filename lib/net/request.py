"""An HTTP request, and how it is read from the bytes that have come so far."""

from binascii import unhexlify

from net import limits

METHODS = ("GET", "HEAD", "POST")
VERSIONS = ("HTTP/1.1", "HTTP/1.0")
# With two of any of these, the client and the box might each go by a different one.
ONLY_ONCE = ("host", "origin", "content-length")
END_OF_HEAD = b"\r\n\r\n"


class RefusedError(Exception):
    """The request cannot be served. `args[0]` is the status that says why."""


class Request:
    """Everything here comes from the client and cannot be trusted, except `address`."""

    def __init__(
        self, method: str, target: str, headers: "dict[str, str]", address: str, body: bytes = b""
    ) -> None:
        path, _, query = target.partition("?")
        self.method = method  # "GET", "HEAD" or "POST".
        self.path = path  # As it was sent. Compare it with routes, and never use it as a file name.
        self.query = read_form(query)
        self.headers = headers  # By lower-case name.
        self.cookies = _read_cookies(headers.get("cookie", ""))
        self.body = body
        self.address = address  # Such as "192.0.2.2".


class Reader:
    """Collects one request. However its bytes are split up, the request is the same."""

    def __init__(self, address: str) -> None:
        self._address = address
        self._data = b""
        self._request: "Request | None" = None
        self._body_bytes = 0

    def feed(self, data: bytes) -> "Request | None":
        """The request, once it is whole. Raises RefusedError as soon as it cannot become so."""
        self._data += data
        if self._request is None:
            head = self._take_head()
            if head is None:
                return None
            try:
                self._request = _read_head(str(head, "utf-8"), self._address)
            except ValueError:
                raise RefusedError(400)
            self._body_bytes = _body_bytes(self._request.headers)
        if len(self._data) < self._body_bytes:
            return None
        self._request.body = self._data[: self._body_bytes]
        return self._request

    def _take_head(self) -> "bytes | None":
        data = self._data
        end = data.find(END_OF_HEAD, 0, limits.HEAD_BYTES)
        if end >= 0:
            self._data = data[end + len(END_OF_HEAD) :]
            return data[:end]
        # The head never ends if this is another protocol, such as TLS, or lines end in LF alone.
        if data and not data[:1].isupper() or b"\n\n" in data:
            raise RefusedError(400)
        if len(data) >= limits.HEAD_BYTES:
            raise RefusedError(431)
        return None


def read_form(text: str) -> "dict[str, str]":
    """The fields of a query, or of a form's body. Raises ValueError if they are not UTF-8."""
    fields = {}
    for field in text.split("&"):
        if field:
            name, _, value = field.partition("=")
            fields[_unescape(name)] = _unescape(value)
    return fields


def _unescape(text: str) -> str:
    pieces = text.replace("+", " ").encode().split(b"%")
    for index in range(1, len(pieces)):
        piece = pieces[index]
        if len(piece) < 2:
            raise ValueError("% needs two digits")
        pieces[index] = unhexlify(piece[:2]) + piece[2:]
    return str(b"".join(pieces), "utf-8")


def _read_head(head: str, address: str) -> Request:
    lines = head.split("\r\n", limits.HEADERS + 1)
    if len(lines) > limits.HEADERS + 1:
        raise RefusedError(431)
    for line in lines:
        if "\r" in line or "\n" in line or "\0" in line:
            raise RefusedError(400)
    method, target, version = lines[0].split(" ")
    if version not in VERSIONS or not target.startswith("/"):
        raise RefusedError(400)
    if method not in METHODS:
        raise RefusedError(501)
    if len(target.encode()) > limits.TARGET_BYTES:
        raise RefusedError(414)
    headers: "dict[str, str]" = {}
    for line in lines[1:]:
        name, value = line.split(":", 1)
        name = name.lower()
        if not name or " " in name or "\t" in name or name in headers and name in ONLY_ONCE:
            raise RefusedError(400)
        headers[name] = value.strip(" \t")
    return Request(method, target, headers, address)


def _body_bytes(headers: "dict[str, str]") -> int:
    if "transfer-encoding" in headers:
        raise RefusedError(411)
    digits = headers.get("content-length", "0")
    if not digits or digits.strip("0123456789"):
        raise RefusedError(400)
    if len(digits) > 9 or int(digits) > limits.BODY_BYTES:
        raise RefusedError(413)
    return int(digits)


def _read_cookies(header: str) -> "dict[str, str]":
    cookies = {}
    for cookie in header.split(";"):
        name, equals, value = cookie.strip(" ").partition("=")
        if equals:
            cookies[name] = value
    return cookies
