// What has happened: a running log, and notices that stay until they are closed, even over a reload.

import { smallCards } from "./cards.js";
import { $, el } from "./dom.js";
import { tableId } from "./server.js";
import { language, say } from "./words.js";

const MAX_NEWS = 30;
const MAX_NOTICES = 5;

const kept = JSON.parse(sessionStorage.getItem(tableId)) ?? { step: null, notices: [] };
let logged = {};

function keep(notices, step = kept.step) {
  sessionStorage.setItem(tableId, JSON.stringify(Object.assign(kept, { notices, step })));
  const box = ({ text, cards }) => el("div", {}, el("p", {}, text), smallCards(cards));
  $("notices").firstChild.replaceChildren(...notices.map(box));
  $("notices").hidden = !notices.length;
}

export function drawNews({ view, news, notices, timed_out }) {
  if (!view || language !== logged.language) {
    $("news").replaceChildren();
    logged = { language };
  }
  if (!view) return keep([], null);
  if (view.step === logged.step) return;
  logged.step = view.step;

  const late = timed_out === null ? [] : [say("{} ran out of time.", view.names[timed_out])];
  const text = [...late, ...news].join(" ");
  if (text) $("news").prepend(el("li", {}, text));
  $("news").children[MAX_NEWS]?.remove();

  const fresh = late.length && timed_out === view.player ? [{ text, cards: [] }] : notices;
  const isFirstLook = $("notices").hidden && kept.notices.length > 0;
  if (view.step !== kept.step && fresh.length) keep([...fresh, ...kept.notices].slice(0, MAX_NOTICES), view.step);
  else if (isFirstLook) keep(kept.notices);
}

$("notices").lastChild.onclick = () => keep([]);
