// My cards: their order, and which are selected. The selection outlives updates, refusals and reloads.

import { choice, choose } from "../display.js";
import { tabStore } from "../storage.js";
import { fan } from "./fan.js";
import { $, announce, emit, on, root, state, texts } from "./page.js";
import { suggestionIsPutOff } from "./suggestion.js";

const SORTS = ["rank", "suit", "combination"];
const hand = $("hand");
const storageKey = () => `${root.dataset.api}selection/${state.results}`;
const storedSelection = () => new Set(tabStore.get(storageKey()));

let selected = storedSelection();
let leaving = [];
let handNumber = state.results;
let sortedOnTurn;
// In cards. It is kept because measuring it at each move would lay the page out twice.
let width;

export const buttons = () => [...hand.children];
export const selection = () => held().filter((name) => selected.has(name));
export const held = () => state.hand?.layouts.rank[0] ?? [];
export const focusHand = () => hand.querySelector("[tabindex='0']")?.focus({ preventScroll: true });

export function select(names) {
  selected = new Set(names);
  tabStore.set(storageKey(), names);
  for (const button of buttons()) button.setAttribute("aria-pressed", selected.has(button.value));
  emit("table-selected");
}

export function toggle(names) {
  const others = selection().filter((name) => !names.includes(name));
  select(names.every((name) => selected.has(name)) ? others : [...others, ...names]);
}

/** Takes cards out of sight while their move is on its way. */
export function withhold(names) {
  leaving = names;
  arrange();
}

export function nextSort() {
  const sort = SORTS[(SORTS.indexOf(choice("sort")) + 1) % SORTS.length];
  sortedOnTurn = state.turn;
  choose("sort", sort);
  announce(texts[sort]);
}

/** While I wait, the hand lies in the groups that my orders play, or that they could. */
function plannedGroups() {
  if (!state.hand || state.hand.actions.length || sortedOnTurn === state.turn) return [];
  return state.suggested.length && !suggestionIsPutOff() ? state.suggested : state.ordered;
}

function groups() {
  const planned = plannedGroups();
  if (!planned.length) return state.hand.layouts[choice("sort")];
  const placed = new Set();
  return [...planned, held()].map((group) => group.filter((name) => !placed.has(name) && placed.add(name)));
}

function arrange() {
  if (!width) measure();
  const kept = state.hand ? groups().map((group) => group.filter((name) => !leaving.includes(name))) : [];
  const hadFocus = hand.contains(document.activeElement) && document.activeElement;
  const existing = new Map(buttons().map((button) => [button.value, button]));
  const places = fan(kept.filter((group) => group.length), width);
  const ordered = new Set(state.ordered.flat());
  const laid = places.map(({ name, x, row }) => {
    const button = existing.get(name) ?? $("faces").querySelector(`[value="${name}"]`).cloneNode(true);
    button.style.transform = `translate(calc(${x} * var(--card-width)), calc(${row} * var(--row-step) - var(--raised, 0px)))`;
    button.dataset.row = row;
    button.classList.toggle("ordered", ordered.has(name));
    button.setAttribute("aria-pressed", selected.has(name));
    return button;
  });
  for (const button of buttons()) if (!laid.includes(button)) button.remove();
  laid.forEach((button, place) => hand.children[place] === button || hand.insertBefore(button, hand.children[place]));
  hand.style.setProperty("--rows", (places[places.length - 1]?.row ?? 0) + 1);
  if (laid.length && !laid.some((button) => button.tabIndex === 0)) laid[0].tabIndex = 0;
  if (hadFocus && hadFocus !== document.activeElement) focusHand();
  $("sort-label").textContent = texts[plannedGroups().length ? "combination" : choice("sort")];
}

export function drawHand() {
  if (handNumber !== state.results) {
    handNumber = state.results;
    selected = storedSelection();
    leaving = [];
    for (const button of buttons()) button.remove();
  }
  arrange();
}

function measure() {
  width = hand.clientWidth / ($("card-gauge").offsetWidth || 1);
}

const resized = new ResizeObserver(() => {
  measure();
  requestAnimationFrame(arrange);
});

hand.classList.remove("unfanned");
on("display-changed", arrange);
on("table-suggesting", arrange);
for (const element of [hand, $("card-gauge")]) resized.observe(element);
