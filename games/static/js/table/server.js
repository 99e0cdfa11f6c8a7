// Calls to the REST API, and the notice that shows while it can't be reached.

import { api, Refusal } from "../api.js";
import { sleep } from "../helpers.js";
import { $, root, texts } from "./page.js";

const TIMEOUT_MS = 15000;

export const backOff = (failures) => Math.min(500 * 2 ** failures, 5000) * (0.75 + Math.random() / 2);

export function showConnection(connected) {
  const words = connected ? "" : texts.offline;
  if ($("connection").textContent !== words) $("connection").textContent = words;
}

/** Resolves to `{ok, data}`, with `lost` set when no real answer came. `path` is relative to this table's route. */
export async function call(method, path, body, options = {}) {
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), TIMEOUT_MS);
  try {
    const url = new URL(path, location.origin + root.dataset.api);
    return { ok: true, data: await api(method, url, body, { signal: timeout.signal, ...options }) };
  } catch (error) {
    if (error instanceof Refusal && error.status < 500) return { ok: false, data: error };
    return { ok: false, lost: true, data: { detail: texts.unsent } };
  } finally {
    clearTimeout(timer);
  }
}

/** Calls until the server answers. Only for requests that are safe to repeat, as a move that names its turn is. */
export async function insist(method, path, body) {
  for (let failures = 0; ; failures++) {
    const answer = await call(method, path, body);
    showConnection(!answer.lost);
    if (!answer.lost) return answer;
    await sleep(backOff(failures));
  }
}
