// The one way to update part of a page: the server draws it, and `fill` puts it in place.
// Whatever must follow listens for "region-filled", which bubbles from the region.

import { request } from "./api.js";
import { patch } from "./patch.js";

const shown = new WeakMap();
const loading = new WeakMap();

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Returns what gives the focus to the same control in the new content. */
function noteFocus(region) {
  const focused = document.activeElement;
  const name = focused !== region && region.contains(focused) && ["id", "href"].find((each) => focused.hasAttribute(each));
  const selector = name && `[${name}="${CSS.escape(focused.getAttribute(name))}"]`;
  return () => selector && region.querySelector(selector)?.focus({ preventScroll: true });
}

/** Returns what puts the line being read back where it was, in a `data-log` that is scrolled away from its end. */
function notePlace(region) {
  const log = region.querySelector("[data-log]");
  if (!log || Math.abs(log.scrollTop) < 1) return () => {};
  const offset = (line, frame) => line.getBoundingClientRect().top - frame.getBoundingClientRect().top;
  const read = [...log.querySelectorAll("[id]")].map((line) => [line.id, offset(line, log)]).filter(([, top]) => top >= 0);
  return () => {
    const next = region.querySelector("[data-log]");
    const [id, top] = read.find(([each]) => document.getElementById(each)) ?? [];
    if (next && id) next.scrollTop += offset(document.getElementById(id), next) - top;
  };
}

const mayPatch = (parent) => parent.firstElementChild?.hasAttribute("data-patch");

/**
 * Leaves a region alone when it has not changed, so that a tap or an animation in it survives.
 * Content that is `data-patch` both before and after keeps its elements: it changes often, and little each time.
 */
export function fill(region, html) {
  if ((shown.get(region) ?? region.innerHTML) === html) return;
  shown.set(region, html);
  const restorers = [noteFocus(region), notePlace(region)];
  const model = mayPatch(region) && parse(html);
  if (model && mayPatch(model)) patch(region, model);
  else region.innerHTML = html;
  region.dispatchEvent(new Event("region-filled", { bubbles: true }));
  for (const restore of restorers) restore();
}

/**
 * Fills a region from an address, or from the `part` of its answer that a selector names. The latest call wins.
 * Resolves to false if it was overtaken, and throws if it failed.
 */
export async function load(region, url, part) {
  loading.get(region)?.abort();
  const { signal } = loading.set(region, new AbortController()).get(region);
  try {
    const { ok, status, text } = await request(url, { signal });
    if (!ok) throw new Error(`${status} from ${url}`);
    if (!signal.aborted) fill(region, part ? parse(text).querySelector(part).innerHTML : text);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  return !signal.aborted;
}
