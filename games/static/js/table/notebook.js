// Saves my notes as I type, and how far I have looked, so that both follow me to another browser.

import { $, on, state, texts } from "./page.js";
import { call } from "./server.js";

const SAVE_DELAY_MS = 1500;

const saved = {};
let unsaved = {};
let timer;

export async function save() {
  const changes = unsaved;
  if (!Object.keys(changes).length) return;
  unsaved = {};
  const { ok, lost, data } = await call("PATCH", "notebook/", changes, { keepalive: true });
  if (ok) Object.assign(saved, changes);
  else if (lost) write({ ...changes, ...unsaved });
  if ("notes" in changes && $("notes-status")) $("notes-status").textContent = ok ? texts.saved : data.detail;
}

export function write(changes) {
  Object.assign(unsaved, changes);
  clearTimeout(timer);
  timer = setTimeout(save, SAVE_DELAY_MS);
}

export function markSeen() {
  const seen = { seen_results: state.results, seen_moves: state.moves };
  const isNew = Object.keys(seen).some((field) => seen[field] !== saved[field]);
  if (isNew && !$("news").open && !document.hidden) write(seen);
}

on("input", ({ target }) => {
  if (target.id !== "notes") return;
  $("notes-status").textContent = "";
  write({ notes: target.value });
});
on("htmx:load", () => {
  if ($("notes") && "notes" in unsaved) $("notes").value = unsaved.notes;
});
on("focusout", ({ target }) => target.id === "notes" && save());
$("news").addEventListener("close", () => {
  markSeen();
  save();
});
document.addEventListener("visibilitychange", save);
addEventListener("pagehide", save);
