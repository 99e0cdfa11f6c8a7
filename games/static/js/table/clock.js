// Deadlines: a countdown when one is near, else the time in the reader's own zone.

import { emit, on, root, state } from "./page.js";

const COUNTDOWN_SECONDS = 3600;
export const URGENT_SECONDS = 10;
const DAY_SECONDS = 24 * 3600;
const STYLES = {
  weekday: { weekday: "short" },
  date: { month: "short", day: "numeric" },
  time: { hour: "2-digit", minute: "2-digit", hourCycle: "h23" },
};

// A phone's clock may be minutes out, so time is counted from the server's.
let skew = 0;

function formatter(options) {
  const language = document.documentElement.lang;
  try {
    return new Intl.DateTimeFormat(language, { ...options, timeZone: root.dataset.zone || undefined });
  } catch {
    // An old browser does not know a zone that has been renamed since.
    return new Intl.DateTimeFormat(language, options);
  }
}

// A formatter is slow to make, and an open chat has up to 200 times to write each second.
const formatters = {};
const written = (moment, style) => (formatters[style] ??= formatter(STYLES[style])).format(moment);

export const secondsUntil = (moment) => Math.ceil((new Date(moment) - Date.now() - skew) / 1000);

function tick() {
  for (const element of document.querySelectorAll("time[data-clock]")) {
    const moment = new Date(element.dateTime);
    const left = secondsUntil(moment);
    const counting = element.dataset.clock === "deadline" && left < COUNTDOWN_SECONDS;
    const seconds = Math.max(left, 0);
    const day = Math.abs(left) < 6 * DAY_SECONDS ? "weekday" : "date";
    const words = counting
      ? `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`
      : `${written(moment, day)}\n${written(moment, "time")}`;
    if (element.textContent !== words) element.textContent = words;
    element.classList.toggle("urgent", counting && left <= URGENT_SECONDS);
  }
}

/** `at` is the server's time in an answer that has only just arrived. */
export function setClock(at) {
  skew = new Date(at) - Date.now();
}

setClock(state.now);
tick();
setInterval(() => emit("table-second"), 1000);
on("table-second", tick);
on("region-filled", tick);
