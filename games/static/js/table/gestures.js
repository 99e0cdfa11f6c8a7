// Selecting cards by tap, by swipe and by keyboard, and tapping the felt.

import { buttons, focusHand, select, selection, toggle } from "./hand.js";
import { skipWaiting } from "./pace.js";
import { $ } from "./page.js";
import { isCovered } from "./panels.js";
import { tapCard } from "./picking.js";

const hand = $("hand");
const cardAt = (event) => document.elementFromPoint(event.clientX, event.clientY)?.closest("#hand button");
const putBack = () => selection().length && select([]);

let swept = [];
let first = null;
let liftedAt = -Infinity;
let skipped = false;

function sweep(cards) {
  swept = cards;
  for (const button of buttons()) button.classList.toggle("swept", cards.includes(button));
}

hand.addEventListener("pointerdown", (event) => {
  first = event.button === 0 ? event.target.closest("button") : null;
  sweep(first ? [first] : []);
});

addEventListener("pointermove", (event) => {
  const last = first && cardAt(event);
  if (!last || last.dataset.row !== first.dataset.row) return;
  const ends = [first, last].map((button) => buttons().indexOf(button));
  sweep(buttons().slice(Math.min(...ends), Math.max(...ends) + 1));
});

for (const type of ["pointerup", "pointercancel"]) {
  addEventListener(type, (event) => {
    if (!first) return;
    const names = type === "pointerup" ? swept.map((button) => button.value) : [];
    if (names.length === 1) tapCard(names[0]);
    else if (names.length) toggle(names);
    liftedAt = event.timeStamp;
    first = null;
    sweep([]);
  });
}

// A keyboard or a screen reader clicks with no pointer before it.
hand.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button && event.timeStamp - liftedAt > 500) tapCard(button.value);
});

hand.addEventListener("focusin", ({ target }) => {
  for (const button of buttons()) button.tabIndex = button === target ? 0 : -1;
});

hand.addEventListener("keydown", (event) => {
  liftedAt = -Infinity;
  const cards = buttons();
  const here = cards.indexOf(event.target);
  const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
  if (there === undefined) return;
  event.preventDefault();
  cards[(there + cards.length) % cards.length].focus();
});

// Not on the click, which is lost if a card is swept from under the pointer.
$("stage").addEventListener("pointerdown", () => (skipped = skipWaiting()));
$("stage").addEventListener("click", ({ target }) => !skipped && target.matches(".cloth, .felt-seats") && putBack());

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches('textarea, select, input:not([type="checkbox"])');
  if (typing || isCovered() || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
  if (event.key === "Escape" && !skipWaiting()) putBack();
  if (["ArrowLeft", "ArrowRight"].includes(event.key) && !hand.contains(event.target)) focusHand();
  // With a Chinese input method or another alphabet, only the key's place says which letter it is.
  const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^Key(\w)$/.exec(event.code)?.[1];
  [...document.querySelectorAll(`[aria-keyshortcuts="${letter}"]`)].find((button) => button.offsetParent)?.click();
});
