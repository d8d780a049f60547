// Choose a language, then show the form or a table.

import { $, el } from "./dom.js";
import { showForm } from "./forms.js";
import { request, tableId } from "./server.js";
import { showDeadEnd, showTable } from "./table.js";
import { useLanguage } from "./words.js";

async function show(code) {
  await useLanguage(code);
  if (location.pathname === "/") await showForm();
  else if (tableId) showTable();
  else showDeadEnd("there is no such table: check the link");
}

const wishes = [localStorage.getItem("language"), ...navigator.languages];
const { languages = ["en"], language: best = "en" } = await request("/api/settings", null, wishes);
const ownName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code);
$("language").append(...languages.map((value) => el("option", { value, selected: value === best }, ownName(value))));
$("language").onchange = ({ target }) => {
  localStorage.setItem("language", target.value);
  show(target.value);
};
show(best);
