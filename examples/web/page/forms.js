// Making a table and taking a seat. The server checks every field, and the page shows its answer.

import { $, el } from "./dom.js";
import { request, tableId, token } from "./server.js";
import { say } from "./words.js";

// What the player has set. It is kept when the preset or the language changes.
let chosen = {};

const titleOf = (name) => name.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

function showRefusal(form, { error, fields = [] }) {
  form.querySelector(".problem")?.remove();
  const refused = [...form.elements].filter((input) => fields.includes(input.name));
  for (const input of form.elements) input.ariaInvalid = refused.includes(input) ? "true" : null;
  if (!error) return;
  const problem = el("p", { className: "problem", role: "alert" }, say(error));
  const input = refused.findLast((each) => each.name in chosen) ?? refused[0];
  (input?.closest("label") ?? form.lastElementChild).after(problem);
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
  problem.scrollIntoView({ block: "nearest" });
}

function onSubmit(form, path, details, then) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const reply = await request(path, { name: form.elements.name.value.trim(), token, ...details() });
    showRefusal(form, reply);
    if (!reply.error) then?.(reply);
  };
}

function control({ name, kind, choices, labels, optional }, value) {
  if (kind === "switch") return el("input", { name, type: "checkbox", checked: value });
  if (kind === "number") return el("input", { name, value, inputMode: "numeric", placeholder: optional ? say("none") : "" });
  const options = choices.map((choice, n) => el("option", { value: choice, selected: choice === value }, labels[n]));
  return el("select", { name }, ...options);
}

export async function showForm() {
  const form = $("create");
  const { options, presets, error } = await request("/api/settings");
  form.hidden = false;
  showRefusal(form, { error });
  if (error) return;
  const { preset, turn_seconds } = form.elements;
  const rules = () => ({ ...presets[preset.value], ...chosen });

  function listChanges() {
    const differs = ({ name }) => String(rules()[name] ?? "") !== String(presets[preset.value][name] ?? "");
    const labels = options.filter(differs).map((option) => option.label);
    $("changed").hidden = !labels.length;
    $("changed").firstChild.textContent = say("Your changes: {}", labels.join(", "));
  }

  function drawOptions() {
    const field = (option) => el("label", {}, option.label, control(option, rules()[option.name]), el("small", {}, option.help));
    $("options").replaceChildren(...options.map(field));
    listChanges();
  }

  const presetOption = (value) => el("option", { value, selected: value === preset.value }, say(titleOf(value)));
  preset.replaceChildren(...Object.keys(presets).map(presetOption));
  preset.onchange = drawOptions;
  $("options").oninput = ({ target }) => {
    chosen[target.name] = target.type === "checkbox" ? target.checked : target.value;
    listChanges();
  };
  $("undo").onclick = () => {
    chosen = {};
    drawOptions();
  };
  drawOptions();
  onSubmit(form, "/api/tables", () => ({ turn_seconds: Number(turn_seconds.value), rules: rules() }), ({ table }) => {
    localStorage.setItem(table, token);
    location.assign(`/t/${table}`);
  });
}

// The new seat arrives over the socket, like any other change.
onSubmit($("join"), `/api/tables/${tableId}/seats`, () => ({}));
