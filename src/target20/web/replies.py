"""The shapes of a reply. `static/base/forms.js` knows what to do with each."""

from typing import Any
from urllib.parse import quote

from litestar import MediaType, Request, Response

from target20.errors import Faults, Forbidden, Refusal, Stale, Unusable
from target20.model import codec
from target20.web.templating import render
from target20.web.wording import plain

AnyRequest = Request[Any, Any, Any]
Reply = Response[Any]

A_YEAR = 365 * 24 * 3600
_STATUSES: dict[type[Refusal], int] = {Forbidden: 403, Stale: 409, Unusable: 503, Refusal: 422}
_TITLES = {401: "This table needs a key", 403: "That is not for you", 404: "There is no such page"}


def html(text: str, status: int = 200) -> Reply:
    return Response(text, media_type=MediaType.HTML, status_code=status)


def data(value: object, status: int = 200) -> Reply:
    return Response(codec.encode(value), media_type=MediaType.JSON, status_code=status)


def done(then: str = "") -> Reply:
    """A form's work is done. The page catches up, or goes to the address `then`."""
    return data({"then": then})


def redirect(address: str) -> Reply:
    return Response(b"", status_code=303, headers={"location": address})


def signed_in(reply: Reply, cookie: str, key: str) -> Reply:
    """The reply, with the cookie by which this browser holds a key."""
    # Under Strict, a link opened from another app would arrive without its cookie.
    reply.set_cookie(cookie, key, A_YEAR, httponly=True, samesite="lax")
    return reply


def download(content: bytes, name: str, media_type: str) -> Reply:
    disposition = f"attachment; filename*=UTF-8''{quote(name, safe='')}"
    return Response(content, media_type=media_type, headers={"content-disposition": disposition})


def status_of(refusal: Refusal) -> int:
    return next(status for kind, status in _STATUSES.items() if isinstance(refusal, kind))


def title_of(status: int) -> str:
    return _TITLES.get(status, "That did not work")


def wants_page(request: AnyRequest) -> bool:
    return request.method == "GET" and not request.scope["path"].startswith("/api/")


def explained(refusal: Refusal) -> tuple[str, list[tuple[str, str]]]:
    """What is wrong, and each fault with its place."""
    if not isinstance(refusal, Faults):
        return plain(refusal), []
    return plain(refusal.heading), [(place, plain(fault)) for place, fault in refusal.faults]


def refusal_data(refusal: Refusal) -> Reply:
    message, faults = explained(refusal)
    told = {"error": message, "kind": type(refusal).__name__, "faults": faults}
    return data(told, status_of(refusal))


def turned_away(request: AnyRequest, status: int, message: str) -> Reply:
    """A reply that needs no key and reads nothing from the campaign."""
    message = plain(message)
    if wants_page(request):
        return html(render("door.html", title=title_of(status), message=message), status)
    return data({"error": message, "kind": "Refusal", "faults": []}, status)
