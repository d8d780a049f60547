// The round's log, and the latest notice, which stays until the player closes it.
// The server sends both again on each connection, so they survive a reload and follow the language.

import { smallCards } from "./cards.js";
import { $, el, fill, shorten } from "./dom.js";
import { tableId } from "./server.js";

let round, step, late, notice;

function drawNotice() {
  $("notices").hidden = !notice || sessionStorage.getItem(tableId) === `${round} ${notice.step}`;
  const box = ({ text, cards = [] }) => el("div", {}, el("p", {}, text), smallCards(cards));
  fill($("notices").lastChild, notice?.parts.map(box) ?? []);
}

function addToLog(entry, { view: { names, player, is_over }, prompt }) {
  const short = (text) => shorten(text, names, 20);
  const isStillLate = entry.timed_out === late;
  ({ step, timed_out: late } = entry);
  // Tables saved by 1.2 have no event for a time-out. When the game is over, the prompt already names the winner.
  const lacksEvent = late !== null && !isStillLate && !entry.news.includes(entry.time_out_text);
  const lines = [...(lacksEvent ? [entry.time_out_text] : []), ...entry.news].filter((line) => !is_over || line !== prompt).map(short);
  if (lines.length) $("news").prepend(el("li", {}, ...lines.map((line) => el("div", {}, `${line} `))));
  if (entry.notices.length) notice = { step, parts: entry.notices.map((part) => ({ ...part, text: short(part.text) })) };
  else if (late !== null && late === player) notice = { step, parts: [...(isStillLate ? notice.parts : []), { text: lines.join(" ") }] };
}

export function drawNews(message) {
  const { view, log } = message;
  if (!view) {
    round = null;
    return sessionStorage.removeItem(tableId);
  }
  if (log || view.round_number !== round) {
    [round, step, late, notice] = [view.round_number, -1, null, null];
    $("news").replaceChildren();
  }
  for (const entry of log ?? [message]) if (entry.step > step) addToLog(entry, message);
  drawNotice();
}

$("notices").firstChild.onclick = () => {
  sessionStorage.setItem(tableId, `${round} ${notice.step}`);
  drawNotice();
};
