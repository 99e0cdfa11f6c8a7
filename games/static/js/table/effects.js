// What flights and moments share. They draw in a layer that takes no tap and that a screen reader skips.

import { $, root } from "./page.js";

const stillness = matchMedia("(prefers-reduced-motion: reduce)");

export const mayMove = () => !stillness.matches && !document.hidden;

/** While the news is up, the felt behind it already shows the next hand. */
export const isFeltInSight = () => !$("news").open && !document.hidden;

export function make(className, properties = {}) {
  const element = Object.assign(document.createElement("div"), { className });
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
  return element;
}

/** An open modal dialog covers everything outside it, so the news has a layer of its own. */
export function layer(host = root) {
  const found = host.querySelector(":scope > .effects");
  if (found) return found;
  const made = make("effects");
  made.setAttribute("aria-hidden", true);
  return host.appendChild(made);
}

export function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}
