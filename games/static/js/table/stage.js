// Shows an update, with a frame for each move.

import { followRegions } from "../live.js";
import { fill, parse } from "../regions.js";
import { setClock } from "./clock.js";
import { beatFor, waitForResult, waitToShow } from "./pace.js";
import { $, announce, emit, root, state } from "./page.js";

async function pace(template, beat) {
  const felt = template.content.querySelector("[data-spoken]");
  if (!felt) return;
  await waitToShow(felt, beat);
  announce(felt.dataset.spoken);
}

const prompt = () => $("prompt")?.textContent;

export async function show(html) {
  const update = parse(html);
  const next = JSON.parse(update.getElementById("state").textContent);
  const frames = [...update.querySelectorAll("template[data-frame]")];
  const regions = [...update.querySelectorAll("template[data-region]")];
  const news = update.querySelector("template[data-news]");
  const before = prompt();
  setClock(next.now);
  const beat = beatFor(frames.length + 1);

  for (const frame of frames) {
    await pace(frame, beat);
    fill($("stage"), frame.innerHTML);
  }
  if (news && frames.length) await waitForResult(beat);
  else await pace(update.querySelector("template[data-region=stage]"), beat);

  const moved = next.version !== state.version;
  Object.assign(state, next);
  root.dataset.status = state.status;
  root.toggleAttribute("data-solo", state.solo);
  for (const region of regions) fill($(region.dataset.region), region.innerHTML);
  for (const part of update.querySelectorAll("template[data-for-part]")) refreshPart(part);
  if (news) tell(news);
  emit("table-changed");
  // Bots leave no time to hear who is next.
  const fleeting = state.pass_for_me || (state.alone && state.bot_to_move && !state.hand?.actions.length);
  if (moved && !fleeting && prompt() && (prompt() !== before || state.hand?.actions.length)) announce(prompt());
}

/** A sheet is drawn once, but a part of it may tell of other tables, which go on. */
function refreshPart(template) {
  for (const part of document.querySelectorAll(`[data-part="${template.dataset.forPart}"]`)) fill(part, template.innerHTML);
}

/** Covers the table with the end of a hand, or with what happened while I was away, until I have read it. */
export function tell(news) {
  const dialog = $("news");
  if (!dialog.open) $("news-body").replaceChildren();
  $("news-body").append(document.importNode(news.content, true));
  emit("table-told");
  followRegions();
  if (dialog.open) return;
  dialog.showModal();
  $("news-body").scrollTop = 0;
}
