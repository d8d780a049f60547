// Making and updating elements, and ignoring accidental double taps.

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

// Like replaceChildren, but it keeps unchanged children, so they do not lose the focus or a tap in progress.
export function fill(parent, children) {
  const old = [...parent.children];
  const wanted = children.map((child) => {
    const index = old.findIndex((node) => node.isEqualNode(child));
    return index < 0 ? child : old.splice(index, 1)[0];
  });
  old.forEach((node) => node.remove());
  wanted.forEach((node, index) => node === parent.children[index] || parent.insertBefore(node, parent.children[index]));
}

// A button without an action looks disabled, but keeps its place and the focus.
export function offer(button, text, onclick) {
  Object.assign(button, { textContent: text, onclick: onclick || null, ariaDisabled: String(!onclick) });
}

// A name can have 100 characters. This shortens the names in a text, so the other words stay visible.
export function shorten(text, names, most) {
  const long = names.filter((name) => [...name].length > most).sort((a, b) => b.length - a.length);
  return long.reduce((short, name) => short.replaceAll(name, () => `${[...name].slice(0, most - 1).join("")}…`), text);
}

// Opens a dialog with a button for each answer. An answer has the properties of its button.
export function ask(title, answers) {
  const dialog = $("question");
  const button = (answer) => el("button", { ...answer, onclick: () => (dialog.close(), answer.onclick()) });
  dialog.querySelector("h2").textContent = title;
  dialog.querySelector("div").replaceChildren(...answers.map(button));
  dialog.showModal();
  ignoreRepeat();
}

let lastClick, spentClick;

// The last click changed what is under the finger, so a quick second click there is an accident.
// The UNO button is an exception: players press it straight after the card just above it.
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
addEventListener("input", () => (spentClick = null));
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && event.repeat) event.preventDefault();
  else if (!["Enter", " "].includes(event.key)) spentClick = null;
});
