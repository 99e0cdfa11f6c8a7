// Stages each `<template data-moment>` that the server sends, and a promotion. moments.css has their looks.

import { sleep } from "../helpers.js";
import { centre, isFeltInSight, layer, make, mayMove } from "./effects.js";
import { $, on, root } from "./page.js";
import { sound } from "./speaker.js";

export const KINDS = {
  bomb: { ms: 1100, sparks: 18 },
  "red-ten": { ms: 1300, sparks: 10 },
  "last-card": { ms: 1300, sparks: 0 },
  "four-tens": { ms: 2400, sparks: 32 },
  win: { ms: 1500, sparks: 32 },
  promotion: { ms: 2200, sparks: 20 },
};
// The news must have risen, or its layer would rise with it.
const NEWS_RISES_MS = 200;
const HALF_A_STAMP_PX = 76;

const news = $("news");
const sung = new Set();
const isUnsung = ({ title }) => !sung.has(title) && sung.add(title);

const momentsIn = (parent) =>
  [...parent.querySelectorAll("template[data-moment]")].map(({ dataset, content }) => ({
    ...dataset,
    kind: dataset.moment,
    art: document.importNode(content, true),
  }));

const promotionsIn = (parent) =>
  [...parent.querySelectorAll(".promotion")].map((panel) => ({
    kind: "promotion",
    title: panel.querySelector("strong").textContent,
    art: panel.querySelector("img").cloneNode(),
  }));

function spot(seat, host) {
  const plate = seat && $("stage").querySelector(`.place[data-seat="${seat}"] .plate`);
  if (!plate) return host === news ? {} : { top: `${centre($("stage")).y}px`, left: `${centre($("stage")).x}px` };
  const { x, y } = centre(plate);
  return { top: `${y}px`, left: `${Math.min(Math.max(x, HALF_A_STAMP_PX), innerWidth - HALF_A_STAMP_PX)}px` };
}

function spark(nth, count) {
  const [angle, reach] = [(2 * Math.PI * (nth + Math.random())) / count, 0.45 + Math.random() * 0.55];
  return make("spark", { "--x": Math.cos(angle) * reach, "--y": Math.sin(angle) * reach, "--spin": `${(Math.random() - 0.5) * 4}turn` });
}

/** Resolves when it is over. */
export async function stage({ kind, title, detail = "", art, seat }, host = root) {
  const { ms, sparks } = KINDS[kind];
  sound(kind);
  // The news says it all, so there a still caption would only be in the way.
  if (host === news && !mayMove()) return sleep(ms);
  const moment = make(`moment is-${kind}`, { "--ms": `${ms}ms`, ...spot(seat, host) });
  const [picture, caption] = [make("art"), make("caption")];
  picture.append(art);
  Object.assign(caption.dataset, { title, detail });
  if (mayMove()) moment.append(make("halo"), make("ring"), ...Array.from({ length: sparks }, (_, nth) => spark(nth, sparks)));
  moment.append(picture, caption);
  layer(host).append(moment);
  if (kind === "bomb" && mayMove()) {
    $("stage").animate({ transform: [0, 7, -6, 4, -2, 0].map((y) => `translateY(${y}px)`) }, { delay: 140, duration: 320 });
  }
  // Timed as its parts are, so that a slow frame cuts nothing short.
  await moment.animate(null, ms).finished;
  moment.remove();
}

/** One kind after another. Those of a kind, like two reveals, come together. */
async function stageInTurn(moments, host, isInSight) {
  for (const kind of new Set(moments.map((moment) => moment.kind))) {
    if (isInSight()) await Promise.all(moments.filter((moment) => moment.kind === kind).map((moment) => stage(moment, host)));
  }
}

function stageFelt(selector) {
  // A hidden tab holds its animation frames back, and would stage every one of these on its return.
  if (document.hidden) return;
  const moments = [...$("stage").querySelectorAll(selector)].flatMap(momentsIn);
  // By then it is known whether news came with them.
  requestAnimationFrame(() => stageInTurn(moments, root, isFeltInSight));
}

async function stageNews() {
  const told = $("news-body").lastElementChild;
  const moments = [...momentsIn($("news-body")), ...promotionsIn(document).filter(isUnsung)];
  // More news may be added while this is up.
  for (const template of $("news-body").querySelectorAll("template[data-moment]")) template.remove();
  await sleep(NEWS_RISES_MS);
  await stageInTurn(moments, news, () => news.open && told.isConnected && !document.hidden);
}

$("stage").addEventListener("region-filled", () => stageFelt(".cloth"));
on("table-told", stageNews);
// Whoever touches the news wants to read it. The touch does whatever it would have done.
for (const type of ["pointerdown", "keydown", "wheel"]) {
  news.addEventListener(type, () => layer(news).remove(), { passive: true });
}
news.addEventListener("close", () => {
  layer(news).remove();
  stageFelt(".sheet-of-paper");
});
