// A table: its lobby or menu, and the updates that drive the rest of the page.

import { useGlossary } from "./cards.js";
import { $, all, ask, el, fill, shorten, write } from "./dom.js";
import { editHandicap } from "./forms.js";
import { drawGame } from "./game.js";
import { showRefusal } from "./hand.js";
import { drawNews } from "./news.js";
import { drawResult } from "./result.js";
import { connect, request, send, tableId, token } from "./server.js";
import { keepTranslated, say, sayRefusal } from "./words.js";

let deadline;

const confirmThen = (question, answer, message) => ask(question, [{ textContent: answer, onclick: () => send(message) }]);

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

// Explains a change at the table that someone else made.
function hint({ view, seat, seated, removed, result }) {
  if (removed) return say("The host has removed you from this table.");
  if (view?.is_over && !seated.includes(seat)) return say("This game is over. You can take a seat once a player starts another.");
  return !view && result ? say("The last game is over, and the table is ready for another.") : "";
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
  [$("lobby").hidden, $("dead-end").hidden] = [Boolean(view), true];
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
  if (message.error && $("game").hidden && $("lobby").hidden) return showDeadEnd(message.error);
  const isAtCards = !$("game").hidden && !$("menu").open;
  if (message.error) return isAtCards ? showRefusal(message) : keepTranslated($("refusal"), () => sayRefusal(message));
  const { view } = message;
  deadline = view && !view.is_over && performance.now() + message.seconds_left * 1000;
  // The prompt for a question lists its options. This page has buttons for them, so it shows only the question.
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
  keepTranslated($("dead-end").firstElementChild, () => say(reason));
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
for (const button of all("[data-opens]")) button.onclick = () => $(button.dataset.opens).showModal();
$("add-bot").onclick = () => send({ do: "add_bot", level: $("level").value });
$("start").onclick = () => send({ do: "start" });
$("leave").onclick = () => confirmThen(say("Leave this game? You cannot come back to it."), say("Leave"), { do: "leave" });
setInterval(drawClock, 200);
