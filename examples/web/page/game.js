// The seats, the piles and the buttons. Every action that they offer comes from the server.

import { asBacks, glossary, picture, smallCards, useColors } from "./cards.js";
import { $, all, el, fill, offer, shorten } from "./dom.js";
import { drawHand, follow } from "./hand.js";
import { act, send } from "./server.js";
import { say } from "./words.js";

const MOST_BACKS = 12;

let decision;

function seatBox({ view, hands, away, handicaps }, seat) {
  const partner = view.teams.find((team) => team.includes(seat)).find((other) => other !== seat);
  const remarks = [
    view.exposed === seat && say("forgot UNO!"),
    seat === view.player && say("you"),
    !view.in_round.includes(seat) && say("out of this round"),
    away.includes(seat) && say("away"),
    partner !== undefined && shorten(say("partner: {}", view.names[partner]), view.names, 10),
    handicaps[seat] && say("handicap"),
  ];
  const faces = seat !== view.player && hands[seat]?.length > 0 && smallCards(hands[seat]);
  const backs = view.backs?.[seat].length > 0 && asBacks(smallCards(view.backs[seat], []), say("backs"));
  const hasTurn = seat === view.turn && !view.is_over;
  const size = view.hand_sizes[seat];
  const fan = Array.from({ length: Math.min(size, MOST_BACKS) }, () => el("i"));
  return el(
    "div",
    { className: hasTurn ? "seat current" : "seat", ariaCurrent: String(hasTurn) },
    el("b", { className: "count", role: "img", ariaLabel: say("cards: {}", size) }, String(size)),
    el("b", { className: "name", title: view.names[seat] }, el("bdi", {}, view.names[seat])),
    el("small", {}, say("points: {}", view.scores[seat]), " ", el("em", {}, remarks.filter(Boolean).join(", "))),
    faces || backs ? el("div", { className: "shown" }, faces, backs) : el("div", { className: "fan" }, ...fan),
  );
}

function drawPiles(view) {
  fill($("draw-pile"), [view.draw_back ? asBacks(picture(view.draw_back, []), say("back")) : picture("back", [])]);
  $("draw-size").textContent = say("cards: {}", view.draw_size);
  fill($("top"), [picture(view.top)]);
  const color = view.color && el("b", { className: `pill ${view.color}` }, glossary.colors[view.color]);
  $("color").replaceChildren(color ?? "", view.direction === 1 ? " →" : " ←");
}

// Catch and Challenge have their own buttons, which never move. The last button offers all other actions.
function drawButtons({ view, screen, seated }, isNewDecision) {
  const ofType = (type) => screen.buttons.find((move) => move.action.type === type);
  const put = (id, move, idleText) => offer($(id), move ? shorten(move.label, view.names, 10) : idleText, move && (() => act(move.action, view)));
  put("catch", ofType("catch"), say("Catch"));
  put("challenge", ofType("challenge"), say("Challenge"));

  const rest = screen.buttons.filter(({ action }) => !action.card && !["catch", "challenge", "call_uno"].includes(action.type));
  const choose = () => follow({ prompt: view.question?.text ?? screen.prompt, items: rest }, (action) => act(action, view));
  if (rest.length > 1 || ofType("choose")) offer($("move"), say("Choose…"), choose);
  else put("move", rest[0], say("Draw"));
  if (isNewDecision && ofType("choose")) {
    $("move").click();
    $("question").querySelector("form button").focus(); // So a key meant for a card only presses Cancel.
  }
  if (view.is_over) offer($("move"), say("Play again"), seated.includes(view.player) && (() => send({ do: "again" })));
  $("draw-pile").onclick = ofType("draw") ? $("move").onclick : null;
}

function drawMods({ mods }) {
  $("open-mods").textContent = say("Mods: {}", mods.length);
  for (const node of all("#open-mods, .in-force")) node.hidden = !mods.length;
  for (const list of all(".in-force ul")) fill(list, mods.map((mod) => el("li", {}, mod)));
}

export function drawGame(message) {
  const { view } = message;
  const isNewDecision = decision !== view.decision_id || Boolean(message.log);
  decision = view.decision_id;
  if (isNewDecision && !$("menu").open) $("question").close();
  useColors(view.colors);
  $("game").dataset.step = view.step;
  $("game").classList.toggle("open", Boolean(view.backs) || (view.rules.open_hands ?? "off") !== "off");
  $("game").classList.toggle("my-turn", view.turn === view.player && !view.is_over);
  document.body.dataset.side = view.side ?? "";
  fill($("seats"), view.in_game.map((seat) => seatBox(message, seat)));
  drawPiles(view);
  drawMods(message.screen);
  drawHand(message, isNewDecision);
  drawButtons(message, isNewDecision);
}
