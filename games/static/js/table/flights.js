// Cards on the move: dealt, played and swept. The page is already as it should be, and each flight only leads up to that.

import { centre, isFeltInSight, layer, make, mayMove } from "./effects.js";
import { noteDeal } from "./pace.js";
import { $, on, state } from "./page.js";
import { sound } from "./speaker.js";

const PLAY = { duration: 210, easing: "cubic-bezier(0.2, 0.6, 0.35, 1)", fill: "backwards" };
const PLAY_SPREAD_MS = 50;
const DEAL = { duration: 260, easing: "ease-out", fill: "backwards" };
const DEAL_SPREAD_MS = 600;
const DEAL_ROUNDS = 5;
const SWEEP = { duration: 280, easing: "ease-in" };
const SWEEP_AFTER_MS = 900;

const hand = $("hand");
const felt = () => $("stage").querySelector(".cloth");
const shift = (from, to) => `translate(${to.x - from.x}px, ${to.y - from.y}px)`;
const handInPlay = () => (state.status === "playing" ? state.results : null);

// A copy of the felt as it was last painted, since the page's own is changed in place.
let painted = felt()?.cloneNode(true);
let isPaintDue = false;
let sweepTimer;
let dealt = hand.classList.contains("undealt") ? null : handInPlay();

/** Animates something that is there only for its flight. */
function launch(ghost, keyframes, timing) {
  layer().append(ghost);
  ghost.animate(keyframes, timing).onfinish = () => ghost.remove();
}

function dealToSeats(deck) {
  const seats = [...felt().querySelectorAll(".count")].map(centre);
  const count = DEAL_ROUNDS * seats.length;
  for (let nth = 0; nth < count; nth++) {
    const back = make("dealt-card", { left: `${deck.x}px`, top: `${deck.y}px`, "z-index": count - nth });
    const transform = ["none", `${shift(deck, seats[nth % seats.length])} rotate(180deg) scale(0.55)`];
    launch(back, { transform }, { ...DEAL, delay: (nth * DEAL_SPREAD_MS) / count });
  }
}

/** Only the faces move. Their buttons are in place, and take a tap at once. */
function dealToMe() {
  const cards = [...hand.querySelectorAll(".card")];
  cards.forEach((card, nth) => {
    const keyframes = { opacity: [0, 1, 1], transform: ["translate(-15%, -70%) rotate(-10deg)", "none"] };
    card.animate(keyframes, { ...DEAL, delay: 100 + (nth * DEAL_SPREAD_MS) / cards.length });
  });
}

function dealIfDue() {
  if (dealt === handInPlay()) return;
  hand.classList.toggle("undealt", !isFeltInSight());
  if (!isFeltInSight()) return;
  dealt = handInPlay();
  if (!felt()) return;
  sound("deal");
  noteDeal();
  if (!mayMove()) return;
  dealToSeats(centre(felt()));
  dealToMe();
}

function land(play) {
  const cards = [...play.querySelectorAll(".card")];
  sound(cards.length ? "play" : "pass", cards.length);
  if (!mayMove()) return;
  play.querySelector(".said")?.animate({ transform: ["scale(0.4)", "scale(1.15)", "none"] }, PLAY);
  const mine = "mine" in felt().dataset;
  const seat = centre(mine ? hand : play.parentElement.querySelector(".count"));
  cards.map(centre).forEach((place, nth) => {
    const thrown = `${shift(place, seat)} rotate(${mine ? 8 : -35}deg) scale(${mine ? 1.4 : 0.35})`;
    const keyframes = [{ transform: thrown }, { transform: "scale(1.12)", offset: 0.8 }, { transform: "none" }];
    cards[nth].animate(keyframes, { ...PLAY, delay: (nth * PLAY_SPREAD_MS) / cards.length });
  });
}

/** Gathers the plays of `ended`, a copy of the felt, from where the same seats' plays lie now. */
function sweep(ended) {
  const middle = centre(felt());
  const plays = [...ended.querySelectorAll(".last-play")];
  const slots = [...felt().querySelectorAll(".last-play")].map((slot) => [slot, slot.getBoundingClientRect(), centre(slot)]);
  slots.forEach(([slot, { left, top, width, height }, place], nth) => {
    const cards = plays[nth].querySelector(".cards");
    if (!cards) return;
    const ghost = make(plays[nth].className, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
    ghost.style.cssText += slot.style.cssText;
    ghost.classList.remove("fresh", "to-beat");
    ghost.append(cards.cloneNode(true));
    launch(ghost, { opacity: [1, 1, 0], transform: ["none", `${shift(place, middle)} rotate(20deg) scale(0.3)`] }, SWEEP);
  });
  sound("sweep");
}

function clearFelt() {
  if (!mayMove() || !isFeltInSight() || isPaintDue) return;
  sweep(painted);
  $("stage").classList.add("cleared");
}

/** Runs once a paint, however many moves were drawn since the last. */
function showChange() {
  if (!isPaintDue) return;
  isPaintDue = false;
  const [before, now] = [painted, felt()];
  const [wasCleared, isSameRound] = [$("stage").classList.contains("cleared"), before?.dataset.round === now?.dataset.round];
  painted = now?.cloneNode(true);
  clearTimeout(sweepTimer);
  const isShown = Boolean(now) && isFeltInSight() && dealt === handInPlay();
  const isCleared = $("stage").classList.toggle("cleared", isShown && isSameRound && wasCleared);
  if (!isShown) return;
  if (!isSameRound && before?.querySelector(".last-play .cards") && !wasCleared && mayMove()) sweep(before);
  const fresh = now.querySelector(".fresh");
  if (fresh) land(fresh);
  if ("roundOver" in now.dataset && !isCleared) sweepTimer = setTimeout(clearFelt, SWEEP_AFTER_MS);
}

$("stage").addEventListener("region-filled", () => {
  isPaintDue = true;
  requestAnimationFrame(showChange);
});
$("news").addEventListener("close", dealIfDue);
on("table-changed", () => requestAnimationFrame(dealIfDue));
on("table-selected", () => sound("pick"));
requestAnimationFrame(dealIfDue);
