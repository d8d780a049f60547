// The hand. A first tap picks a card and says what it does, and a second plays it.

import { glossary, picture } from "./cards.js";
import { $, ask, el, fill, ignoreRepeat, offer } from "./dom.js";
import { act } from "./server.js";
import { say } from "./words.js";

const MANY_CARDS = 12;

let view, moves, unplayable;
let picked = null; // The id of a card's button.
let calling = false;

const buttons = new Map(); // By id, so that a card keeps its button for as long as it is held.
const movesOf = (card) => moves.filter((move) => move.action.card === card);
const idOf = (card, copy) => `${card} #${copy}`;

// A new element starts at its top, and an equal one stays as far as it has been scrolled.
export const showAbout = (...parts) => fill($("about"), [el("p", {}, ...parts)]);

function explain(card, refusal) {
  const { name, help } = glossary.cards[card];
  showAbout(el("b", {}, name), " ", refusal && el("em", {}, refusal), " ", help);
}

function pick(id) {
  const button = buttons.get(id);
  picked = button ? id : null;
  for (const each of buttons.values()) {
    each.ariaPressed = String(each === button);
    each.tabIndex = each === (button ?? $("hand").firstChild) ? 0 : -1;
  }
  const ways = button ? movesOf(button.value) : [];
  if (button) explain(button.value, !ways.length && view.turn === view.player && unplayable[view.hand.indexOf(button.value)]);
  else showAbout(buttons.size ? say("Pick a card to see what it does.") : "");
  offer($("play"), view.phase === "give" ? say("Give") : say("Play"), ways.length > 0 && (() => play(ways)));
}

// Ask only what is left open: first the colour, then the target or whether more cards follow.
function play(ways) {
  const twins = (a, b) => ["color", "target", "more"].every((field) => a.action[field] === b.action[field]);
  const callsAsWanted = (way) => Boolean(way.action.uno) === calling;
  ways = ways.filter((way) => callsAsWanted(way) || !ways.some((other) => twins(way, other) && callsAsWanted(other)));
  if (ways.length === 1) {
    act(ways[0].action, view);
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

function drawCall() {
  const canCall = moves.some((move) => move.action.uno);
  calling &&= canCall;
  const toggle = () => {
    calling = !calling;
    ignoreRepeat();
    drawCall();
  };
  $("call").ariaPressed = canCall ? String(calling) : null;
  offer($("call"), calling ? "✓ UNO!" : "UNO!", canCall && toggle);
}

function cardButton(card, id) {
  const button = buttons.get(id) ?? el("button", { id, value: card });
  fill(button, [picture(card)]);
  button.className = movesOf(card).length ? "playable" : "";
  button.onclick = () => (picked === id ? $("play").click() : pick(id));
  button.onfocus = () => button.matches(":focus-visible") && pick(id);
  return button;
}

export function drawHand(message, legalMoves, isNewDecision) {
  ({ view, unplayable } = message);
  moves = legalMoves;
  const hand = $("hand");
  const focusedPlace = [...hand.children].indexOf(document.activeElement);
  const cards = message.hands[view.player] ?? [];
  const held = cards.map((card, place) => cardButton(card, idOf(card, place - cards.indexOf(card))));
  buttons.clear();
  held.forEach((button) => buttons.set(button.id, button));
  fill(hand, held);
  hand.ariaLabel = say("Your hand");
  hand.classList.toggle("many", held.length > MANY_CARDS);

  // If the card with the focus has gone, its neighbour takes over.
  if (focusedPlace >= 0 && !hand.contains(document.activeElement)) (held[focusedPlace] ?? held.at(-1) ?? $("move")).focus();
  if (hand.querySelector(":focus-visible")) picked = document.activeElement.id;
  if (isNewDecision && view.drawn) {
    picked = idOf(view.drawn, 0);
    buttons.get(picked).scrollIntoView({ block: "nearest" });
  }
  pick(picked);
  drawCall();
}

$("hand").onkeydown = (event) => {
  const all = [...buttons.values()];
  const perRow = getComputedStyle($("hand")).gridTemplateColumns.split(" ").length;
  const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -perRow, ArrowDown: perRow, Home: -Infinity, End: Infinity }[event.key];
  if (!step) return;
  event.preventDefault();
  const next = all[Math.max(0, Math.min(all.length - 1, all.indexOf(event.target) + step))];
  next.focus();
  pick(next.id);
};

// A card on the table explains itself too.
$("seats").onclick = $("top").onclick = ({ target }) => {
  if (!target.dataset.card) return;
  pick(null);
  explain(target.dataset.card);
};
