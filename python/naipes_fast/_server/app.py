"""The server's routes: the protocol under /api, its schemas, /health, and the page's files."""

from asyncio import CancelledError, timeout
from collections.abc import Collection, Iterator
from functools import partial
from mimetypes import MimeTypes
from pathlib import Path

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from naipes_fast import __version__, _native
from naipes_fast._errors import shown
from naipes_fast._server.openapi import openapi_document
from naipes_fast._server.origins import may_call
from naipes_fast._server.searches import Reply, Searches

SECONDS_TO_SEND = 30.0
_API_PATHS = ("/api", "/api/{op}", "/api/", "/api/{op}/")
_JSON = "application/json"
_PAGE = Path(__file__).parents[1] / "web"
_FILE_HEADERS = {
    "Content-Security-Policy": "default-src 'self'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}
_STATUS_OF_CODE = {"busy": 503, "internal_error": 500}


def build_app(searches: Searches, origins: Collection[str], *, is_local: bool) -> Starlette:
    """Pages from `origins` may call it, besides its own. `is_local`: it listens on loopback."""

    async def api(http: Request) -> Response:
        origin, host = http.headers.get("origin"), http.headers.get("host", "")
        if origin is not None and not may_call(origin, host, origins, is_local=is_local):
            return _forbidden(origin)
        try:
            async with timeout(SECONDS_TO_SEND):
                body, route = await _body(http), http.path_params.get("op")
        except TimeoutError:
            response = _refusal(408, "too_slow", f"the body took over {SECONDS_TO_SEND:g} seconds")
            response.headers["Connection"] = "close"
            return response
        except CancelledError:
            return _refusal(503, "busy", "the server is stopping")
        if body is None:
            limit = f"the limit is {_native.MAX_REQUEST_BYTES:,} bytes"
            return _refusal(413, "too_large", f"the request is too large: {limit}")
        request = _native.Request(body if body or route is None else b"{}", route)
        if request.may_be_slow:
            return _response(await searches.answer(request, partial(_until_gone, http)))
        return _response(request.answer())

    async def health(_: Request) -> Response:
        load = {"workers": searches.workers, "queue": searches.queue, "pending": searches.pending}
        return JSONResponse({"status": "ok", "version": __version__, **load})

    cors = Middleware(
        CORSMiddleware,
        allow_origins=list(origins),
        allow_methods=["GET", "POST"],
        allow_headers=["*"],  # A proxy in front may want Authorization, or any other.
        expose_headers=["Retry-After"],
    )
    app = Starlette(
        routes=[
            *(Route(path, api, methods=["POST"]) for path in _API_PATHS),
            *(Route(path, health) for path in ("/health", "/health/")),
            _file("/openapi.json", openapi_document().encode(), _JSON),
            _file("/schema.json", _native.schema().encode(), _JSON),
            *_page_files(),
        ],
        middleware=[cors] if origins else [],
        exception_handlers={HTTPException: _no_such_route, ClientDisconnect: _nobody_to_tell},
    )
    # Behind a proxy, a redirect would name the wrong scheme and host.
    app.router.redirect_slashes = False
    return app


async def _body(http: Request) -> bytes | None:
    """The body; None as soon as it is known to be over the limit."""
    if int(http.headers.get("content-length", 0)) > _native.MAX_REQUEST_BYTES:
        return None
    body = bytearray()
    async for piece in http.stream():
        body += piece
        if len(body) > _native.MAX_REQUEST_BYTES:
            return None
    return bytes(body)


async def _until_gone(http: Request) -> None:
    while (await http.receive())["type"] != "http.disconnect":
        pass


def _response(reply: Reply, status: int | None = None) -> Response:
    json, code = reply
    status = status or (200 if code is None else _STATUS_OF_CODE.get(code, 400))
    headers = {"Retry-After": "1"} if status == 503 else None
    return Response(json + b"\n", status, headers, _JSON)


def _refusal(status: int, code: str, message: str) -> Response:
    return _response((_native.refusal(code, message), code), status)


def _forbidden(origin: str) -> Response:
    message = f"pages from {shown(origin)} may not call this server; see --allow-origin"
    return _refusal(403, "forbidden_origin", message)


def _file(path: str, content: bytes, media_type: str) -> Route:
    async def send(_: Request) -> Response:
        return Response(content, headers=_FILE_HEADERS, media_type=media_type)

    return Route(path, send)


def _page_files() -> Iterator[Route]:
    # A new table has only Python's own types. The system's may be wrong, as on some Windows.
    types = MimeTypes()
    for file in filter(Path.is_file, _PAGE.rglob("*")):
        path = "/" + file.relative_to(_PAGE).as_posix()
        media_type = types.guess_type(file.name)[0] or "text/plain"
        yield _file(path.removesuffix("index.html"), file.read_bytes(), media_type)


async def _no_such_route(http: Request, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    origin = http.headers.get("origin")
    # A browser's preflight gets this far only when no origin is allowed.
    if origin and http.method == "OPTIONS" and "access-control-request-method" in http.headers:
        return _forbidden(origin)
    message = (
        f"there is no {http.method} {shown(http.scope['path'])}: "
        "POST a request to /api, or GET /openapi.json for every route"
    )
    code = "wrong_method" if error.status_code == 405 else "not_found"
    response = _refusal(error.status_code, code, message)
    response.headers.update(error.headers or {})
    return response


async def _nobody_to_tell(*_: object) -> Response:
    return Response(status_code=400)
