"""Play in the browser: `python examples/web/server.py`, then open the address that it prints."""

import argparse
import asyncio
import json
from contextlib import suppress
from pathlib import Path
from typing import Any

import attrs
import uvicorn
from rooms import Outbox, Rooms, post
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route, WebSocketRoute
from starlette.staticfiles import StaticFiles
from starlette.websockets import WebSocket, WebSocketDisconnect
from tables import RequestError, Table

import uno_rules as uno

PAGE = Path(__file__).with_name("page")
MAX_MESSAGE_BYTES = 16_384
TURN_SECONDS = range(1, 601)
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
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_MESSAGE_BYTES:
            raise RequestError(f"a request may have at most {MAX_MESSAGE_BYTES:,} bytes")
    return parse(body)


async def page(request: Request) -> Response:
    return FileResponse(
        PAGE / "index.html", headers={"Content-Security-Policy": "default-src 'self'"}
    )


async def settings(request: Request) -> Response:
    """What the page needs to build its form, so that it has no list of options of its own."""
    presets = {name: uno.to_dict(rules) for name, rules in uno.PRESETS.items()}
    return JSONResponse(
        {"options": [attrs.asdict(option) for option in uno.OPTIONS], "presets": presets}
    )


async def make_table(request: Request) -> Response:
    body = await read_body(request)
    seconds = body.get("turn_seconds", 30)
    if type(seconds) is not int or seconds not in TURN_SECONDS:
        raise RequestError(f"a turn lasts from {TURN_SECONDS[0]} to {TURN_SECONDS[-1]} seconds")
    table = Table(uno.from_dict(body.get("rules", {}), uno.Rules), seconds)
    token = table.sit(body.get("name"))
    return JSONResponse({"table": request.app.state.rooms.add(table), "token": token})


async def take_seat(request: Request) -> Response:
    body = await read_body(request)
    table = request.app.state.rooms.get(request.path_params["table"])
    return JSONResponse({"token": table.sit(body.get("name"))})


async def refuse(request: Request, error: Exception) -> Response:
    return JSONResponse({"error": str(error)}, status_code=400)


async def connect(socket: WebSocket) -> None:
    """The first message carries the token, which keeps it out of addresses and logs."""

    async def receive() -> dict[str, Any]:
        frame = await socket.receive()
        if frame["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return parse(frame.get("text"))

    async def deliver(outbox: Outbox) -> None:
        with suppress(
            WebSocketDisconnect, RuntimeError
        ):  # It has closed, which `receive` will find.
            while True:
                await socket.send_text(json.dumps(await outbox.get()))

    await socket.accept()
    try:
        token = str((await receive()).get("token") or "")
        with socket.app.state.rooms.watch(socket.path_params["table"], token) as (table, outbox):
            delivery = asyncio.create_task(deliver(outbox))
            try:
                while True:
                    try:
                        message = await receive()
                        table.handle(table.seat_of(token), message)
                    except REFUSALS as error:
                        post(outbox, {"error": str(error)})
            finally:
                delivery.cancel()
    except REFUSALS as error:
        await socket.close(4000, str(error)[:100])
    except WebSocketDisconnect:
        pass


def make_app(database: Path, bot_pause: float) -> Starlette:
    routes = [
        Route("/", page),
        Route("/t/{table}", page),
        Route("/api/settings", settings),
        Route("/api/tables", make_table, methods=["POST"]),
        Route("/api/tables/{table}/seats", take_seat, methods=["POST"]),
        WebSocketRoute("/api/tables/{table}", connect),
        Mount("/page", StaticFiles(directory=PAGE)),
    ]
    app = Starlette(routes=routes, exception_handlers=dict.fromkeys(REFUSALS, refuse))
    app.state.rooms = Rooms(database, bot_pause)
    return app


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--host", default="127.0.0.1", help="only this machine, by default")
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--database", type=Path, default=Path("uno-tables.sqlite3"))
    parser.add_argument("--bot-pause", type=float, default=1.2, help="seconds before each bot acts")
    args = parser.parse_args()
    app = make_app(args.database, args.bot_pause)
    uvicorn.run(
        app, host=args.host, port=args.port, ws_max_size=MAX_MESSAGE_BYTES, access_log=False
    )


if __name__ == "__main__":
    main()
