// On a live clock, takes a league's player to each new table. Only once, so that they can still look at the standings.
// Unlike table/onward.js it waits for no tap and leads into a new round, since one timeout there caps the hand.

import { choice } from "../display.js";
import { tabStore } from "../storage.js";

// At a table there is the last hand's result to read first.
const READING_MS = 5000;
const SHOWN = "usher.shown";

const usher = document.getElementById("usher");
let timer;

function reconsider() {
  const { table } = usher.firstElementChild.dataset;
  clearTimeout(timer);
  if (!table || table === tabStore.get(SHOWN)) return;
  // Noted only on arrival, since a form's redirect may overtake this navigation.
  if (table === location.pathname) tabStore.set(SHOWN, table);
  else if (!document.getElementById("table")) location.assign(table);
  else if (choice("onward") !== "no") timer = setTimeout(() => location.assign(table), READING_MS);
}

usher.addEventListener("region-filled", reconsider);
document.body.addEventListener("display-changed", reconsider);
