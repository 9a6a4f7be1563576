"""The door that every request passes: its host, its origin, its key and its rate."""

from secrets import compare_digest
from urllib.parse import urlencode

from anyio import to_thread
from litestar import Request
from litestar.datastructures import MutableScopeHeaders
from litestar.exceptions import HTTPException
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from target20.errors import Refusal
from target20.web import limits
from target20.web.replies import AnyRequest, Reply, redirect, signed_in, turned_away
from target20.web.site import Seat, Site

HEADERS = {
    "content-security-policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
    "frame-ancestors 'none'",
    "cache-control": "no-store",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "cross-origin-opener-policy": "same-origin",
    "cross-origin-resource-policy": "same-origin",
}
KEYLESS = ("/static/site.css", "/static/icon.svg")  # what the page that asks for a key needs
NO_KEY = (
    "Open the link that the referee gave you. If it has stopped working, ask for a new one. "
    "The referee's own link is in the terminal that runs the table."
)


class Guard:
    def __init__(self, app: ASGIApp, site: Site) -> None:
        self.app = app
        self.site = site
        self._seated = limits.with_key()
        self._strangers = limits.without_key()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableScopeHeaders.from_message(message).update(HEADERS)
            await send(message)

        request: AnyRequest = Request(scope)
        try:
            reply = await self._admit(request)
        except HTTPException as error:
            reply = turned_away(request, error.status_code, error.detail)
        except Refusal as refusal:
            reply = turned_away(request, 503, str(refusal))
        app = self.app if reply is None else reply.to_asgi_response(None, request)
        await app(scope, receive, send_with_headers)

    async def _admit(self, request: AnyRequest) -> Reply | None:
        """Seat the sender and return nothing, or reply in place of the app."""
        self._check_source(request)
        path = request.scope["path"]
        if path in KEYLESS:
            return None
        scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
        by_bearer = scheme.lower() == "bearer"
        if request.method == "GET" and path.startswith("/join/"):
            return await self._join(request, path.removeprefix("/join/"))
        key = bearer if by_bearer else request.cookies.get(self.site.cookie, "")
        seat = await self._seat(request, key)
        shown = request.headers.get("x-csrf", "").encode()
        if not (request.method == "GET" or by_bearer or compare_digest(shown, seat.csrf.encode())):
            raise HTTPException("This page is out of date. Reload it.", status_code=403)
        request.scope.setdefault("state", {})["seat"] = seat
        return None

    def _check_source(self, request: AnyRequest) -> None:
        # Any other name could be one that another site has pointed at this machine.
        reached, _ = request.scope["server"] or ("", 0)
        names = {"localhost", reached, self.site.address} - {""}
        host = request.headers.get("host", "")
        if host.lower().removesuffix(f":{self.site.port}") not in names:
            raise HTTPException("The table does not answer to that address.", status_code=400)
        if request.headers.get("origin", f"http://{host}") != f"http://{host}":
            raise HTTPException("Another site may not use this table.", status_code=403)

    async def _seat(self, request: AnyRequest, key: str) -> Seat:
        seat = await self._holder(request, key)
        if seat is None:
            raise HTTPException(NO_KEY, status_code=401)
        return seat

    async def _holder(self, request: AnyRequest, key: str) -> Seat | None:
        seat = await to_thread.run_sync(self.site.seat, key, abandon_on_cancel=True)
        sender = request.client.host if request.client else ""
        if not (self._seated.take(key) if seat else self._strangers.take(sender)):
            raise HTTPException("Too many requests. Wait a moment.", status_code=429)
        return seat

    async def _join(self, request: AnyRequest, key: str) -> Reply:
        """A browser holds one key, so the referee is asked before a player's replaces theirs."""
        seat = await self._seat(request, key)
        held = request.cookies.get(self.site.cookie, "")
        sitter = await self._holder(request, held) if seat.player and held else None
        if sitter and not sitter.player:
            return redirect("/players/become?" + urlencode({"player": seat.player}))
        return signed_in(redirect("/"), self.site.cookie, seat.key)
