"""The Litestar app: the routes of every page, the event stream and the static files."""

import logging
from typing import Any

from anyio import CapacityLimiter, to_thread
from litestar import Litestar, Response, get
from litestar.exceptions import HTTPException
from litestar.handlers import HTTPRouteHandler
from litestar.response import Stream

from target20.errors import Forbidden, Refusal, Unusable
from target20.web import inputs, limits, replies
from target20.web.assets import assets
from target20.web.inputs import Inputs
from target20.web.live import Pulse
from target20.web.replies import AnyRequest, Reply
from target20.web.routes import Route, all_routes
from target20.web.site import Seat, Site
from target20.web.visit import Visit

THREADS = 32
_MESSAGES = {404: "Check the address, or go back to the table.", 413: "That is too much to send."}


def make_app(site: Site, pulse: Pulse) -> Litestar:
    # Handlers have threads of their own, so that slow ones never starve the door or the pulse.
    threads = CapacityLimiter(THREADS)
    handlers = [_handler(route, site, pulse, threads) for route in all_routes()]
    return Litestar(
        [*handlers, _events(pulse), *map(_asset, assets())],
        exception_handlers={Exception: _failed},
        openapi_config=None,
        logging_config=None,
    )


def _handler(route: Route, site: Site, pulse: Pulse, threads: CapacityLimiter) -> HTTPRouteHandler:
    async def handle(request: AnyRequest) -> Response[Any]:
        # Only someone who may use the route gets to send it a body.
        given = await inputs.read(request) if _admits(route, request) else Inputs()
        reply = await to_thread.run_sync(
            _serve, route, site, request, given, abandon_on_cancel=True, limiter=threads
        )
        if route.method == "POST":
            pulse.nudge()
        return reply

    return HTTPRouteHandler(
        route.path,
        http_method=route.method,
        status_code=200,
        request_max_body_size=route.body,
        opt={"players": route.players},
    )(handle)


def _admits(route: Route, request: AnyRequest) -> bool:
    return route.players or not request.state.seat.player


def _serve(route: Route, site: Site, request: AnyRequest, given: Inputs) -> Reply:
    visit = Visit(site, request.state.seat, request.scope["path"], given)
    # Litestar leaves a slash before a parameter that takes the rest of the path.
    parameters = {
        name: value.removeprefix("/") if isinstance(value, str) else value
        for name, value in request.path_params.items()
    }
    try:
        if not _admits(route, request):
            raise Forbidden("Only the referee may do that.")
        if route.campaign and not visit.has_campaign and replies.wants_page(request):
            return replies.redirect("/start")
        return route.handler(visit, **parameters)
    except Refusal as refusal:
        if not replies.wants_page(request):
            return replies.refusal_data(refusal)
        if isinstance(refusal, Unusable):
            raise
        status = replies.status_of(refusal)
        return visit.page("refused.html", status, title=replies.title_of(status), refusal=refusal)


def _events(pulse: Pulse) -> HTTPRouteHandler:
    @get("/events", opt={"players": True})
    async def events(request: AnyRequest) -> Stream:
        seat: Seat = request.state.seat
        if pulse.streams[seat.key] >= limits.STREAMS:
            raise HTTPException("Too many screens are open with this key.", status_code=429)
        return Stream(pulse.revisions(seat), media_type="text/event-stream")

    return events


def _asset(name: str) -> HTTPRouteHandler:
    text, media_type = assets()[name]

    @get(f"/static/{name}", opt={"players": True})
    async def asset() -> Response[str]:
        return Response(text, media_type=media_type)

    return asset


def _failed(request: AnyRequest, error: Exception) -> Reply:
    if isinstance(error, Refusal):
        return replies.turned_away(request, replies.status_of(error), str(error))
    if isinstance(error, HTTPException) and error.status_code < 500:
        message = _MESSAGES.get(error.status_code, error.detail)
        return replies.turned_away(request, error.status_code, message)
    logging.getLogger(__name__).error("%a failed", request.scope["path"], exc_info=error)
    return replies.turned_away(request, 500, "The program failed. Its terminal has the details.")
