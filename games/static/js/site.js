// What every page does.

import { setCookie } from "./helpers.js";
import "./share.js";
import "./waiting.js";

// The server reads these cookies into <html>, so that a page never flashes in the wrong theme.
document.addEventListener("change", ({ target }) => {
  const choice = target.dataset.display;
  if (!choice) return;
  document.documentElement.dataset[choice] = target.value;
  setCookie(choice, target.value);
});

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  target.closest("[data-closes]")?.closest("dialog").close();
});

// A second tap on a slow connection must not open a second table.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-once]")) return;
  if (form.hasAttribute("aria-busy")) event.preventDefault();
  form.setAttribute("aria-busy", "true");
  setTimeout(() => form.removeAttribute("aria-busy"), 5000);
});

// Some browsers refuse a service worker, in private windows for one. The site works without it.
navigator.serviceWorker?.register("/sw.js").catch(() => {});
