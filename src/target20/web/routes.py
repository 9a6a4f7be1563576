"""Declaring routes. Every module of `web/pages/` is searched for them."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from target20 import discovery
from target20.web import limits, pages

if TYPE_CHECKING:
    from target20.web.replies import Reply

Handler = Callable[..., "Reply"]


class Nav(NamedTuple):
    """An entry in the navigation. The first four are under the thumb on a phone."""

    label: str
    icon: str  # a name in templates/icons.html
    order: int  # under 50 is play, under 80 is reference, and the rest is the campaign


class Route(NamedTuple):
    """Its handler runs in a thread, and takes a `Visit` and then the parameters of the path."""

    method: Literal["GET", "POST"]
    path: str
    handler: Handler
    players: bool
    campaign: bool
    nav: Nav | None = None
    body: int = limits.BODY


def get(
    path: str, *, players: bool = False, campaign: bool = True, nav: Nav | None = None
) -> Callable[[Handler], Route]:
    """The referee's, unless `players`. With `campaign=False` it works when none is open."""
    return lambda handler: Route("GET", path, handler, players, campaign, nav)


def post(
    path: str, *, players: bool = False, campaign: bool = True, body: int = limits.BODY
) -> Callable[[Handler], Route]:
    """As `get`. `body` is the most bytes that may be sent."""
    return lambda handler: Route("POST", path, handler, players, campaign, body=body)


@cache
def all_routes() -> list[Route]:
    found = {
        value: None
        for word in discovery.words(pages)
        for module in discovery.load(pages, word)
        for value in vars(module).values()
        if isinstance(value, Route)
    }
    return list(found)


@cache
def navigation(player: bool, campaign: bool) -> list[tuple[str, Nav]]:
    links = [
        (route.path, route.nav)
        for route in all_routes()
        if route.nav and (route.players or not player) and (campaign or not route.campaign)
    ]
    return sorted(links, key=lambda link: link[1].order)
