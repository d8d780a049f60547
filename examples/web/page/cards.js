// Cards and colours: the library draws and names them.

import { el } from "./dom.js";
import { language } from "./words.js";

export let glossary;
let colorsInPlay = [];

export const useGlossary = (words) => (glossary = words);
export const useColors = (colors) => (colorsInPlay = colors);

// A wild card shows the colours that its player can choose.
export function picture(card, colors = colorsInPlay) {
  const name = glossary.cards[card]?.name ?? "";
  const src = `/cards/${encodeURIComponent(card)}.svg?${colors.map((color) => `color=${color}&`).join("")}language=${language}`;
  const image = el("img", { className: "card", src, alt: name, title: name, draggable: false });
  if (name) image.dataset.card = card;
  return image;
}

export const smallCards = (cards, colors) => el("div", { className: "small" }, ...cards.map((card) => picture(card, colors)));

// The other side of a two-sided card looks like a face, so it is framed and labelled.
export const asBacks = (node, caption) => el("div", { className: "backs" }, el("small", {}, caption), node);
