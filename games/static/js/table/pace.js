// How long each move is in sight before the next. Bots move at once on the server, so their moves are paced here.

import { choice } from "../display.js";
import { sleep } from "../helpers.js";
import { $, on, root, state } from "./page.js";

// For a play, which must have time to land. A pass gets half, and a bomb, which covers the felt, gets double.
const BEAT_MS = { steady: 800, brisk: 380, instant: 0 };
const BEATS_FOR_A_DEAL = 2;
const BEATS_BEFORE_A_RESULT = 1.5;
const LONGEST_SHOW_MS = 5000;

let lastMove = { shownAt: -Infinity, beats: 0 };
let dealtAt = -Infinity;
let skipping = false;
let cutShort = null;

const beatsOf = (felt) => ("passed" in felt.dataset ? 0.5 : felt.querySelector("[data-moment=bomb]") ? 2 : 1);

/** The milliseconds of a beat, in an update that has this many moves. */
export function beatFor(moves) {
  const pace = choice("pace") === "auto" ? (state.alone ? "brisk" : "steady") : choice("pace");
  // Watching must never cost much of a fast clock, nor keep people waiting.
  const longest = Math.min(state.alone ? Infinity : LONGEST_SHOW_MS, state.turn_seconds * 100);
  return Math.min(BEAT_MS[pace], longest / moves);
}

/** Bots may have opened the hand before it came into sight, and their plays must not be gone before the cards have landed. */
export function noteDeal() {
  dealtAt = performance.now();
}

/** Resolves when the move on this felt is due. One that I have just made myself is due at once. */
export async function waitToShow(felt, beat) {
  const left = Math.max(lastMove.shownAt + lastMove.beats * beat, dealtAt + BEATS_FOR_A_DEAL * beat) - performance.now();
  const byMyHand = "mine" in felt.dataset && !state.pass_for_me;
  if (left > 0 && !byMyHand && !skipping) {
    await Promise.race([sleep(left), new Promise((resolve) => (cutShort = resolve))]);
    cutShort = null;
  }
  lastMove = { shownAt: performance.now(), beats: beatsOf(felt) };
}

/** Never skipped, or the tap that skipped it would land on the result. */
export function waitForResult(beat) {
  skipping = false;
  return sleep(beat * BEATS_BEFORE_A_RESULT);
}

export const botsArePlaying = () => state.alone && state.status === "playing" && !state.paused && root.dataset.mode === "wait";

/** Shows moves as they come, until a person has a choice to make. Returns whether there was anything to skip. */
export function skipWaiting() {
  if (!cutShort && !botsArePlaying()) return false;
  skipping = true;
  cutShort?.();
  return true;
}

on("table-changed", () => {
  skipping &&= (state.bot_to_move || state.pass_for_me) && !$("news").open;
});
