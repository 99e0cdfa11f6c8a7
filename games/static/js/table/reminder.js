// The bell on the felt copies a reminder for whoever is waited for.

import { copy } from "../share.js";
import { $, emit, on, root, texts, warn } from "./page.js";

// The reminder says how long is left, so a page that lies open must draw it again.
const FRESH_MS = 10 * 60 * 1000;

on("click", async ({ target }) => {
  const bell = target.closest("#remind");
  if (!bell) return;
  if (await copy(bell.dataset.reminder, root)) warn(texts.reminderCopied);
  else root.querySelector('[data-panel="players"]').click();
});
setInterval(() => $("remind") && !document.hidden && emit("table-stale"), FRESH_MS);
