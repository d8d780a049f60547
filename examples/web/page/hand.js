// The hand. A first tap picks a card and says what it does, and a second plays it.

import { glossary, picture } from "./cards.js";
import { $, ask, el, fill, ignoreRepeat, offer } from "./dom.js";
import { act } from "./server.js";
import { say } from "./words.js";

let view, screen;
let picked = null; // The id of a card's button.
let armed = false; // Whether one more tap plays it. That never carries over to another decision.
let calling = false;
let sent = null; // A play on its way to the server, which `view` does not show yet.

const buttons = new Map(); // By id, so that a card keeps its button for as long as it is held.
const movesOf = (card) => screen.buttons.filter((move) => move.action.card === card);
const isExposed = () => screen.buttons.some(({ action }) => action.type === "call_uno");
const idOf = (card, copy) => `${card} #${copy}`;

const showAbout = (...parts) => fill($("about"), [el("span", {}, ...parts)]);
const explain = ({ name, help }, whyNot) => showAbout(el("b", {}, name), " ", whyNot && el("em", {}, whyNot), " ", help);

function pick(id, arm = true) {
  const button = buttons.get(id);
  [picked, armed] = button ? [id, arm] : [null, false];
  for (const each of buttons.values()) {
    each.ariaPressed = String(armed && each === button);
    each.tabIndex = each === (button ?? $("hand").firstChild) ? 0 : -1;
  }
  const ways = button ? movesOf(button.value) : [];
  const held = button && screen.hand.find(({ card }) => card === button.value);
  if (held) explain(held, !ways.length && view.turn === view.player && !view.question && held.why_not);
  else showAbout(buttons.size > 0 && say("Pick a card to see what it does."));
  offer($("play"), view.phase === "give" ? say("Give") : say("Play"), ways.length > 0 && (() => play(ways)));
}

// Ask only what is left open: first the colour, then the target or whether more cards follow.
function play(ways) {
  const twins = (a, b) => ["color", "target", "more"].every((field) => a.action[field] === b.action[field]);
  const callsAsWanted = (way) => Boolean(way.action.uno) === calling;
  ways = ways.filter((way) => callsAsWanted(way) || !ways.some((other) => twins(way, other) && callsAsWanted(other)));
  if (ways.length === 1) {
    act(ways[0].action, view);
    sent = { needsCall: movesOf(ways[0].action.card).some((way) => way.action.uno && twins(way, ways[0])) };
    drawCall();
    return pick(null);
  }
  const colors = [...new Set(ways.map((way) => way.action.color))];
  const byColor = (color) => ({
    textContent: glossary.colors[color],
    className: color,
    onclick: () => play(ways.filter((way) => way.action.color === color)),
  });
  const byLabel = (way) => ({ textContent: way.label, onclick: () => play([way]) });
  ask(glossary.cards[ways[0].action.card].name, colors.length > 1 ? colors.map(byColor) : ways.map(byLabel));
}

// Before a play, UNO is a switch that goes with it. From the moment the play is sent, it is the late call.
function drawCall() {
  const isLate = sent?.needsCall || isExposed();
  const isEarly = !sent && screen.buttons.some(({ action }) => action.uno);
  calling &&= isLate || isEarly;
  function press() {
    if (isLate) act({ type: "call_uno", player: view.player }, view);
    calling = !calling;
    ignoreRepeat();
    drawCall();
  }
  $("call").ariaPressed = isLate || isEarly ? String(calling) : null;
  offer($("call"), calling ? "✓ UNO!" : "UNO!", (isLate ? !calling : isEarly) && press);
}

function cardButton(card, id) {
  const button = buttons.get(id) ?? el("button", { id, value: card });
  fill(button, [picture(card)]);
  button.className = movesOf(card).length ? "playable" : "";
  button.onclick = () => (picked === id && armed ? $("play").click() : pick(id));
  button.onfocus = () => button.matches(":focus-visible") && pick(id);
  return button;
}

export function drawHand(message, isNewDecision) {
  if (isNewDecision && view?.drawn) picked = null; // It was picked for the player, who has now kept it.
  // A late call that is still on its way keeps its tick. A new connection may have lost it, or the play.
  if (sent && isNewDecision) [sent, calling] = [null, calling && message.view.exposed === message.seat];
  if (message.log) [sent, calling] = [null, false];
  ({ view, screen } = message);
  const hand = $("hand");
  const focusedPlace = [...hand.children].indexOf(document.activeElement);
  const cards = message.hands[view.player] ?? [];
  const held = cards.map((card, place) => cardButton(card, idOf(card, place - cards.indexOf(card))));
  buttons.clear();
  held.forEach((button) => buttons.set(button.id, button));
  fill(hand, held);
  hand.ariaLabel = say("Your hand");
  hand.style.setProperty("--cards", held.length);

  armed &&= !isNewDecision;
  // If the card with the focus has gone, its neighbour takes over.
  if (focusedPlace >= 0 && !hand.contains(document.activeElement)) (held[focusedPlace] ?? held.at(-1) ?? $("move")).focus();
  if (isNewDecision && view.drawn) {
    [picked, armed] = [idOf(view.drawn, 0), true];
    buttons.get(picked).scrollIntoView({ block: "nearest" });
  }
  pick(picked, armed);
  drawCall();
}

export function showRefusal(sentence) {
  [sent, calling] = [null, calling && !isExposed()];
  drawCall();
  showAbout(el("strong", {}, sentence));
}

$("hand").onkeydown = (event) => {
  const all = [...buttons.values()];
  const perRow = all.filter((each) => each.offsetTop === all[0].offsetTop).length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + step))];
  next.focus();
  pick(next.id);
};

// A card on the table explains itself too, and a tap beside the cards puts the explanation away.
$("board").onclick = ({ target }) => {
  pick(null);
  if (target.dataset.card) explain(glossary.cards[target.dataset.card]);
};
