// Steps through a hand. The page's list of moves is the data: nothing here knows the rules.

import { offerRetryAt } from "./play-on.js";
import { showReviewAt } from "./review.js";

const AUTOPLAY_MS = 1000;
const [board, slider, caption, advice, autoplay] = ["board", "position", "caption", "advice", "autoplay"]
  .map((id) => document.getElementById(id));
const seats = [...board.querySelectorAll("[data-seat]")];
const moves = [...document.getElementById("moves").children];
const cardsOf = (element) => [...element.querySelectorAll("[data-card]")];
let timer;

function show(wanted) {
  const position = Math.max(0, Math.min(moves.length, wanted));
  const made = moves.slice(0, position);
  const [last, next] = [made[position - 1], moves[position]];
  const round = made.slice(Math.max(0, made.map((move) => "leads" in move.dataset).lastIndexOf(true)));
  const top = round.filter((move) => cardsOf(move).length).pop();
  const played = new Set(made.flatMap(cardsOf).map((card) => card.dataset.card));
  const better = showReviewAt(position);

  for (const seat of seats) {
    const own = round.filter((move) => move.dataset.seat === seat.dataset.seat).pop();
    const face = own && (own.querySelector(".cards") ?? own.querySelector("[data-words]"));
    seat.querySelector("[data-pile]").replaceChildren(face?.cloneNode(true) ?? "");
    seat.classList.toggle("moving", Boolean(own) && own === last);
    seat.classList.toggle("on-top", own === top);
    for (const card of cardsOf(seat.querySelector("[data-held]"))) {
      card.hidden = played.has(card.dataset.card);
      card.classList.toggle("better", better.includes(card.dataset.card));
    }
  }
  for (const move of moves) move === last ? move.setAttribute("aria-current", "step") : move.removeAttribute("aria-current");
  caption.textContent = last?.querySelector("[data-caption]").textContent ?? caption.dataset.deal;
  advice.textContent = last?.dataset.remark ?? "";
  board.classList.toggle("ended", !next);
  offerRetryAt(position);
  slider.value = position;
  if (!next) stop();
}

function stop() {
  clearInterval(timer);
  timer = undefined;
  autoplay.setAttribute("aria-pressed", "false");
}

function go(position) {
  stop();
  show(position);
}

autoplay.addEventListener("click", () => {
  if (timer) return stop();
  autoplay.setAttribute("aria-pressed", "true");
  timer = setInterval(() => show(slider.valueAsNumber + 1), AUTOPLAY_MS);
  show((slider.valueAsNumber + 1) % (moves.length + 1));
});

slider.addEventListener("input", () => go(slider.valueAsNumber));

document.addEventListener("click", ({ target }) => {
  const { step, go: position } = target.closest("[data-step], [data-go]")?.dataset ?? {};
  if (step) go(slider.valueAsNumber + Number(step));
  if (position) {
    go(Number(position));
    board.focus({ preventScroll: true });
    board.scrollIntoView({ block: board.offsetHeight > innerHeight ? "start" : "nearest" });
  }
});

document.addEventListener("keydown", ({ key, target, altKey, metaKey }) => {
  const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (step && !altKey && !metaKey && !target.matches("input")) go(slider.valueAsNumber + step);
});

document.addEventListener("region-filled", () => show(slider.valueAsNumber));

show(Number(slider.defaultValue));
