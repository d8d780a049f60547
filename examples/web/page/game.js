// The seats, the piles and the buttons. Every choice on offer comes from the view's legal_actions.

import { asBacks, glossary, picture, smallCards } from "./cards.js";
import { $, ask, el, fill, offer } from "./dom.js";
import { drawHand } from "./hand.js";
import { act, send } from "./server.js";
import { say } from "./words.js";

let decision;

function seatBox({ view, hands, away }, seat) {
  const partner = view.teams.find((team) => team.includes(seat)).find((other) => other !== seat);
  const remarks = [
    seat === view.player && say("you"),
    away.includes(seat) && say("away"),
    !view.in_round.includes(seat) && say("out of this round"),
    view.exposed === seat && say("forgot UNO!"),
    partner !== undefined && say("partner: {}", view.names[partner]),
  ];
  const faces = seat !== view.player && hands[seat]?.length > 0 && smallCards(hands[seat]);
  const backs = view.backs?.[seat].length > 0 && asBacks(smallCards(view.backs[seat]), say("backs"));
  const awaited = seat === view.turn && !view.is_over;
  const size = view.hand_sizes[seat];
  const details = el(
    "div",
    { className: "details" },
    el("b", { title: view.names[seat] }, awaited && "▶ ", el("bdi", {}, view.names[seat])),
    el("small", {}, say("points: {}", view.scores[seat])),
    el("small", { className: "remarks" }, remarks.filter(Boolean).join(", ")),
  );
  const count = el("b", { className: "count", role: "img", ariaLabel: say("cards: {}", size) }, String(size));
  const shown = (faces || backs) && el("div", { className: "shown" }, faces, backs);
  return el("div", { className: awaited ? "seat awaited" : "seat" }, count, details, shown);
}

function drawPiles(view) {
  fill($("draw-pile"), [view.draw_back ? asBacks(picture(view.draw_back), say("back")) : picture("back")]);
  $("draw-size").textContent = say("cards: {}", view.draw_size);
  fill($("top"), [picture(view.top)]);
  const color = view.color && el("b", { className: `pill ${view.color}` }, glossary.colors[view.color]);
  $("color").replaceChildren(color ?? "", view.direction === 1 ? " →" : " ←");
}

// Each kind of action has a button of its own that never moves. The last takes all the other kinds.
function drawButtons(view, moves) {
  const ofType = (type) => moves.find((move) => move.action.type === type);
  const put = (id, move, idleText) => offer($(id), move?.label ?? idleText, move && (() => act(move.action, view)));
  put("catch", ofType("catch"), say("Catch"));
  put("challenge", ofType("challenge"), say("Challenge"));
  if (ofType("call_uno")) put("call", ofType("call_uno"));

  const rest = moves.filter(({ action }) => !action.card && !["catch", "challenge", "call_uno"].includes(action.type));
  const answer = ({ action, label }) => ({ textContent: label, className: action.color ?? "", onclick: () => act(action, view) });
  if (rest.length > 1) offer($("move"), say("Choose…"), () => ask($("prompt").textContent, rest.map(answer)));
  else put("move", rest[0], say("Draw"));
  if (view.is_over) offer($("move"), say("Play again"), view.player !== null && (() => send({ do: "again" })));
  $("draw-pile").onclick = ofType("draw") ? $("move").onclick : null;
}

export function drawGame(message) {
  const { view, labels } = message;
  const moves = view.legal_actions.map((action, index) => ({ action, label: labels[index] }));
  const isNewDecision = decision !== view.decision_id;
  decision = view.decision_id;
  if (isNewDecision && !$("menu").open) $("question").close();
  $("game").dataset.step = view.step;
  $("game").classList.toggle("open", Boolean(view.backs) || (view.rules.open_hands ?? "off") !== "off");
  document.body.dataset.side = view.side ?? "";
  fill($("seats"), view.in_game.map((seat) => seatBox(message, seat)));
  if (isNewDecision) document.querySelector(".awaited")?.scrollIntoView({ block: "nearest" });
  drawPiles(view);
  drawHand(message, moves, isNewDecision);
  drawButtons(view, moves);
}
