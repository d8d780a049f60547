"""A stand-in for Telegram's Bot API on the loopback address, which enforces Telegram's limits."""

import json
import math
import threading
import time
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import count
from urllib.parse import parse_qsl

TOKEN = "123456:made-up_secret-of-the-stand-in"
ME = {"id": 123456, "is_bot": True, "first_name": "UNO", "username": "stand_in_bot"}


class RefusedError(Exception):
    def __init__(self, code, description, **parameters):
        self.reply = {"ok": False, "error_code": code, "description": description}
        self.reply["parameters"] = parameters


def chat_of(chat):
    return {"id": chat, "type": "group" if chat < 0 else "private"}


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, -1

    def do_POST(self):
        fields = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        reply = self.server.call(self.path, fields)
        body = json.dumps(reply).encode()
        self.send_response(reply.get("error_code", 200))
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class BotApi(ThreadingHTTPServer):
    """It keeps each chat's messages. A request that breaks a limit is refused, and in `breaches`."""

    def __init__(self, clock=time.monotonic):
        super().__init__(("127.0.0.1", 0), Handler)
        self.url, self.clock = f"http://127.0.0.1:{self.server_port}/bot", clock
        self.lock, self.ids = threading.Condition(), count(1)
        self.updates, self.answers, self.breaches = [], {}, []
        self.chats = defaultdict(dict)  # From a chat to its messages, by their id.
        self.history = defaultdict(list)  # From a chat to each (time, method, text) that it got.
        self.started, self.blocked = set(), set()
        self.faults = defaultdict(list)  # From a chat to the errors that its next requests get.
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def handle_error(self, request, client_address):
        """A bot that stops drops its connections. Any other error fails the request."""

    def type(self, user, chat, text):
        if chat == user["id"]:
            self.started.add(chat)
            self.blocked.discard(chat)
        command = {"type": "bot_command", "offset": 0, "length": len(text.split()[0])}
        message = {"message_id": next(self.ids), "date": 1, "chat": chat_of(chat), "from": user}
        self.push(message={**message, "text": text, "entities": [command]})

    def press(self, user, data):
        key = str(next(self.ids))
        self.push(callback_query={"id": key, "from": user, "chat_instance": "1", "data": data})
        return key

    def push(self, **update):
        with self.lock:
            self.updates.append({"update_id": next(self.ids), **update})
            self.lock.notify_all()

    def text(self, chat):
        """Of the chat's last message."""
        with self.lock:
            return [{"text": ""}, *self.chats[chat].values()][-1]["text"]

    def buttons(self, chat):
        """From label to data, on the chat's last message."""
        with self.lock:
            rows = [{"rows": []}, *self.chats[chat].values()][-1]["rows"]
        return {key["text"]: key.get("callback_data") for row in rows for key in row}

    def call(self, path, fields):
        token, _, method = path.removeprefix("/bot").partition("/")
        try:
            if token != TOKEN:
                raise RefusedError(401, "Unauthorized")
            with self.lock:
                return {"ok": True, "result": self.answer(method, fields)}
        except RefusedError as error:
            return error.reply

    def require(self, holds, description, code=400, **parameters):
        if not holds:
            self.breaches.append(description)
            raise RefusedError(code, description, **parameters)

    def answer(self, method, fields):
        match method:
            case "getMe":
                return ME
            case "getUpdates":
                first = int(fields.get("offset", 0))
                self.updates = [each for each in self.updates if each["update_id"] >= first]
                self.lock.wait_for(lambda: self.updates, min(0.2, float(fields.get("timeout", 0))))
                return list(self.updates)
            case "answerCallbackQuery":
                self.require(len(fields.get("text", "")) <= 200, "Bad Request: MESSAGE_TOO_LONG")
                self.answers[fields["callback_query_id"]] = fields.get("text", "")
            case "deleteMessage":
                if not self.chats[int(fields["chat_id"])].pop(int(fields["message_id"]), None):
                    raise RefusedError(400, "Bad Request: message to delete not found")
            case "sendMessage" | "editMessageText":
                return self.write(method, int(fields["chat_id"]), fields)
            case _:
                self.require(method == "deleteWebhook", f"Not Found: {method}", 404)
        return True

    def write(self, method, chat, fields):
        if self.faults[chat]:
            raise self.faults[chat].pop(0)
        if chat in self.blocked:
            raise RefusedError(403, "Forbidden: bot was blocked by the user")
        if chat > 0 and chat not in self.started:
            raise RefusedError(403, "Forbidden: bot can't initiate conversation with a user")
        rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
        message = {"text": fields.get("text", ""), "rows": rows}
        self.check_content(message, fields)
        self.check_rate(chat)
        key = int(fields.get("message_id") or next(self.ids))
        if method == "editMessageText" and key not in self.chats[chat]:
            raise RefusedError(400, "Bad Request: message to edit not found")
        self.history[chat].append((self.clock(), method, message["text"]))
        if self.chats[chat].get(key) == message:
            raise RefusedError(400, "Bad Request: message is not modified")
        self.chats[chat][key] = message
        return {"message_id": key, "date": 1, "chat": chat_of(chat), "text": message["text"]}

    def check_content(self, message, fields):
        keys = [key for row in message["rows"] for key in row]
        self.require(0 < len(message["text"]) <= 4096, "Bad Request: message is empty or too long")
        self.require(len(keys) <= 100, "Bad Request: reply markup is too long")
        for key in keys:
            fits = "url" in key or 0 < len(key["callback_data"].encode()) <= 64
            self.require(fits and key["text"], "Bad Request: BUTTON_DATA_INVALID")
        # Telegram allows this, but would then read a player's name as markup.
        self.require("parse_mode" not in fields, "Bad Request: only plain text is expected")

    def check_rate(self, chat):
        """A group takes 20 messages or edits a minute. A private chat takes one a second, on average."""
        most, seconds = (20, 60) if chat < 0 else (5, 3)
        if len(self.history[chat]) >= most:
            wait = self.history[chat][-most][0] + seconds - self.clock()
            self.require(wait <= 0, "Too Many Requests", 429, retry_after=math.ceil(wait))
