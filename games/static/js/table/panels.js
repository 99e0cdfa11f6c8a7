// One dialog holds whichever panel is open: a sheet over the table on a phone, a column beside it on a wide screen.

import { $, emit, on, root, state } from "./page.js";

const dialog = $("panel");
const wide = matchMedia("(min-width: 60em)");

let outdated = false;

async function open(name, query = "") {
  const body = $("panel-body");
  outdated = false;
  await htmx.ajax("GET", `${root.dataset.panels.replace("NAME", name)}${query}`, { source: body, target: body });
  // The table changed while the panel was on its way, and so before it could listen.
  if (outdated) emit("table-changed");
  if (!dialog.open && wide.matches) dialog.setAttribute("open", "");
  else if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
  for (const button of root.querySelectorAll(".tools [data-panel]")) {
    button.classList.toggle("current", wide.matches && button.dataset.panel === name);
  }
}

export function closePanel() {
  if (!wide.matches) dialog.close();
}

export function dock() {
  dialog.close();
  if (wide.matches) open(state.status === "playing" ? "history" : "chat").catch(() => {});
}

on("click", async ({ target }) => {
  const opener = target.closest("[data-panel]");
  if (opener) {
    await open(opener.dataset.panel, opener.dataset.query).catch(() => {});
    $("panel-body").focus({ preventScroll: true });
  } else if (target === dialog) closePanel();
});
on("table-changed", () => (outdated = true));

// A closed panel would go on refreshing itself.
dialog.addEventListener("close", () => dialog.open || wide.matches || $("panel-body").replaceChildren());
wide.addEventListener("change", dock);
