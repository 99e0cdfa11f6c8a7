// Long polling: keeps one request waiting for the next change, while the page is in sight.

import { reload, request } from "./api.js";
import { backOff, sleep } from "./helpers.js";
import { fill } from "./regions.js";

const HOLD_SECONDS = 25;
// A silence this much longer than the server's hold means that the connection has died unnoticed.
const GRACE_MS = 5000;
const RELOAD_AFTER_MS = 2000;
// A busy table, or a server that holds nothing, must not make a list spin.
const BREATH_MS = 500;

/** Says in `#connection`, on a page that has one, when the server can't be reached. */
export function showConnection(connected) {
  const bar = document.getElementById("connection");
  const words = connected ? "" : bar?.dataset.offline;
  if (bar && bar.textContent !== words) bar.textContent = words;
}

/** An update that can't be drawn must not leave the page stuck, looking as if nothing had happened. */
async function startAfresh(error) {
  console.error(error);
  await sleep(RELOAD_AFTER_MS);
  await reload();
}

/**
 * Asks `address({atOnce, returning})` over and over, and awaits `show` with each answer's text, which is empty for a 204.
 * `returning` means after some time out of sight or out of reach. It ends once `isOver()`.
 * Returns a function that asks again at once.
 */
export function follow({ address, show, holdSeconds = HOLD_SECONDS, isOver = () => false }) {
  let held;
  let wanted = false;
  let returning = false;
  const interrupted = () => new Promise((resolve) => held.signal.addEventListener("abort", resolve));

  function refresh() {
    wanted = true;
    held.abort();
  }

  async function poll() {
    for (let failures = 0; !isOver(); ) {
      held = new AbortController();
      // A hidden tab gives its connection back: a browser has only six for each site.
      if (document.hidden) {
        await interrupted();
        continue;
      }
      const url = address({ atOnce: wanted || failures > 0, returning });
      const timeoutMs = holdSeconds * 1000 + GRACE_MS * Math.min(failures + 1, 6);
      wanted = false;
      const answer = await request(url, { signal: held.signal, timeoutMs }).catch(() => null);
      if (answer?.status === 404) await reload();
      if (answer?.ok) {
        failures = 0;
        returning = false;
        showConnection(true);
        await show(answer.text).catch(startAfresh);
      } else if (!held.signal.aborted) {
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
  poll();
  return refresh;
}

const followed = new WeakSet();

/**
 * Keeps each `data-follow="URL"` region up to date. Its first child's `data-edition` is sent as `?seen=`,
 * and a child without one is final.
 */
export function followRegions() {
  for (const region of document.querySelectorAll("[data-follow]")) if (!followed.has(region)) followRegion(region);
}

function followRegion(region) {
  followed.add(region);
  follow({
    isOver: () => !region.isConnected || !("edition" in region.firstElementChild.dataset),
    address() {
      const url = new URL(region.dataset.follow, location.href);
      url.searchParams.set("seen", region.firstElementChild.dataset.edition);
      return url;
    },
    async show(html) {
      if (html) fill(region, html);
      await sleep(BREATH_MS);
    },
  });
}
