"""The captive portal: which requests are passed on to the box, and what the others are told."""

from net.response import HTML, Response, refusal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from net.request import Request

APPLE_HOST = "captive.apple.com"
APPLE_PATHS = ("/hotspot-detect.html", "/library/test/success.html")
APPLE_SUCCESS = "<HTML><HEAD><TITLE>Success</TITLE></HEAD><BODY>Success</BODY></HTML>"


def intercept(
    request: "Request", address: str, is_seated: "Callable[[str], bool]"
) -> "Response | None":
    """The reply to a request that is for another site or from one. Otherwise None."""
    home = "http://" + address
    if request.headers.get("origin", home) != home:
        return refusal(403)
    host = request.headers.get("host", "").lower()
    if host in (address, address + ":80"):
        return None
    if request.method == "POST":
        return refusal(403)
    # Until its probe passes, an iPhone leaves the network when its sign-in sheet is closed.
    if (host == APPLE_HOST or request.path in APPLE_PATHS) and is_seated(request.address):
        return Response(APPLE_SUCCESS, HTML)
    redirect = refusal(302)
    redirect.add_header("Location", home + "/")
    return redirect
