// Making a table and taking a seat. The server checks the fields, and the page shows its answer.

import { $, el } from "./dom.js";
import { request, tableId, token } from "./server.js";
import { say } from "./words.js";

// Where the player departs from the preset. It is kept when the preset or the language changes.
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
    const body = { name: form.elements.name.value.trim(), token, ...details() };
    const reply = body.error ? body : await request(path, body);
    showRefusal(form, reply);
    if (!reply.error) then?.(reply);
  };
}

function control({ name, kind, choices, labels, optional }, value) {
  if (kind === "switch") return el("input", { name, type: "checkbox", checked: value });
  if (kind === "number") return el("input", { name, value: value ?? "", inputMode: "numeric", placeholder: optional ? say("none") : "" });
  const options = choices.map((choice, n) => el("option", { value: choice, selected: choice === value }, labels[n]));
  return el("select", { name }, ...options);
}

// On the form a mod is one more option: a switch, or for the stack limit its number.
function asOption({ label, help, value: mod }) {
  const limit = { kind: "number", optional: true, help: say("With stacking, the most cards that a penalty may come to.") };
  return { name: mod.type, label: say(label), help, kind: "switch", mod, ...("n" in mod && limit) };
}

export async function showForm() {
  const form = $("create");
  const { options, mods, presets, error } = await request("/api/settings");
  form.hidden = false;
  showRefusal(form, { error });
  if (error) return;
  const { preset, turn_seconds } = form.elements;
  const modOptions = mods.map(asOption);
  const presetMod = (name) => presets[preset.value].mods?.find(({ type }) => type === name);

  function presetValue({ name, kind, mod }) {
    if (!mod) return presets[preset.value][name];
    return kind === "switch" ? Boolean(presetMod(name)) : presetMod(name)?.n;
  }
  const valueOf = (option) => chosen[option.name] ?? presetValue(option);

  // The list of mods replaces the preset's, so the preset's own are in it unless they are unticked.
  function details() {
    const ticked = modOptions.filter((option) => valueOf(option));
    const bad = ticked.find((option) => option.kind === "number" && !/^0*[1-9]\d{0,5}$/.test(valueOf(option)));
    if (bad) return { error: "give a whole number from 1, or leave this empty", fields: [bad.name] };
    const asMod = (option) => (option.kind === "number" ? { ...option.mod, n: Number(valueOf(option)) } : option.mod);
    const rules = Object.fromEntries(options.map((option) => [option.name, valueOf(option)]));
    return { turn_seconds: Number(turn_seconds.value), rules: { ...rules, mods: ticked.map(asMod) } };
  }

  // What is back at the preset's value is no change, and must not follow the player to the next preset.
  function listChanges() {
    const changed = [...options, ...modOptions].filter((option) => String(valueOf(option) ?? "") !== String(presetValue(option) ?? ""));
    chosen = Object.fromEntries(changed.map(({ name }) => [name, chosen[name]]));
    $("changed").hidden = !changed.length;
    $("changed").firstChild.textContent = say("Your changes: {}", changed.map((option) => option.label).join(", "));
  }

  function drawOptions() {
    const field = (option) => el("label", {}, option.label, control(option, valueOf(option)), el("small", {}, option.help));
    $("options").replaceChildren(...options.map(field));
    $("mods").replaceChildren(...modOptions.map(field));
    listChanges();
  }

  const presetOption = (value) => el("option", { value, selected: value === preset.value }, say(titleOf(value)));
  preset.replaceChildren(...Object.keys(presets).map(presetOption));
  preset.onchange = drawOptions;
  $("options").oninput = $("mods").oninput = ({ target }) => {
    chosen[target.name] = target.type === "checkbox" ? target.checked : target.value.trim();
    listChanges();
  };
  $("undo").onclick = () => {
    chosen = {};
    drawOptions();
  };
  drawOptions();
  onSubmit(form, "/api/tables", details, ({ table }) => {
    localStorage.setItem(table, token);
    location.assign(`/t/${table}`);
  });
}

// The new seat arrives over the socket, like any other change.
onSubmit($("join"), `/api/tables/${tableId}/seats`, () => ({}));
