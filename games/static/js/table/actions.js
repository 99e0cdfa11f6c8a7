// The buttons under my hand. Which plays are legal, and what each is called, comes from the server.

import { choice } from "../display.js";
import { deliver, enqueue, unsent } from "../outbox.js";
import { focusHand, held, select, selection, withhold } from "./hand.js";
import { expectVersion } from "./live.js";
import { botsArePlaying } from "./pace.js";
import { $, announce, ask, clearWarning, emit, on, root, state, texts, warn } from "./page.js";
import { isCovered } from "./panels.js";
import { call, route } from "./server.js";
import { noteMyMove, suggestionIsPutOff } from "./suggestion.js";

const CHECK_DELAY_MS = 120;
const DOUBLE_TAP_MS = 350;
const SLOW_DOUBLE_TAP_MS = 1500;

let answeredTurn = null;
let refusedTurn = null;
let sending = false;
let offeredTurn = null;
let checkTimer;

const key = (cards) => [...cards].sort().join(" ");
const passesForMe = () => state.pass_for_me && refusedTurn !== state.turn;
const isAsked = () => answeredTurn !== state.turn && !state.paused && !passesForMe();
const may = (action) => isAsked() && Boolean(state.hand?.actions.includes(action));
const chosenPlay = () => state.hand?.plays.find((play) => key(play.cards) === key(selection()));
const mustPass = () => may("pass") && !may("play");

function setButton(id, enabled) {
  $(id).setAttribute("aria-disabled", !enabled);
}

function labelPlay(title, detail = "") {
  $("play-title").textContent = title;
  $("play-detail").textContent = detail;
}

/** Asks the server why the selected cards can't be played. */
async function explain(cards) {
  const { ok, data } = await call("POST", "check/", { cards });
  if (!ok || data.legal || key(cards) !== key(selection()) || !(may("play") || may("pass"))) return;
  labelPlay("", data.detail);
  announce(data.detail);
}

export function drawActions() {
  const play = may("play") && chosenPlay();
  const myTurn = ["play", "pass", "ready"].some(may);
  const hadFocus = $("actions").contains(document.activeElement) && document.activeElement;
  const waitingWithOrders = !state.hand?.actions.length && $("orders-bar").children.length > 0 && !suggestionIsPutOff();
  const mode = may("ready") ? "reveal" : myTurn ? "play" : waitingWithOrders ? "orders" : "wait";
  if (mode === "orders" && root.dataset.mode !== mode && answeredTurn !== null) ignoreTaps("orders-bar", SLOW_DOUBLE_TAP_MS);
  root.dataset.mode = mode;
  $("reveal").hidden = !may("reveal");
  $("ready").textContent = may("reveal") ? texts.keepSecret : texts.ready;
  $("pass").classList.toggle("gold", mustPass() || (may("pass") && state.ordered_move?.action === "pass"));
  setButton("hint", may("play"));
  setButton("pass", may("pass"));
  setButton("play", Boolean(play));
  if (sending && !passesForMe()) labelPlay(texts.sending);
  else if (botsArePlaying() && choice("pace") !== "instant") labelPlay(texts.play, texts.tapToSkip);
  else if (may("play") && state.hand.guarded && !selection().length) labelPlay("", state.hand.no_pass);
  else labelPlay(texts.play, play ? play.name : may("play") && !selection().length ? texts.pickCards : "");
  clearTimeout(checkTimer);
  if (mode === "play" && !play && selection().length) {
    checkTimer = setTimeout(explain, CHECK_DELAY_MS, selection());
  }
  if (hadFocus && !hadFocus.offsetParent) focusHand();
}

/** Not while a sheet covers the felt, or play would go on unseen. */
export function makeForcedPass() {
  if (passesForMe() && answeredTurn !== state.turn && !isCovered()) send(state.turn, { action: "pass" });
}

