// Keeps the count of tables waiting for me in the title, the header and on the app's icon.

import { request } from "./api.js";

const EVERY_MS = 30_000;
const { waitingUrl, waiting } = document.body.dataset;

export function showWaiting(count) {
  document.title = (count ? `(${count}) ` : "") + document.title.replace(/^\(\d+\) /, "");
  for (const badge of document.querySelectorAll("[data-waiting-count]")) {
    badge.textContent = count;
    badge.hidden = !count;
  }
  const icon = document.querySelector('link[rel="icon"]');
  icon.setAttribute("href", count ? icon.dataset.waiting : icon.dataset.idle);
  navigator.setAppBadge?.(count).catch(() => {});
}

/** Resolves to the turns that wait for me, or to nothing if the server can't be reached. */
export async function refreshWaiting() {
  try {
    // It names no player, so that a timer never reloads a page with a half-filled form.
    const { ok, text } = await request(waitingUrl, { headers: { "X-Player": "" } });
    if (!ok) return;
    const answer = JSON.parse(text);
    showWaiting(answer.waiting);
    return answer.turns;
  } catch {
    // Offline: the last count stands until the next try.
  }
}

document.addEventListener("region-filled", ({ target }) => {
  const count = target.firstElementChild?.dataset.count;
  if (count) showWaiting(Number(count));
});

showWaiting(Number(waiting));
if (waitingUrl) {
  setInterval(refreshWaiting, EVERY_MS);
  document.addEventListener("visibilitychange", () => document.hidden || refreshWaiting());
}
