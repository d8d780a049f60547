// A table: its lobby or menu, and the updates that drive the rest of the page.

import { useGlossary } from "./cards.js";
import { $, ask, el, fill } from "./dom.js";
import { drawGame } from "./game.js";
import { showAbout } from "./hand.js";
import { drawNews } from "./news.js";
import { drawResult } from "./result.js";
import { connect, request, send, tableId, token } from "./server.js";
import { say } from "./words.js";

let deadline;

const confirmThen = (question, answer, message) => ask(question, [{ textContent: answer, onclick: () => send(message) }]);

function playerRow({ names, seat, host, away, removable }, number) {
  const name = names[number];
  const remarks = [number === seat && say("you"), number === host && say("host"), away.includes(number) && say("away")];
  const question = say("Remove {}?", name);
  const removal = { do: "remove", name };
  const remove = () => ($("game").hidden ? send(removal) : confirmThen(question, say("Remove"), removal));
  return el(
    "li",
    {},
    el("bdi", {}, name),
    el("small", {}, remarks.filter(Boolean).join(", ")),
    removable.includes(number) && el("button", { ariaLabel: question, onclick: remove }, say("Remove")),
  );
}

function drawTable(message) {
  const { view, seat, host } = message;
  const isHost = seat !== null && seat === host;
  if ($("game").hidden === Boolean(view)) {
    $(view ? "mine" : "lobby").append($("join"));
    if (view) $("menu").prepend($("table"));
    else $("lobby").append($("table"));
    $("menu").close();
  }
  $("lobby").hidden = Boolean(view);
  $("game").hidden = $("open-menu").hidden = !view;
  $("join").hidden = seat !== null || Boolean(view?.is_over);
  $("leave").hidden = view ? view.is_over || !view.in_game.includes(seat) : seat === null;
  $("add-bot").hidden = !isHost || Boolean(view?.is_over);
  $("start").hidden = !isHost || Boolean(view);
  fill($("players"), message.seated.map((number) => playerRow(message, number)));
  fill($("rules"), message.rules.map((line) => el("li", {}, line)));
}

function update(message) {
  if (message.error) {
    if ($("game").hidden || $("menu").open) $("refusal").textContent = say(message.error);
    else showAbout(say(message.error));
    return;
  }
  const { view } = message;
  deadline = view && !view.is_over && performance.now() + message.seconds_left * 1000;
  for (const node of document.querySelectorAll(".prompt")) node.textContent = message.prompt ?? "";
  drawTable(message);
  if (view) drawGame(message);
  drawNews(message);
  drawResult(message);
}

function drawClock() {
  const text = deadline ? `${Math.max(0, Math.ceil((deadline - performance.now()) / 1000))} s` : "";
  for (const node of document.querySelectorAll(".clock")) node.textContent = text;
}

export function showDeadEnd(reason) {
  $("lobby").hidden = $("game").hidden = true;
  $("dead-end").hidden = false;
  $("dead-end").firstElementChild.textContent = say(reason);
}

export async function showTable() {
  const glossary = await request(`/api/tables/${tableId}/glossary`);
  $("offline").hidden = !glossary.offline;
  if (glossary.offline) return setTimeout(showTable, 1000);
  if (glossary.error) return showDeadEnd(glossary.error);
  localStorage.setItem(tableId, token);
  useGlossary(glossary);
  connect(update, showDeadEnd);
}

$("link").value = location.href;
$("link").onfocus = () => $("link").select();
$("open-menu").onclick = () => $("menu").showModal();
$("add-bot").onclick = () => send({ do: "add_bot" });
$("start").onclick = () => send({ do: "start" });
$("leave").onclick = () => confirmThen(say("Leave this game for good?"), say("Leave"), { do: "leave" });
setInterval(drawClock, 200);
