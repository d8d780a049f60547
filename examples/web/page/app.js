// Drawing and transport. Every choice on offer comes from the view's legal_actions.

const $ = (id) => document.getElementById(id);
const tableId = location.pathname.split("/")[2];
const SHAPES = { red: "♥", yellow: "★", green: "♣", blue: "◆", pink: "✿", teal: "▲", orange: "●", purple: "■" };
const GLYPHS = {
  skip: "⊘", reverse: "⇄", flip: "↻", "skip everyone": "⊘⊘", "discard all": "⇊", wild: "✦",
  "draw one": "+1", "draw two": "+2", "draw four": "+4", "draw five": "+5", "draw six": "+6", "draw ten": "+10",
  "draw color": "+?", "reverse draw four": "⇄+4", "color roulette": "?",
};
const BUTTONS = { draw: "Draw", pass: "Keep it", challenge: "Challenge", deal: "Deal", call_uno: "UNO!" };
const PROMPTS = {
  turn: "to play", drawn: "to play or keep the drawn card", penalty: "to answer", color: "to name a colour", round_over: "to deal",
};

let socket, latest, deadline, toastTimer, newsStep;
let calling = false;

// Children are appended as nodes or text, never as HTML, so a name cannot become markup.
function el(tag, properties, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

const words = (name) => String(name).replaceAll("_", " ");
const colorLabel = (color) => `${SHAPES[color] ?? ""} ${color}`;
const send = (message) => socket.readyState === WebSocket.OPEN && socket.send(JSON.stringify(message));
const act = (action, view) => send({ do: "act", action, decision_id: view.decision_id });

function toast(text) {
  Object.assign($("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 4000);
}

// Making and joining a table

function onSubmit(form, path, body) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const request = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body()) };
    const reply = await fetch(path, request).then((r) => r.json(), () => ({ error: "The server cannot be reached." }));
    if (reply.error) return toast(reply.error);
    localStorage.setItem(reply.table ?? tableId, reply.token);
    location.assign(`/t/${reply.table ?? tableId}`);
  };
}

function control(option) {
  const { name, kind, choices, minimum, maximum, optional } = option;
  if (kind === "switch") return el("input", { name, type: "checkbox" });
  if (kind === "choice") return el("select", { name }, ...choices.map((value) => el("option", { value }, words(value))));
  return el("input", { name, type: "number", min: minimum, max: maximum, required: !optional, placeholder: "none" });
}

async function showForm() {
  const { options, presets } = await (await fetch("/api/settings")).json();
  const fields = $("create").elements;
  const property = (option) => (option.kind === "switch" ? "checked" : "value");
  $("options").append(...options.map((o) => el("label", {}, words(o.name), control(o), el("small", {}, o.help))));
  fields.preset.append(...Object.keys(presets).map((value) => el("option", { value }, words(value))));
  fields.preset.onchange = () => options.forEach((o) => (fields[o.name][property(o)] = presets[fields.preset.value][o.name]));
  fields.preset.onchange();
  onSubmit($("create"), "/api/tables", () => ({
    name: fields.name.value.trim(),
    turn_seconds: fields.turn_seconds.valueAsNumber,
    rules: Object.fromEntries(options.map((o) => [o.name, fields[o.name].value === "" ? "none" : fields[o.name][property(o)]])),
  }));
  $("create").hidden = false;
}

// Drawing the game

function card(text, tag = "div") {
  const [first, ...rest] = text.split(" ");
  const color = first.startsWith("wild") ? null : first;
  const symbol = rest.join(" ") || first;
  const glyph = GLYPHS[symbol] ?? symbol;
  return el(
    tag,
    { className: `card ${color ?? "wild"}`, title: text, ariaLabel: text },
    el("span", { className: "shape" }, SHAPES[color] ?? "✦"),
    el("span", { className: glyph.length > 3 ? "glyph long" : "glyph" }, glyph),
    el("span", { className: "word" }, color ?? "wild"),
  );
}

const smallCards = (cards) => el("div", { className: "small" }, ...cards.map((text) => card(text)));

function seatBox(view, seat) {
  const size = view.hand_sizes[seat];
  const backs = view.backs?.[seat].length
    ? smallCards(view.backs[seat])
    : el("div", { className: "fan" }, ...Array.from({ length: Math.min(size, 12) }, () => el("i", {})));
  const remark = !view.in_round.includes(seat) ? "out" : view.exposed === seat ? "forgot UNO!" : `${size} ${size === 1 ? "card" : "cards"}`;
  const awaited = seat === view.turn && !view.is_over;
  return el(
    "div",
    { className: `seat ${awaited ? "awaited" : ""}` },
    el("b", {}, awaited ? "▶ " : "", el("bdi", {}, view.names[seat]), seat === view.player ? " (you)" : ""),
    backs,
    el("small", {}, `${remark} · ${view.scores[seat]}\u00a0pts`),
  );
}

function drawResult(view) {
  const { result } = view;
  $("result").hidden = !result;
  $("middle").hidden = Boolean(result);
  if (!result) return;
  const winners = (view.is_over ? view.winners : result.winners).map((seat) => view.names[seat]).join(" and ");
  const seats = view.is_over ? view.ranking.flat() : view.in_game;
  const row = (...cells) => el("tr", {}, ...cells.map((cell) => el("td", {}, cell)));
  $("result").replaceChildren(
    el("h2", {}, `${view.is_over ? "Game" : `Round ${view.round_number}`} won by ${winners}`),
    el("table", {}, ...seats.map((s) => row(view.names[s], smallCards(result.hands[s]), `+${result.points[s]}`, view.scores[s]))),
  );
}

