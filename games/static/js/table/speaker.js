// Plays the sounds of sounds.js, and their vibrations, unless the player has muted the table.

import { choice, choose } from "../display.js";
import { $, on } from "./page.js";
import { SOUNDS } from "./sounds.js";

const TOO_LATE_MS = 400;
const TOO_SOON_MS = 50;
// A running context keeps a phone's audio hardware awake.
const REST_AFTER_MS = 12_000;

const Context = window.AudioContext ?? window.webkitAudioContext;
const askedAt = {};

let context;
let output;
let restTimer;
// A browser refuses to vibrate, and logs an error, until the page has been tapped.
let tapped = false;

export const isMuted = () => choice("sound") === "off";

/** Settles only once the browser allows sound, which on iOS takes a call from within a tap. */
async function wake() {
  if (!context) {
    context = new Context();
    output = context.createDynamicsCompressor();
    output.connect(context.destination);
  }
  clearTimeout(restTimer);
  restTimer = setTimeout(() => context.suspend().catch(() => {}), REST_AFTER_MS);
  if (context.state !== "running") await context.resume();
}

export async function sound(name, ...details) {
  const now = performance.now();
  if (isMuted() || now - askedAt[name] < TOO_SOON_MS) return;
  askedAt[name] = now;
  const { voices, vibration } = SOUNDS[name];
  if (vibration && tapped) navigator.vibrate?.(vibration);
  try {
    await wake();
    if (performance.now() - now < TOO_LATE_MS) for (const voice of voices(...details)) voice(output);
  } catch {
    // A device with no working sound plays on in silence.
  }
}

function drawSwitch() {
  $("mute").setAttribute("aria-pressed", isMuted());
  if (isMuted()) context?.suspend().catch(() => {});
}

$("mute").addEventListener("click", () => {
  choose("sound", isMuted() ? "on" : "off");
  sound("turn");
});
on("display-changed", drawSwitch);
for (const type of ["click", "touchend", "keyup"]) {
  on(type, (event) => {
    tapped ||= type === "click" && event.isTrusted;
    if (!isMuted()) wake().catch(() => {});
  });
}
