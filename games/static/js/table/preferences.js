// How this browser runs the table. Each choice is a data attribute of <html>, where stylesheets can read it.

import { emit, on } from "./page.js";

const DEFAULTS = { sort: "rank", pace: "steady", confirm: "no", tracker: "panel" };

export const preference = (name) => document.documentElement.dataset[name];

export function prefer(name, value) {
  document.documentElement.dataset[name] = value;
  localStorage.setItem(`paizhuo.${name}`, value);
  emit("table-preferences");
}

for (const [name, value] of Object.entries(DEFAULTS)) {
  document.documentElement.dataset[name] = localStorage.getItem(`paizhuo.${name}`) ?? value;
}

on("change", ({ target }) => {
  const name = target.dataset.preference;
  if (name) prefer(name, target.type === "checkbox" && !target.checked ? DEFAULTS[name] : target.value);
});

on("htmx:load", ({ target }) => {
  for (const input of target.querySelectorAll("[data-preference]")) {
    const value = preference(input.dataset.preference);
    if (input.type === "checkbox") input.checked = input.value === value;
    else input.value = value;
  }
});