// Narrow the ways to play a card by one field, asking only if they differ in it.
async function narrow(plays, field, title, label) {
  const values = [...new Set(plays.map((play) => play[field]))];
  if (values.length <= 1) return plays;
  const dialog = $("question");
  const button = (value, index) =>
    el("button", { className: field === "color" ? value : "", onclick: () => dialog.close(index) }, label(value));
  const cancel = el("button", { className: "cancel", onclick: () => dialog.close("") }, "Cancel");
  dialog.replaceChildren(el("h2", {}, title), ...values.map(button), cancel);
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return dialog.returnValue === "" ? [] : plays.filter((play) => play[field] === values[dialog.returnValue]);
}

async function play(view, index) {
  let plays = view.legal_actions.filter((action) => action.card === view.hand[index]);
  plays = await narrow(plays, "color", "Name a colour", colorLabel);
  plays = await narrow(plays, "target", "Swap hands with", (seat) =>
    seat === undefined ? "Nobody" : `${view.names[seat]} (${view.hand_sizes[seat]})`);
  const chosen = plays.find((action) => Boolean(action.uno) === calling) ?? plays[0];
  if (chosen) act({ ...chosen, index }, view);
}

function actionButton(view, action) {
  const owed = view.penalty && (view.penalty.until_color ? `until ${view.penalty.until_color}` : view.penalty.count);
  const label =
    action.type === "choose_color" ? colorLabel(action.color)
    : action.type === "catch" ? `Catch ${view.names[action.target]}!`
    : action.type === "draw" && owed ? `Draw ${owed}`
    : BUTTONS[action.type] ?? words(action.type);
  return el("button", { className: `${action.type} ${action.color ?? "main"}`, onclick: () => act(action, view) }, label);
}

function drawGame({ view, unplayable }) {
  const draw = view.legal_actions.find((action) => action.type === "draw");
  $("game").dataset.step = view.step;
  document.body.dataset.side = view.side ?? "";
  $("seats").replaceChildren(...view.in_game.map((seat) => seatBox(view, seat)));
  $("draw-pile").replaceChildren(view.draw_back ? card(view.draw_back) : el("div", { className: "card back" }));
  $("draw-pile").onclick = () => draw && act(draw, view);
  $("draw-size").textContent = `${view.draw_size} to draw`;
  $("top").replaceChildren(card(view.top));
  const inForce = el("b", { className: `pill ${view.color}` }, view.color ? colorLabel(view.color) : "no colour");
  $("color").replaceChildren(inForce, ` order ${view.direction === 1 ? "→" : "←"}`);
  const who = view.turn === view.player ? "You are" : `${view.names[view.turn]} is`;
  $("prompt").textContent = view.is_over ? "The game is over." : `${who} ${PROMPTS[view.phase] ?? "to act"}.`;
  drawResult(view);

  const buttons = view.legal_actions.filter((action) => action.type !== "play").map((action) => actionButton(view, action));
  if (view.legal_actions.some((action) => action.uno)) {
    const toggle = () => ((calling = !calling), drawGame(latest));
    buttons.push(el("button", { id: "call", ariaPressed: String(calling), onclick: toggle }, calling ? "✓ Calling UNO" : "Call UNO"));
  } else calling = false;
  $("buttons").replaceChildren(...buttons);

  $("hand").hidden = Boolean(view.result);
  $("hand").replaceChildren(...view.hand.map((text, index) => {
    const refusal = unplayable[index];
    return Object.assign(card(text, "button"), {
      ariaDisabled: String(Boolean(refusal)),
      onclick: () => (refusal ? toast(refusal) : play(view, index)),
    });
  }));
}

function update(message) {
  if (message.error) return toast(message.error);
  const { view, seat } = message;
  if (view?.decision_id !== latest?.view?.decision_id) $("question").close("");
  latest = message;
  deadline = performance.now() + message.seconds_left * 1000;
  const playing = view ? view.in_game.includes(seat) : seat !== null;
  $("join").hidden = playing || Boolean(view?.is_over);
  $("leave").hidden = !playing || Boolean(view?.is_over);
  $("lobby").hidden = Boolean(view);
  $("game").hidden = !view;
  $("footer").hidden = false;
  $("host-controls").hidden = seat === null || seat !== message.host;
  $("waiting").replaceChildren(...message.names.map((name) => el("li", {}, name)));
  $("rules").replaceChildren(...message.rules.map((line) => el("li", {}, line)));
  if (!view) return;
  drawGame(message);
  if (view.step !== newsStep) $("news").prepend(el("li", {}, message.news.join(" ")));
  newsStep = view.step;
  $("news").children[4]?.remove();
}

// Transport

function connect() {
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tables/${tableId}`);
  socket.onopen = () => send({ token: localStorage.getItem(tableId) });
  socket.onmessage = (event) => update(JSON.parse(event.data));
  socket.onclose = (event) => {
    if (event.code === 4000) return document.body.replaceChildren(el("p", { className: "panel" }, event.reason));
    toast("Reconnecting…");
    setTimeout(connect, 1000);
  };
}

if (tableId) {
  $("link").value = location.href;
  $("link").onfocus = () => $("link").select();
  $("add-bot").onclick = () => send({ do: "add_bot" });
  $("start").onclick = () => send({ do: "start" });
  $("leave").onclick = () => confirm("Leave this game for good?") && send({ do: "leave" });
  onSubmit($("join"), `/api/tables/${tableId}/seats`, () => ({ name: $("join").elements.name.value.trim() }));
  const clock = $("clock");
  setInterval(() => {
    const running = latest?.view && !latest.view.is_over;
    clock.textContent = running ? `${Math.max(0, Math.ceil((deadline - performance.now()) / 1000))} s` : "";
  }, 200);
  connect();
} else showForm();
