"""Who may ask, checked before anything else is read, and what a browser may do with the answer."""

import hmac
import ipaddress
import socket
import traceback
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from fastapi.responses import JSONResponse
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from lunglens.console import say
from lunglens.errors import UsageError

TOKEN_VARIABLE = "LUNGLENS_TOKEN"
SHORTEST_TOKEN = 16
HEALTH = "/api/health"
HEADERS = [
    (b"content-security-policy", b"default-src 'self'; frame-ancestors 'none'; base-uri 'none'"),
    (b"x-content-type-options", b"nosniff"),
    (b"cache-control", b"no-store"),
]


@lru_cache(maxsize=64)
def _address(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None


def is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.lower() == "localhost"


@lru_cache(maxsize=64)
def _split(address: str) -> tuple[str, str]:
    """A URL's host with its port, and without."""
    try:
        parts = urlsplit(address)
        return parts.netloc.lower(), parts.hostname or ""
    except ValueError:
        return "", ""


@dataclass(frozen=True)
class Access:
    """`host` is the address that the server is bound to, and `names` are those that a proxy or DNS adds."""

    host: str = "127.0.0.1"
    names: tuple[str, ...] = ()
    token: str | None = None

    def __post_init__(self) -> None:
        for name in self.names:
            if not name or _split(f"//{name}")[1] != name:
                raise UsageError(f"--allow-host takes a bare name, such as lungs.example.org, not {name}.")
        if self.token is None:
            if self.names or not is_loopback(self.host):
                raise UsageError(
                    f"Other machines could reach this server, so it needs a token. Set {TOKEN_VARIABLE} "
                    f"to a secret of {SHORTEST_TOKEN} characters or more."
                )
        elif len(self.token) < SHORTEST_TOKEN or not all("!" <= c <= "~" for c in self.token):
            raise UsageError(
                f"{TOKEN_VARIABLE} must be {SHORTEST_TOKEN} or more ASCII characters, no spaces."
            )

    def _is_own(self, name: str) -> bool:
        if is_loopback(name) or name in self.names:
            return True
        # Only a name can be pointed at this server by a stranger's DNS, so any number will do.
        return not is_loopback(self.host) and (
            _address(name) is not None or name in (self.host.lower(), socket.gethostname().lower())
        )

    def refusal(self, path: str, headers: Headers) -> JSONResponse | None:
        host, name = _split(f"//{headers.get('host', '')}")
        if not self._is_own(name):
            return problem(403, "This server does not go by that Host. Name it with --allow-host.")
        if "origin" in headers:
            origin, _ = _split(headers["origin"])
            if origin != host and origin not in self.names:
                return problem(403, "This server takes no requests from the pages of another Origin.")
        if self.token and path.startswith("/api/") and path != HEALTH:
            scheme, _, given = headers.get("authorization", "").partition(" ")
            if scheme.lower() != "bearer" or not hmac.compare_digest(given.encode(), self.token.encode()):
                return problem(401, "This server needs its token, as `Authorization: Bearer TOKEN`.")
        return None


def problem(status: int, detail: str) -> JSONResponse:
    return JSONResponse({"detail": detail}, status, {"WWW-Authenticate": "Bearer"} if status == 401 else None)


class Guard:
    """ASGI middleware that turns strangers away, and logs a fault without the data that caused it."""

    def __init__(self, app: ASGIApp, access: Access) -> None:
        self._app, self._access = app, access

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        started = False

        async def with_headers(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started, message["headers"] = True, [*message["headers"], *HEADERS]
            await send(message)

        try:
            refusal = self._access.refusal(scope["path"], Headers(scope=scope))
            await (refusal or self._app)(scope, receive, with_headers)
        except Exception as error:
            # An exception's message may quote a file name or a DICOM value.
            frames = "".join(traceback.format_tb(error.__traceback__))
            say(f"A request failed:\n{frames}{type(error).__name__}")
            if not started:
                failure = problem(500, "LungLens failed on this request. The server's log shows where.")
                await failure(scope, receive, with_headers)
