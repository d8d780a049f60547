// Making and updating elements, and keeping one tap from counting twice.

const DOUBLE_TAP_MS = 500;
const FINGER_PIXELS = 40;

export const $ = (id) => document.getElementById(id);
export const all = (selector) => document.querySelectorAll(selector);
export const write = (selector, text) => all(selector).forEach((node) => node.textContent === text || (node.textContent = text));

// Children are appended as nodes or text, never as HTML, so a name cannot become markup.
export function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children.filter(Boolean));
  return node;
}

// Like replaceChildren, but a child that has not changed stays, and so keeps the focus and a tap in progress.
export function fill(parent, children) {
  const old = [...parent.children];
  const wanted = children.map((child) => {
    const index = old.findIndex((node) => node.isEqualNode(child));
    return index < 0 ? child : old.splice(index, 1)[0];
  });
  old.forEach((node) => node.remove());
  wanted.forEach((node, index) => node === parent.children[index] || parent.insertBefore(node, parent.children[index]));
}

// A button with nothing to do keeps its place, and the focus.
export function offer(button, text, onclick) {
  Object.assign(button, { textContent: text, onclick: onclick || null, ariaDisabled: String(!onclick) });
}

// A name may have 100 characters. Where there is no room for them, it gives way to the words around it.
export function shorten(text, names, most) {
  const long = names.filter((name) => [...name].length > most).sort((a, b) => b.length - a.length);
  return long.reduce((short, name) => short.replaceAll(name, () => `${[...name].slice(0, most - 1).join("")}…`), text);
}

// A question is answered by one of `answers`, each the properties of a button.
export function ask(title, answers) {
  const dialog = $("question");
  function button(answer) {
    const onclick = () => {
      dialog.close();
      answer.onclick();
    };
    return el("button", { ...answer, onclick });
  }
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("div").replaceChildren(...answers.map(button));
  dialog.showModal();
  ignoreRepeat();
}

let lastClick, spentClick;

// The last click has changed what is under the finger, so another in the same place is a slip.
// UNO is excepted, since it is meant to follow hard on a tap on the card just above it.
export const ignoreRepeat = () => (spentClick = lastClick);

const isRepeat = (click) =>
  spentClick &&
  (click.target !== $("call") || spentClick.target === $("call")) &&
  click.timeStamp - spentClick.timeStamp < DOUBLE_TAP_MS &&
  Math.hypot(click.x - spentClick.x, click.y - spentClick.y) < FINGER_PIXELS;

function onClick(click) {
  if (!click.isTrusted) return;
  if (isRepeat(click)) {
    click.preventDefault();
    return click.stopPropagation();
  }
  lastClick = click;
  if (click.target.closest("dialog button")) ignoreRepeat();
}

addEventListener("click", onClick, { capture: true });
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  else if (!["Enter", " "].includes(event.key)) spentClick = null;
});
