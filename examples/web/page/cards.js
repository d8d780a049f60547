// Cards and colours: the library draws and names them.

import { el } from "./dom.js";
import { language } from "./words.js";

export let glossary;

export const useGlossary = (words) => (glossary = words);

export function picture(card) {
  const name = glossary.cards[card]?.name ?? "";
  const src = `/cards/${encodeURIComponent(card)}.svg?language=${language}`;
  const image = el("img", { className: "card", src, alt: name, title: name, draggable: false });
  if (name) image.dataset.card = card;
  return image;
}

export const smallCards = (cards) => el("div", { className: "small" }, ...cards.map(picture));

// The other side of a two-sided card looks like a face, so it is framed and labelled.
export const asBacks = (node, caption) => el("div", { className: "backs" }, el("small", {}, caption), node);
