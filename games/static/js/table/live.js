// Keeps one request waiting for the table's next change, while the page is in sight.

import { sleep } from "../helpers.js";
import { on, root, state } from "./page.js";
import { backOff, showConnection } from "./server.js";
import { show } from "./stage.js";

// The server answers within 25 s, so a longer silence means that the connection has died unnoticed.
const SILENCE_MS = 35000;
const RELOAD_AFTER_MS = 2000;

let request = new AbortController();
let wanted = false;
let returning = false;

/** Asks for the table at once: for changes that only I can see, and after any time away. */
export function refresh() {
  wanted = true;
  request.abort();
}

async function startAfresh(error) {
  console.error(error);
  await sleep(RELOAD_AFTER_MS);
  location.reload();
}

const interrupted = () => new Promise((resolve) => request.signal.addEventListener("abort", resolve));

async function fetchUpdate(atOnce) {
  const query = new URLSearchParams({ results: state.results, moves: state.moves, message: state.message, returning });
  if (!atOnce) query.set("version", state.version);
  const watchdog = setTimeout(() => {
    showConnection(false);
    refresh();
  }, SILENCE_MS);
  try {
    const response = await fetch(`${root.dataset.live}?${query}`, { signal: request.signal });
    if (response.redirected || response.status === 404) location.reload();
    if (!response.ok || response.redirected) throw new Error(response.statusText);
    return await response.text();
  } finally {
    clearTimeout(watchdog);
  }
}

export async function follow() {
  for (let failures = 0; ; ) {
    request = new AbortController();
    if (document.hidden) {
      await interrupted();
      continue;
    }
    const atOnce = wanted || failures > 0;
    wanted = false;
    const html = await fetchUpdate(atOnce).catch(() => null);
    if (html !== null) {
      failures = 0;
      returning = false;
      showConnection(true);
      // An update that can't be drawn must not leave the page stuck, looking as if nobody had moved.
      if (html) await show(html).catch(startAfresh);
    } else if (!request.signal.aborted) {
      returning ||= failures > 2;
      showConnection(false);
      await Promise.race([sleep(backOff(failures++)), interrupted()]);
    }
  }
}

document.addEventListener("visibilitychange", () => {
  returning = true;
  refresh();
});
addEventListener("online", refresh);
addEventListener("offline", refresh);
addEventListener("pageshow", (event) => event.persisted && refresh());
on("table-stale", refresh);
