// One dialog holds whichever panel is open: a sheet over the table on a phone, a column beside it on a wide screen.
// A panel's `data-live` part is drawn again whenever the table changes. If that is a form, it is drawn from its fields.

import { fill, load } from "../regions.js";
import { $, on, root, state, texts, warn } from "./page.js";

const dialog = $("panel");
const body = $("panel-body");
const wide = matchMedia("(min-width: 60em)");

let address;
let outdated = false;
// The button whose edit is on its way, which a later redraw must not drop.
let pressed = null;

async function redraw() {
  const part = body.querySelector("[data-live]");
  if (!part) return;
  const query = new URLSearchParams(part.matches("form") ? new FormData(part) : "");
  if (part.contains(pressed)) query.set(pressed.name, pressed.value);
  if (await load(part, `${address}?${query}`, "[data-live]")) pressed = null;
}

async function open(name, query = "") {
  const wanted = root.dataset.panels.replace("NAME", name);
  outdated = false;
  if (!(await load(body, wanted + query))) return;
  address = wanted;
  // The table changed while the panel was on its way.
  if (outdated) redraw().catch(() => {});
  if (!dialog.open && wide.matches) dialog.setAttribute("open", "");
  else if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
  for (const button of root.querySelectorAll(".tools [data-panel]")) {
    button.classList.toggle("current", wide.matches && button.dataset.panel === name);
  }
}

function edit(button) {
  pressed = button ?? pressed;
  redraw().catch(() => {
    pressed = null;
    warn(texts.unanswered);
  });
}

export const isCovered = () => [...document.querySelectorAll("dialog[open]")].some((each) => each !== dialog || !wide.matches);

export function closePanel() {
  if (!wide.matches) dialog.close();
}

export function dock() {
  dialog.close();
  const chatty = !root.querySelector('.tools [data-panel="chat"]').hidden;
  if (chatty && location.hash === "#chat") open("chat").catch(() => {});
  else if (wide.matches) open(state.status === "playing" || state.solo || !chatty ? "history" : "chat").catch(() => {});
}

on("click", async ({ target }) => {
  const [opener, editor] = [target.closest("[data-panel]"), target.closest("form[data-live] button[name]")];
  if (editor) edit(editor);
  else if (target === dialog) closePanel();
  else if (opener) {
    await open(opener.dataset.panel, opener.dataset.query).catch(() => warn(texts.unanswered));
    body.focus({ preventScroll: true });
  }
});
on("change", ({ target }) => target.closest("form[data-live]") && edit());
on("submit", (event) => event.target.matches("[data-live]") && event.preventDefault());
on("table-changed", () => {
  outdated = true;
  redraw().catch(() => {});
});

// A closed panel would go on redrawing itself.
dialog.addEventListener("close", () => dialog.open || wide.matches || fill(body, ""));
wide.addEventListener("change", dock);
