// Talking to the server.

import { $, ignoreRepeat } from "./dom.js";
import { language } from "./words.js";

const REFUSED = 4000;

export const tableId = location.pathname.match(/^\/t\/([^/]+)$/)?.[1];

// The token holds our seat. We make it ourselves, so that a lost reply cannot lose the seat.
const randomToken = () => crypto.getRandomValues(new BigUint64Array(4)).join("-");
export const token = (tableId && localStorage.getItem(tableId)) || randomToken();

export function request(path, body) {
  const post = body && { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  return fetch(`${path}?language=${language}`, post)
    .then((reply) => reply.json())
    .catch(() => ({ error: "the server cannot be reached: try again", offline: true }));
}

let socket, retry;

export function connect(onMessage, onRefused) {
  clearTimeout(retry);
  if (socket) Object.assign(socket, { onmessage: null, onclose: null }).close();
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${tableId}?language=${language}`);
  socket.onopen = () => socket.send(JSON.stringify({ token }));
  socket.onmessage = (event) => {
    $("offline").hidden = true;
    onMessage(JSON.parse(event.data));
  };
  socket.onclose = (event) => {
    $("offline").hidden = event.code === REFUSED;
    if (event.code === REFUSED) onRefused(event.reason);
    else retry = setTimeout(connect, 1000, onMessage, onRefused);
  };
}

export function send(message) {
  ignoreRepeat();
  $("refusal").textContent = "";
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export const act = (action, view) => send({ do: "act", action, decision_id: view.decision_id });
