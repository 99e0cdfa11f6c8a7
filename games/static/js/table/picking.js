// What a tap on one of my cards picks: the card, or the only set that answers with it.

import { select, selection, toggle } from "./hand.js";
import { root, state } from "./page.js";

// A finger that was already on its way to the rest of the set must not put those cards back.
const FOLLOW_THROUGH_MS = 600;

let completed = null;

function onlyAnswerWith(name) {
  if (root.dataset.mode !== "play" || !state.hand.answering) return null;
  const answers = state.hand.plays.filter((play) => play.cards.includes(name));
  return answers.length === 1 && answers[0].cards.length > 1 ? answers[0].cards : null;
}

function isStillPicked({ cards }) {
  return selection().length === cards.length && selection().every((name) => cards.includes(name));
}

export function tapCard(name) {
  const set = completed && isStillPicked(completed) ? completed : null;
  const answer = !selection().includes(name) && onlyAnswerWith(name);
  completed = null;
  if (answer) {
    completed = { cards: answer, from: name, tappedAt: performance.now() };
    select(answer);
  } else if (set?.from === name) {
    select([]);
  } else if (set?.cards.includes(name) && performance.now() - set.tappedAt < FOLLOW_THROUGH_MS) {
    completed = { ...set, tappedAt: performance.now() };
  } else {
    toggle([name]);
  }
}
