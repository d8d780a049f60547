// A table: its lobby or menu, and the updates that drive the rest of the page.

import { useGlossary } from "./cards.js";
import { $, ask, el, fill, shorten, write } from "./dom.js";
import { drawGame } from "./game.js";
import { showRefusal } from "./hand.js";
import { drawNews } from "./news.js";
import { drawResult } from "./result.js";
import { connect, request, send, tableId, token } from "./server.js";
import { say } from "./words.js";

let deadline;

const confirmThen = (question, answer, message) => ask(question, [{ textContent: answer, onclick: () => send(message) }]);

function editHandicap(name, handicap) {
  const form = $("handicap").querySelector("form");
  const inputs = [...form.querySelectorAll("input")];
  $("handicap").firstElementChild.textContent = say("Handicap for {}", name);
  for (const input of inputs) input.value = handicap?.[input.dataset.key] ?? "";
  // What is no number goes as it was typed, for the server to refuse.
  const read = (text) => (/^\d+$/.test(text) ? Number(text) : text || null);
  const typed = () => Object.fromEntries(inputs.map((input) => [input.dataset.key, read(input.value.trim())]));
  form.onsubmit = ({ submitter }) => submitter.value && send({ do: "handicap", name, ...typed() });
  $("handicap").showModal();
}

function playerRow({ view, names, seat, host, away, levels, handicaps, removable }, number) {
  const [name, handicap] = [names[number], handicaps[number]];
  const remarks = [
    number === seat && say("you"),
    number === host && say("host"),
    away.includes(number) && say("away"),
    levels[number] && say(levels[number]),
    handicap?.hand_size && say("cards dealt: {}", handicap.hand_size),
    Number.isInteger(handicap?.uno_penalty) && say("cards for a missed UNO: {}", handicap.uno_penalty),
  ];
  const edit = { ariaLabel: say("Handicap for {}", name), onclick: () => editHandicap(name, handicap) };
  const question = say("Remove {}?", name);
  const removal = { do: "remove", name };
  const remove = () => ($("game").hidden ? send(removal) : confirmThen(question, say("Remove"), removal));
  return el(
    "li",
    {},
    el("div", {}, el("bdi", {}, name), el("small", {}, remarks.filter(Boolean).join(", "))),
    !view && seat === host && seat !== null && el("button", edit, say("Handicap")),
    removable.includes(number) && el("button", { ariaLabel: question, onclick: remove }, say("Remove")),
  );
}

// Why someone finds the table as it is, when that was not their doing.
function hint({ view, seat, removed, result }) {
  if (removed) return say("The host has removed you from this table.");
  if (view?.is_over && seat === null) return say("This game is over. You can take a seat once a player starts another.");
  return !view && result ? say("The last game is over, and the table is set for another.") : "";
}

function drawTable(message) {
  const { view, seat, host } = message;
  const isHost = seat !== null && seat === host;
  if ($("game").hidden === Boolean(view)) {
    $(view ? "mine" : "lobby").append($("door"));
    if (view) $("menu").prepend($("table"));
    else $("lobby").append($("table"));
    $("menu").close();
  }
  $("lobby").hidden = Boolean(view);
  $("game").hidden = $("open-menu").hidden = !view;
  if (!view) $("open-mods").hidden = true;
  write(".hint", hint(message));
  $("join").hidden = seat !== null || Boolean(view?.is_over);
  $("leave").hidden = view ? view.is_over || !view.in_game.includes(seat) : seat === null;
  $("bots").hidden = !isHost || Boolean(view?.is_over);
  $("start").hidden = !isHost || Boolean(view);
  fill($("players"), message.seated.map((number) => playerRow(message, number)));
  fill($("rules"), message.rules.map((line) => el("li", {}, line)));
}

function update(message) {
  if (message.error) {
    if ($("game").hidden || $("menu").open) $("refusal").textContent = say(message.error);
    else showRefusal(say(message.error));
    return;
  }
  const { view } = message;
  deadline = view && !view.is_over && performance.now() + message.seconds_left * 1000;
  // The prompt of someone who is asked a question lists its options, for which this page has buttons.
  const asked = view?.turn === message.seat && view.question?.text;
  write(".prompt", view ? asked || shorten(message.screen.prompt, view.names, 20) : "");
  drawTable(message);
  if (view) drawGame(message);
  drawNews(message);
  drawResult(message);
  drawClock();
}

const drawClock = () => write(".clock", deadline ? `${Math.max(0, Math.ceil((deadline - performance.now()) / 1000))} s` : "");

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
$("add-bot").onclick = () => send({ do: "add_bot", level: $("level").value });
$("start").onclick = () => send({ do: "start" });
$("leave").onclick = () => confirmThen(say("Leave this game for good?"), say("Leave"), { do: "leave" });
setInterval(drawClock, 200);
