// What has happened: the round's log, and its latest notice, which stays until it is closed.
// The server tells both afresh on each connection, so they outlast a reload and follow the language.

import { smallCards } from "./cards.js";
import { $, el, fill, shorten } from "./dom.js";
import { tableId } from "./server.js";
import { say } from "./words.js";

let round, step, late, notice;

function drawNotice() {
  $("notices").hidden = !notice || sessionStorage.getItem(tableId) === `${round} ${notice.step}`;
  const box = ({ text, cards = [] }) => el("div", {}, el("p", {}, text), smallCards(cards));
  fill($("notices").lastChild, notice?.parts.map(box) ?? []);
}

function tell(entry, { names, player }) {
  const short = (text) => shorten(text, names, 20);
  const isStillLate = entry.timed_out === late;
  ({ step, timed_out: late } = entry);
  const lines = [...(late === null || isStillLate ? [] : [say("{} ran out of time.", names[late])]), ...entry.news].map(short);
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
  for (const entry of log ?? [message]) if (entry.step > step) tell(entry, view);
  drawNotice();
}

$("notices").firstChild.onclick = () => {
  sessionStorage.setItem(tableId, `${round} ${notice.step}`);
  drawNotice();
};
