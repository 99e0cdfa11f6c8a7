// Keeps my tables up to date. The server holds each request until something changes.

import { sleep } from "../helpers.js";
import { showWaiting } from "../waiting.js";

const RETRY_MS = 5000;
// A busy table, or a server that holds nothing, must not make this spin.
const BREATH_MS = 500;
const lists = document.getElementById("my-tables");
let watching;

async function watch() {
  watching?.abort();
  // A hidden tab gives its connection back: a browser has only six for each site.
  if (document.hidden) return;
  const { signal } = (watching = new AbortController());
  while (!signal.aborted) {
    try {
      const response = await fetch(`${lists.dataset.url}?seen=${lists.firstElementChild.dataset.edition}`, { signal });
      if (response.status === 401) return location.reload();
      if (!response.ok) throw new Error(response.statusText);
      if (response.status === 200) show(await response.text());
      await sleep(BREATH_MS);
    } catch {
      await sleep(RETRY_MS);
    }
  }
}

function show(html) {
  const focused = lists.contains(document.activeElement) && document.activeElement.getAttribute("href");
  lists.innerHTML = html;
  if (focused) lists.querySelector(`[href="${focused}"]`)?.focus();
  showWaiting(Number(lists.firstElementChild.dataset.count));
}

document.addEventListener("visibilitychange", watch);
watch();
