// Requests to the server, and the socket that brings its updates.

import { $, ignoreRepeat } from "./dom.js";
import { keepTranslated, language } from "./words.js";

const REFUSED = 4000;
const NOT_SENT = { error: "that was not sent, because the connection was lost: try again" };

export const tableId = location.pathname.match(/^\/t\/([^/]+)$/)?.[1];

// The token identifies our seat. The browser makes it, so the seat is safe even if a reply is lost.
const randomToken = () => crypto.getRandomValues(new BigUint64Array(4)).join("-");
export const token = (tableId && localStorage.getItem(tableId)) || randomToken();

export function request(path, body, wishes = language) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return fetch(`${path}?language=${wishes}`, post)
    .then((reply) => reply.json())
    .catch(() => ({ error: "the server cannot be reached: try again", offline: true }));
}

let socket, retry, listener, isAwaitingReply;

export function connect(onMessage, onRefused) {
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${tableId}?language=${language}`);
  socket.onopen = () => socket.send(JSON.stringify({ token }));
  listener = onMessage;
  socket.onmessage = (event) => {
    [$("offline").hidden, isAwaitingReply] = [true, false];
    onMessage(JSON.parse(event.data));
  };
  socket.onclose = (event) => {
    $("offline").hidden = event.code === REFUSED;
    if (event.code === REFUSED) return onRefused(event.reason);
    if (isAwaitingReply) onMessage(NOT_SENT); // A connection can look open for a while after it has failed.
    [retry, isAwaitingReply] = [setTimeout(connect, 1000, onMessage, onRefused), false];
  };
}

export function send(message) {
  ignoreRepeat();
  keepTranslated($("refusal"), () => "");
  isAwaitingReply = socket.readyState === WebSocket.OPEN;
  if (isAwaitingReply) socket.send(JSON.stringify(message));
  else listener(NOT_SENT);
}

export const act = (action, view) => send({ do: "act", action, decision_id: view.decision_id });
