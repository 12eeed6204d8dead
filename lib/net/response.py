"""The answer to a request, and the headers that every reply gets."""

TEXT = "text/plain; charset=utf-8"
HTML = "text/html; charset=utf-8"
CSS = "text/css; charset=utf-8"
SCRIPT = "text/javascript; charset=utf-8"
JSON = "application/json"

REASONS = {
    200: "OK",
    204: "No Content",
    302: "Found",
    400: "Bad Request",
    403: "Forbidden",
    404: "Not Found",
    405: "Method Not Allowed",
    408: "Request Timeout",
    409: "Conflict",
    411: "Length Required",
    413: "Content Too Large",
    414: "URI Too Long",
    429: "Too Many Requests",
    431: "Request Header Fields Too Large",
    500: "Internal Server Error",
    501: "Not Implemented",
}
# The policy allows no inline script or style: a page keeps them in files of their own.
ALWAYS = (
    "Connection: close\r\n"
    "Cache-Control: no-store\r\n"
    "X-Content-Type-Options: nosniff\r\n"
    "Content-Security-Policy: default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'\r\n"
)


class Response:
    """`Response(text, JSON)`, or `Response(content_type=HTML, file="/lib/phones/page.html")`.

    A file is streamed from the drive. If there is one of that name with ".gz" added, it is sent
    instead: to clients that take gzip, or to all if it is the only one. With neither, it is a 404.
    """

    def __init__(
        self,
        body: "bytes | str" = b"",
        content_type: str = TEXT,
        status: int = 200,
        file: "str | None" = None,
    ) -> None:
        self.body = body.encode() if isinstance(body, str) else body
        self.content_type = content_type
        self.status = status
        self.file = file
        self._headers = ""

    def add_header(self, name: str, value: str) -> None:
        line = f"{name}: {value}"
        if "\r" in line or "\n" in line:
            raise ValueError("a header is one line")
        self._headers += line + "\r\n"

    def set_cookie(self, name: str, value: str, seconds: int) -> None:
        """Scripts cannot read it. It is Lax, since the portal's redirect comes from elsewhere."""
        if ";" in name + value:
            raise ValueError("a cookie holds no semicolon")
        attributes = f"Max-Age={seconds}; Path=/; HttpOnly; SameSite=Lax"
        self.add_header("Set-Cookie", f"{name}={value}; {attributes}")

    def head(self, length: int, gzipped: bool = False) -> bytes:
        lines = (
            f"HTTP/1.1 {self.status} {REASONS.get(self.status, '')}\r\n",
            f"Content-Type: {self.content_type}\r\nContent-Length: {length}\r\n",
            "Content-Encoding: gzip\r\n" if gzipped else "",
            ALWAYS,
            self._headers,
            "\r\n",
        )
        return "".join(lines).encode()


def refusal(status: int) -> Response:
    """A status, with its reason as the text."""
    return Response(REASONS.get(status, ""), TEXT, status)
