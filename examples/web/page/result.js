// The result of the last round. It opens when the round ends, and only the player closes it.

import { smallCards } from "./cards.js";
import { $, el, fill, offer } from "./dom.js";
import { say } from "./words.js";

let shown;

function row({ place, name, knocked_out, eliminated, left, cards, worth, points, total }) {
  const remarks = [knocked_out && say("knocked out"), eliminated && say("eliminated"), left && say("left the game")];
  const player = [place && `${place}. `, el("bdi", {}, name), el("small", {}, remarks.filter(Boolean).join(", "))];
  const numbers = [worth ?? "?", points && `+${points}`, total].map((number) => el("td", {}, String(number)));
  return el("tr", {}, el("th", { scope: "row" }, ...player, smallCards(cards, [])), ...numbers);
}

export function drawResult({ result, view }) {
  const dialog = $("result");
  const isNew = shown === undefined ? view?.result : result && shown !== `${result.round} ${result.is_over}`;
  shown = result && `${result.round} ${result.is_over}`;
  $("open-result").hidden = !result;
  if (!result) return dialog.close();

  dialog.querySelector("h2").textContent = result.is_over ? say("Game over") : say("Round {}", result.round);
  dialog.querySelector("form p").hidden = result.is_over; // The summary already names the winner.
  fill($("summary"), result.summary.map((line) => el("p", {}, line)));
  fill(dialog.querySelector("tbody"), result.rows.map(row));
  // Between rounds, the table's last button deals or starts another game. The dialog repeats it.
  offer($("go-on"), $("move").textContent, view?.result && $("move").onclick);
  if (isNew) dialog.showModal();
}
