"""Play in the browser: `python examples/web/server.py`, then open the address that it prints."""

import argparse
import asyncio
import json
import math
import secrets
import sqlite3
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import messages
import uvicorn
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from store import Store, Watcher
from tables import RequestError, Table

import uno_rules as uno
from uno_rules import svg

PAGE = Path(__file__).with_name("page")
# On Windows, Python would guess these from the registry, which often calls a script plain text.
MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
FILES = {p.relative_to(PAGE).as_posix(): p for p in PAGE.rglob("*") if p.suffix in MEDIA_TYPES}
POLICY = {"Content-Security-Policy": "default-src 'self'"}
MAX_MESSAGE_BYTES = 16_384
MAX_CLOSE_REASON_BYTES = 123


def parse(text: str | bytes | None) -> dict[str, Any]:
    with suppress(TypeError, ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise RequestError("a message must be a JSON object")


async def read_body(request: Request) -> dict[str, Any]:
    # Another site cannot make a browser send this content type without our permission.
    if not request.headers.get("content-type", "").startswith("application/json"):
        raise RequestError("send the request as application/json")
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_MESSAGE_BYTES:
                raise RequestError(f"a request may have at most {MAX_MESSAGE_BYTES:,} bytes")
    except ClientDisconnect:
        raise RequestError("the request was cut short") from None
    return parse(body)


def language_of(connection: HTTPConnection) -> str:
    return uno.Language.best(connection.query_params.get("language")).code


def token_in(body: dict[str, Any]) -> str:
    """A browser that makes its own token keeps its seat even if our reply is lost."""
    token = body.get("token", secrets.token_urlsafe(24))
    if not isinstance(token, str) or len(token) < 32:
        raise RequestError("a token must be text of at least 32 characters")
    return token


async def page(request: Request, error: Exception | None = None) -> Response:
    """One of the page's files. Any other address gets the page, which offers a new table."""
    name = request.path_params.get("file", "index.html")
    path = FILES.get(name, FILES["index.html"])
    status = 404 if error or name not in FILES else 200
    headers = POLICY | {"Cache-Control": "no-cache"}
    return FileResponse(path, status, headers, MEDIA_TYPES[path.suffix])


async def picture(request: Request) -> Response:
    card, colors = request.path_params["card"], request.query_params.getlist("color")
    draw = svg.back if card == "back" else partial(svg.card, card, colors=colors)
    image = draw(language=language_of(request))
    return Response(image, 200, POLICY | {"Cache-Control": "max-age=3600"}, MEDIA_TYPES[".svg"])


async def settings(request: Request) -> Response:
    return JSONResponse(messages.settings(language_of(request)))


async def glossary(request: Request) -> Response:
    table = await request.app.state.store.get(request.path_params["table"])
    return JSONResponse(messages.glossary(table.rules, language_of(request)))


async def make_table(request: Request) -> Response:
    body = await read_body(request)
    seconds, token = body.get("turn_seconds", 30), token_in(body)
    if type(seconds) is not int or not 1 <= seconds <= 600:
        raise RequestError("a turn lasts from 1 to 600 seconds", "turn_seconds")
    table = Table(uno.from_dict(body.get("rules", {}), uno.Rules), seconds)
    table.sit(token, body)
    return JSONResponse({"table": await request.app.state.store.add(table), "token": token})


async def change_table(request: Request, edit: Callable[..., None]) -> Response:
    body = await read_body(request)
    change = partial(edit, token=(token := token_in(body)), message=body)
    await request.app.state.store.change(request.path_params["table"], change)
    return JSONResponse({"token": token})


async def refuse(request: Request, error: Exception) -> Response:
    return JSONResponse(messages.refusal(error, language_of(request)), status_code=400)


async def connect(socket: WebSocket) -> None:
    """The first message carries the token, which keeps it out of addresses and logs."""

    async def receive() -> dict[str, Any]:
        frame = await socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return parse(frame.get("text"))

    async def deliver(watcher: Watcher) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # `receive` handles a closed socket.
            while True:
                await socket.send_text(json.dumps(await watcher.outbox.get()))

    store, table_id = socket.app.state.store, socket.path_params["table"]
    language = language_of(socket)
    await socket.accept()
    try:
        watcher = Watcher(str((await receive()).get("token") or ""), language)
        async with store.watch(table_id, watcher):
            delivery = asyncio.create_task(deliver(watcher))
            try:
                while True:
                    try:
                        edit = partial(Table.handle, token=watcher.token, message=await receive())
                        await store.change(table_id, edit)
                    except uno.UnoError as error:
                        watcher.post(messages.refusal(error, language))
            finally:
                delivery.cancel()
    except uno.UnoError as error:
        reason = messages.refusal(error, language)["error"].encode(errors="replace")
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000, reason[:MAX_CLOSE_REASON_BYTES].decode(errors="ignore"))
    except WebSocketDisconnect:
        pass


def make_app(database: Path, bot_pause: float) -> Starlette:
    sit, handle = partial(change_table, edit=Table.sit), partial(change_table, edit=Table.handle)
    routes = [
        Route("/", page),
        Route("/t/{table}", page),
        Route("/page/{file:path}", page),
        Route("/cards/{card}.svg", picture),
        Route("/api/settings", settings),
        Route("/api/tables", make_table, methods=["POST"]),
        Route("/api/tables/{table}/glossary", glossary),
        Route("/api/tables/{table}/seats", sit, methods=["POST"]),
        Route("/api/tables/{table}/requests", handle, methods=["POST"]),
        WebSocketRoute("/api/tables/{table}", connect),
    ]
    store, handlers = Store(database, max(0, bot_pause)), {404: page, uno.UnoError: refuse}
    app = Starlette(routes=routes, exception_handlers=handlers, lifespan=store.lifespan)
    app.state.store = store
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="only this machine, by default")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", type=Path, default=Path("uno-tables.sqlite3"))
    parser.add_argument("--bot-pause", type=float, default=1.2, help="seconds before each bot acts")
    args = parser.parse_args()
    if not math.isfinite(args.bot_pause):
        parser.error("--bot-pause must be a number of seconds, such as 1.2")
    if not 0 <= args.port <= 65_535:
        parser.error("--port must be from 0 to 65535")
    try:
        app = make_app(args.database, args.bot_pause)
    except sqlite3.Error as error:
        parser.error(f"cannot keep tables in {args.database} ({error}): give another --database")
    limits = {"ws_max_size": MAX_MESSAGE_BYTES, "timeout_graceful_shutdown": 3}
    uvicorn.run(app, host=args.host, port=args.port, access_log=False, **limits)


if __name__ == "__main__":
    main()
