"""Play in the browser: `python examples/web/server.py`, then open the address that it prints."""

import argparse
import asyncio
import json
import math
import secrets
import sqlite3
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import messages
import uvicorn
from rooms import Rooms, Watcher
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket, WebSocketDisconnect
from tables import RequestError, Table

import uno_rules as uno
from uno_rules import svg

PAGE = Path(__file__).with_name("page")
# Left to guess, Python asks the Windows registry, which may well say that a script is plain text.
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
REFUSALS = (RequestError, uno.UnoError)


def parse(text: str | bytes | None) -> dict[str, Any]:
    with suppress(TypeError, ValueError, RecursionError):
        if isinstance(message := json.loads(text), dict):
            return message
    raise RequestError("a message must be a JSON object")


async def read_body(request: Request) -> dict[str, Any]:
    # Another site cannot make a browser send this type without our leave.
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
    """Every route takes `?language=`. Like a browser's own request, it is only a preference."""
    language = connection.query_params.get("language")
    return language if language in uno.LANGUAGES else "en"


def token_in(body: dict[str, Any]) -> str:
    """A browser that makes its own token keeps its seat even if our reply is lost."""
    token = body.get("token", secrets.token_urlsafe(24))
    if not isinstance(token, str) or len(token) < 32:
        raise RequestError("a token must be text of at least 32 characters")
    return token


async def page(request: Request, error: Exception | None = None) -> Response:
    """One of the page's files. Any other address gets the page itself, which offers a way on."""
    name = request.path_params.get("file", "index.html")
    path = FILES.get(name, FILES["index.html"])
    status = 404 if error or name not in FILES else 200
    headers = POLICY | {"Cache-Control": "no-cache"}
    return FileResponse(path, status, headers, MEDIA_TYPES[path.suffix])


async def picture(request: Request) -> Response:
    card, language = request.path_params["card"], language_of(request)
    if card == "back":
        image = svg.back(language=language)
    else:
        image = svg.card(card, language=language, colors=request.query_params.getlist("color"))
    return Response(image, 200, POLICY | {"Cache-Control": "max-age=3600"}, MEDIA_TYPES[".svg"])


async def settings(request: Request) -> Response:
    return JSONResponse(messages.settings(language_of(request)))


async def glossary(request: Request) -> Response:
    table = await request.app.state.rooms.get(request.path_params["table"])
    return JSONResponse(messages.glossary(table.rules, language_of(request)))


async def make_table(request: Request) -> Response:
    body = await read_body(request)
    seconds, token = body.get("turn_seconds", 30), token_in(body)
    if type(seconds) is not int or not 1 <= seconds <= 600:
        raise RequestError("a turn lasts from 1 to 600 seconds", "turn_seconds")
    table = Table(uno.from_dict(body.get("rules", {}), uno.Rules), seconds)
    table.sit(body.get("name"), token)
    return JSONResponse({"table": await request.app.state.rooms.add(table), "token": token})


async def take_seat(request: Request) -> Response:
    body = await read_body(request)
    token = token_in(body)
    sit = partial(Table.sit, name=body.get("name"), token=token)
    await request.app.state.rooms.change(request.path_params["table"], sit)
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
        with suppress(WebSocketDisconnect, RuntimeError):  # It has closed, as `receive` will find.
            while True:
                await socket.send_text(json.dumps(await watcher.outbox.get()))

    rooms, table_id = socket.app.state.rooms, socket.path_params["table"]
    language = language_of(socket)
    await socket.accept()
    try:
        watcher = Watcher(str((await receive()).get("token") or ""), language)
        async with rooms.watch(table_id, watcher):
            delivery = asyncio.create_task(deliver(watcher))
            try:
                while True:
                    try:
                        edit = partial(Table.handle, token=watcher.token, message=await receive())
                        await rooms.change(table_id, edit)
                    except REFUSALS as error:
                        watcher.post(messages.refusal(error, language))
            finally:
                delivery.cancel()
    except REFUSALS as error:
        reason = messages.refusal(error, language)["error"].encode(errors="replace")
        with suppress(WebSocketDisconnect, RuntimeError):
            await socket.close(4000, reason[:MAX_CLOSE_REASON_BYTES].decode(errors="ignore"))
    except WebSocketDisconnect:
        pass


def make_app(database: Path, bot_pause: float) -> Starlette:
    routes = [
        Route("/", page),
        Route("/t/{table}", page),
        Route("/page/{file:path}", page),
        Route("/cards/{card}.svg", picture),
        Route("/api/settings", settings),
        Route("/api/tables", make_table, methods=["POST"]),
        Route("/api/tables/{table}/glossary", glossary),
        Route("/api/tables/{table}/seats", take_seat, methods=["POST"]),
        WebSocketRoute("/api/tables/{table}", connect),
    ]
    app = Starlette(routes=routes, exception_handlers={404: page} | dict.fromkeys(REFUSALS, refuse))
    app.state.rooms = Rooms(database, bot_pause)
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
    uvicorn.run(
        app, host=args.host, port=args.port, ws_max_size=MAX_MESSAGE_BYTES, access_log=False
    )


if __name__ == "__main__":
    main()