/** Picks what my orders are about to play, once, so that one tap spares everyone the wait. */
export function offerOrderedMove() {
  if (!state.ordered_move?.cards || offeredTurn === state.turn) return;
  offeredTurn = state.turn;
  if (!selection().length) select(state.ordered_move.cards);
}

/** The second tap of a double tap must not land on whichever button comes next. */
function ignoreTaps(id, ms) {
  $(id).classList.add("settling");
  setTimeout(() => $(id).classList.remove("settling"), ms);
}

const send = (turn, move) => seeThrough(enqueue(route("moves/"), { turn, ...move }));

/** Sends a move that an earlier visit could not. The server knows whether it is a repeat, or too late. */
export async function resumeMove() {
  for (const entry of unsent()) if (entry.url === route("moves/")) await seeThrough(entry);
}

async function seeThrough(entry) {
  const { turn, cards = [] } = entry.body;
  answeredTurn = turn;
  sending = true;
  if (!passesForMe()) {
    ignoreTaps("actions", DOUBLE_TAP_MS);
    clearWarning();
  }
  noteMyMove();
  withhold(turn === state.turn ? cards : []);
  drawActions();
  const { ok, data } = await deliver(entry);
  sending = false;
  if (ok) expectVersion(data.version);
  else [answeredTurn, refusedTurn] = [null, turn];
  drawActions();
  if (ok) {
    emit("table-moved", data);
    return true;
  }
  withhold([]);
  warn(data.detail);
  emit("table-stale");
  return false;
}

const confirmed = (question, yes) => choice("confirm") === "no" || ask(question, yes);

async function play() {
  const [turn, chosen] = [state.turn, may("play") && chosenPlay()];
  if (!chosen) return announce($("play-detail").textContent);
  if (await confirmed(chosen.name, texts.play)) send(turn, { action: "play", cards: chosen.cards });
}

async function pass() {
  if (may("play") && !may("pass")) return warn(state.hand.no_pass);
  if (!may("pass")) return;
  const [turn, forced] = [state.turn, mustPass()];
  const couldGoOut = state.hand.plays.some((play) => play.cards.length === held().length);
  const sure = couldGoOut ? ask(texts.couldGoOut, texts.passAnyway) : forced || confirmed(texts.reallyPass, texts.pass);
  if (!(await sure) || !(await send(turn, { action: "pass" }))) return;
  if (forced && state.pass_if_forced === null) offerToPass();
}

async function offerToPass() {
  const wanted = await ask(texts.offerToPass, texts.passForMe, texts.alwaysAsk);
  if (wanted === null) return;
  const { ok, data } = await call("PATCH", root.dataset.me, { pass_if_forced: wanted });
  if (!ok) warn(data.detail);
  emit("table-stale");
}

function hint() {
  if (!may("play")) return;
  const hints = state.hand.plays.filter((play) => play.hint);
  select(hints[(hints.indexOf(chosenPlay()) + 1) % hints.length].cards);
}

async function reveal() {
  const turn = state.turn;
  if (may("reveal") && (await confirmed(texts.reallyReveal, $("reveal").textContent))) send(turn, { action: "reveal" });
}

async function advise() {
  const turn = state.turn;
  $("advice").setAttribute("aria-busy", true);
  const { ok, data } = await call("GET", "advice/");
  $("advice").removeAttribute("aria-busy");
  if (!ok) return warn(data.detail);
  if (turn !== state.turn) return;
  select(data.cards ?? []);
  warn(texts[`advice${data.action[0].toUpperCase()}${data.action.slice(1)}`]);
}

$("play").addEventListener("click", play);
$("pass").addEventListener("click", pass);
$("hint").addEventListener("click", hint);
$("reveal").addEventListener("click", reveal);
$("ready").addEventListener("click", () => may("ready") && send(state.turn, { action: "ready" }));
$("advice")?.addEventListener("click", advise);
document.addEventListener("close", makeForcedPass, true);
on("table-suggesting", drawActions);
on("table-selected", () => {
  drawActions();
  if (may("play") && chosenPlay()) announce(chosenPlay().name);
});
