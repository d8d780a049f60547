// The forms: making a table, taking a seat and setting a handicap. A refusal appears next to its field.

import { $, el } from "./dom.js";
import { request, tableId, token } from "./server.js";
import { keepTranslated, say, sayRefusal } from "./words.js";

// The options that the player changed from the preset. The browser's history keeps them for the Back button.
let chosen = history.state?.chosen ?? {};
let reply; // The last one, so that its refusal can be shown again in another language.

const titleOf = (name) => name.replaceAll("_", " ").replace(/\b\w/g, (letter) => letter.toUpperCase());

function showRefusal(form, { fields = [], ...refusal } = {}) {
  form.querySelector(".problem")?.remove();
  const refused = [...form.elements].filter((input) => fields.includes(input.name));
  for (const input of form.elements) input.ariaInvalid = refused.includes(input) ? "true" : null;
  if (!refusal.error) return;
  const problem = el("p", { className: "problem", role: "alert" });
  const input = refused.findLast((each) => each.name in chosen) ?? refused[0];
  const label = input?.closest("dialog label");
  keepTranslated(problem, () => (label ? `${label.textContent}: ` : "") + sayRefusal(refusal));
  (input?.closest("label") ?? form.lastElementChild).after(problem);
  input?.closest("details")?.setAttribute("open", "");
  input?.focus();
  problem.scrollIntoView({ block: "nearest" });
}

// The page checks only the fields that have a pattern. The server checks everything.
function onSubmit(form, path, details, then) {
  form.onsubmit = async (event) => {
    event.preventDefault();
    const bad = form.querySelector("input:invalid");
    const body = { name: form.elements.name?.value.trim(), token, ...details() };
    reply = bad ? { error: bad.dataset.hint, fields: [bad.name] } : await request(path, body);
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

// The form shows a mod as one more option: a checkbox, or a number for the stack limit.
function asOption({ label, help, value: mod }) {
  const limit = { kind: "number", optional: true, help: say("With stacking, the most cards that a penalty can reach.") };
  return { name: mod.type, label: say(label), help, kind: "switch", mod, ...("n" in mod && limit) };
}

export async function showForm() {
  const form = $("create");
  const { options, mods, presets, error } = await request("/api/settings");
  form.hidden = false;
  if (error) return showRefusal(form, { error });
  const { preset, turn_seconds } = form.elements;
  const modOptions = mods.map(asOption);
  const presetMod = (name) => presets[preset.value].mods?.find(({ type }) => type === name);

  function presetValue({ name, kind, mod, default: usual }) {
    if (!mod) return { [name]: usual, ...presets[preset.value] }[name];
    return kind === "switch" ? Boolean(presetMod(name)) : presetMod(name)?.n;
  }
  const valueOf = (option) => chosen[option.name] ?? presetValue(option);

  // These rules name no preset, so they have exactly the ticked mods, and a preset's mod can be unticked.
  function details() {
    const ticked = modOptions.filter((option) => valueOf(option));
    const asMod = (option) => (option.kind === "number" ? { ...option.mod, n: Number(valueOf(option)) } : option.mod);
    const rules = Object.fromEntries(options.map((option) => [option.name, valueOf(option)]));
    return { turn_seconds: Number(turn_seconds.value), rules: { ...rules, mods: ticked.map(asMod) } };
  }

  // An option that is back at the preset's value is not a change, so the next preset does not get it.
  function listChanges() {
    const changed = [...options, ...modOptions].filter((option) => String(valueOf(option) ?? "") !== String(presetValue(option) ?? ""));
    chosen = Object.fromEntries(changed.map(({ name }) => [name, chosen[name]]));
    history.replaceState({ chosen, preset: preset.value }, "");
    $("changed").hidden = !changed.length;
    $("changed").firstChild.textContent = say("Your changes: {}", changed.map((option) => option.label).join(", "));
  }

  function drawOptions() {
    const field = (option) => el("label", {}, option.label, control(option, valueOf(option)), el("small", {}, option.help));
    $("options").replaceChildren(...options.map(field));
    $("mods").replaceChildren(...modOptions.map(field));
    Object.assign(form.elements.stack_limit, { pattern: " *(0*[1-9]\\d{0,5})? *" }).dataset.hint = "give a whole number from 1, or leave this empty";
    listChanges();
  }

  const presetOption = (value) => el("option", { value, selected: value === history.state?.preset }, say(titleOf(value)));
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
  showRefusal(form, reply);
  onSubmit(form, "/api/tables", details, ({ table }) => {
    localStorage.setItem(table, token);
    location.assign(`/t/${table}`);
  });
}

export function editHandicap(name, handicap) {
  const form = $("handicap-form");
  const inputs = [...form.querySelectorAll("[pattern]")];
  $("handicap").firstElementChild.textContent = say("Handicap for {}", name);
  for (const input of inputs) input.value = handicap?.[input.name] ?? "";
  const numbers = () => Object.fromEntries(inputs.map(({ name, value }) => [name, value.trim() ? Number(value) : null]));
  onSubmit(form, `/api/tables/${tableId}/requests`, () => ({ do: "handicap", name, ...numbers() }), () => $("handicap").close());
  showRefusal(form);
  $("handicap").showModal();
}

// The new seat arrives over the socket, like any other change.
onSubmit($("join"), `/api/tables/${tableId}/seats`, () => ({}));
