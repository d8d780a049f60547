// Choose a language, then show the form or a table.

import { $, el } from "./dom.js";
import { showForm } from "./forms.js";
import { request, tableId } from "./server.js";
import { showDeadEnd, showTable } from "./table.js";
import { language, useLanguage } from "./words.js";

async function show(code) {
  await useLanguage(code);
  $("language").value = language;
  if (location.pathname === "/") await showForm();
  else if (tableId) showTable();
  else showDeadEnd("there is no such table: check the link");
}

const { languages = ["en"] } = await request("/api/settings");
const ownName = (code) => new Intl.DisplayNames(code, { type: "language" }).of(code);
$("language").append(...languages.map((value) => el("option", { value }, ownName(value))));
$("language").onchange = ({ target }) => {
  localStorage.setItem("language", target.value);
  show(target.value);
};
const wanted = [localStorage.getItem("language"), ...navigator.languages.map((tag) => tag.split("-")[0])];
show(wanted.find((code) => languages.includes(code)) ?? "en");
