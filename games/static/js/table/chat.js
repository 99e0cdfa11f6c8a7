// Sending a message, the count of unread ones, and the bubble in which a new one shows on the felt.

import { save, write } from "./notebook.js";
import { $, announce, on, state, warn } from "./page.js";
import { call } from "./server.js";

const BUBBLE_MS = 5000;

let heard = state.message;
let read = 0;
let bubbles = [];

function drawBubbles() {
  for (const bubble of document.querySelectorAll(".bubble")) {
    bubble.textContent = bubbles.filter((said) => String(said.player) === bubble.dataset.player).pop()?.words ?? "";
  }
}

export function drawChat() {
  const fresh = state.said.filter((said) => said.id > heard);
  heard = Math.max(heard, state.message);
  for (const said of fresh) announce(said.spoken);
  bubbles.push(...fresh);
  drawBubbles();
  setTimeout(() => {
    bubbles = bubbles.filter((said) => !fresh.includes(said));
    drawBubbles();
  }, BUBBLE_MS);
  $("unread").textContent = (!$("chat-log") && state.message > read && state.unread) || "";
}

on("table-drawn", drawBubbles);

on("htmx:load", () => {
  const log = $("chat-log");
  if (!log || Number(log.dataset.last) <= read) return;
  read = Number(log.dataset.last);
  $("unread").textContent = "";
  write({ seen_message: read });
  save();
});

on("submit", async (event) => {
  if (event.target.id !== "chat-form") return;
  event.preventDefault();
  const input = $("chat-text");
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  const { ok, data } = await call("POST", "chat/", { text });
  if (ok) return;
  input.value ||= text;
  warn(data.detail);
});
