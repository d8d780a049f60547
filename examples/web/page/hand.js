// The hand. A first tap picks a card and says what it does, and a second plays it.

import { glossary, picture } from "./cards.js";
import { $, ask, el, fill, ignoreRepeat, offer } from "./dom.js";
import { act } from "./server.js";
import { say, sayRefusal } from "./words.js";

let view, screen, menu, refusal;
let picked = null; // The id of a card's button.
let armed = false; // Whether one more tap plays that card. Each new decision resets it.
let calling = false;
let sent = null; // A play that is on its way to the server, so `view` does not show it yet.

const menuOf = (card) => menu.items.find((item) => item.card === card);
const isExposed = () => screen.buttons.some(({ action }) => action.type === "call_uno");
const idOf = (card, copy) => `${card} #${copy}`;

const showAbout = (...parts) => fill($("about"), [el("span", {}, ...parts)]);
const explain = ({ name, help }, whyNot) => showAbout(el("b", {}, name), " ", whyNot && el("em", {}, whyNot), " ", help);

function pick(id, arm = true, refusalToShow = null) {
  const button = $(id);
  [picked, armed, refusal] = [button && id, Boolean(button) && arm, refusalToShow];
  for (const each of $("hand").children) {
    each.ariaPressed = String(armed && each === button);
    each.tabIndex = each === (button ?? $("hand").firstChild) ? 0 : -1;
  }
  const item = button && menuOf(button.value);
  const held = button && screen.hand.find(({ card }) => card === button.value);
  if (refusal) showAbout(el("strong", {}, sayRefusal(refusal)));
  else if (held) explain(held, !item && view.turn === view.player && !view.question && held.why_not);
  else showAbout(screen.hand.length > 0 && say("Pick a card to see what it does."));
  offer($("play"), view.phase === "give" ? say("Give") : say("Play"), item && (() => follow(item, play)));
}

// Asks the menu's questions until the player reaches an action. The answers to a colour question are coloured.
export function follow({ prompt, items, action }, then) {
  if (action) return then(action);
  const colorOf = (item) => (item.action ? item.action.color : colorOf(item.items[0]));
  const asksColor = new Set(items.map(colorOf)).size > 1;
  ask(prompt, items.map((item) => ({ textContent: item.label, className: asksColor ? colorOf(item) : "", onclick: () => follow(item, then) })));
}

// The menu's plays do not call UNO. The same play with the call is among the screen's buttons, if it is legal.
function play(plain) {
  const isSame = (action) => ["card", "color", "target", "more"].every((field) => action[field] === plain[field]);
  const withCall = screen.buttons.find(({ action }) => action.uno && isSame(action))?.action;
  sent = { needsCall: Boolean(withCall) };
  pick(null);
  act((calling && withCall) || plain, view);
  drawCall();
}

// Before a play, the UNO button is a switch that adds the call to the play. Afterwards, it makes a late call.
function drawCall() {
  const isLate = sent?.needsCall || isExposed();
  const isEarly = !sent && screen.buttons.some(({ action }) => action.uno);
  calling &&= isLate || isEarly;
  function press() {
    calling = !calling;
    if (isLate) act({ type: "call_uno", player: view.player }, view);
    ignoreRepeat();
    drawCall();
  }
  $("call").ariaPressed = isLate || isEarly ? String(calling) : null;
  offer($("call"), calling ? "✓ UNO!" : "UNO!", (isLate ? !calling : isEarly) && press);
}

// A card keeps its button for as long as it is in the hand.
function cardButton(card, id) {
  const button = $(id) ?? el("button", { id, value: card });
  fill(button, [picture(card)]);
  button.className = menuOf(card) ? "playable" : "";
  button.onclick = () => (picked === id && armed ? $("play").click() : pick(id));
  button.onfocus = () => button.matches(":focus-visible") && pick(id);
  return button;
}

export function drawHand(message, isNewDecision) {
  if (isNewDecision && view?.drawn) picked = null; // The page picked the drawn card, and the player kept it.
  if (message.view.step !== view?.step && isNewDecision) refusal = null;
  // A late call that is still on its way keeps its tick, except on a new connection, which may have lost it.
  if (sent && isNewDecision) [sent, calling] = [null, calling && message.view.exposed === message.seat];
  ({ view, screen, menu } = message);
  if (message.log) calling &&= !isExposed();
  const hand = $("hand");
  const focusedPlace = [...hand.children].indexOf(document.activeElement);
  const cards = message.hands[view.player] ?? [];
  const held = cards.map((card, place) => cardButton(card, idOf(card, place - cards.indexOf(card))));
  fill(hand, held);
  hand.style.setProperty("--cards", held.length);

  armed &&= !isNewDecision;
  // If the card with the focus has left the hand, its neighbour gets the focus.
  if (focusedPlace >= 0 && !hand.contains(document.activeElement)) (held[focusedPlace] ?? held.at(-1) ?? $("move")).focus();
  if (isNewDecision && view.drawn) {
    [picked, armed] = [idOf(view.drawn, 0), true];
    $(picked).scrollIntoView({ block: "nearest" });
  }
  pick(picked, armed, refusal);
  drawCall();
}

export function showRefusal(message) {
  [sent, calling] = [null, calling && !isExposed()];
  pick(picked, false, message);
  drawCall();
}

$("hand").onkeydown = (event) => {
  const all = [...$("hand").children];
  const perRow = all.filter((each) => each.offsetTop === all[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + step))].focus();
  pick(document.activeElement.id);
};

// A tap on a card on the table explains it. A tap beside the cards hides the explanation.
$("seats").onclick = $("board").onclick = ({ target }) => {
  pick(null);
  if (target.dataset.card) explain(glossary.cards[target.dataset.card]);
};
