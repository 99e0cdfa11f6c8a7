// Sounds for my turn and for its last seconds, in a background tab too.

import { refreshWaiting } from "../waiting.js";
import { secondsUntil, URGENT_SECONDS } from "./clock.js";
import { $, on, root, state } from "./page.js";
import { isMuted, sound } from "./speaker.js";

// A hidden tab holds no request, so it asks now and then: less often the longer it has waited.
const SOONEST_ASK_MS = 2000;
const LATEST_ASK_MS = 30_000;
const WAIT_PER_ASK = 20;

const isMyTurn = () => Boolean(state.hand?.actions.length) && !state.paused && !state.ordered_move && !state.pass_for_me;
const isHere = ({ table, event }) => table === root.dataset.id || event === root.dataset.event;

let soundedTurn = isMyTurn() ? state.turn : null;
// While the tab is hidden: since when it has waited, the turns that it last heard of, and the timer of its next ask.
let vigil = null;

function soundMyTurn() {
  if (!isMyTurn() || soundedTurn === state.turn) return;
  soundedTurn = state.turn;
  // Against bots my turn comes every second or two, so it is told more softly.
  sound(state.alone ? "nudge" : "turn");
}

function countDown() {
  const deadline = vigil?.turns ? vigil.turns[0]?.due_at : isMyTurn() && $("stage").querySelector("[data-clock=deadline]")?.dateTime;
  const left = deadline ? secondsUntil(deadline) : 0;
  if (left > 0 && left <= URGENT_SECONDS) sound("tick", left);
}

/** Before the first answer, all that is known is whether this table was waiting for me. */
const isNew = ({ table }, known) => (known ? known.every((turn) => turn.table !== table) : table === root.dataset.id && !isMyTurn());

async function keepVigil(kept) {
  const turns = (await refreshWaiting())?.filter(isHere) ?? kept.turns;
  if (kept !== vigil) return;
  if (turns?.some((turn) => isNew(turn, kept.turns))) {
    sound("chime");
    kept.since = performance.now();
  }
  kept.turns = turns;
  const pause = Math.min(Math.max((performance.now() - kept.since) / WAIT_PER_ASK, SOONEST_ASK_MS), LATEST_ASK_MS);
  kept.timer = setTimeout(keepVigil, pause, kept);
}

function startOrEndVigil() {
  clearTimeout(vigil?.timer);
  const isOver = state.status === "finished" && !root.dataset.event;
  vigil = document.hidden && !isMuted() && !isOver ? { since: performance.now() } : null;
  if (vigil) keepVigil(vigil);
}

on("table-changed", soundMyTurn);
on("table-second", countDown);
document.addEventListener("visibilitychange", startOrEndVigil);
startOrEndVigil();
