// What the table's modules share: the page's own data, its latest state, and ways to speak to the player.

export const $ = (id) => document.getElementById(id);
export const root = $("table");
export const texts = $("texts").dataset;

/** The server's word on the table as the page now shows it. See `state_of`. */
export const state = JSON.parse($("state").textContent);

export const emit = (name, detail) => document.body.dispatchEvent(new CustomEvent(name, { detail }));
export const on = (name, listener) => document.body.addEventListener(name, listener);

/** Reads a sentence out to a screen reader. */
export function announce(words) {
  const log = $("spoken");
  log.append(Object.assign(document.createElement("p"), { textContent: words }));
  if (log.children.length > 20) log.firstElementChild.remove();
}

let warningTimer;

export const clearWarning = () => $("warning").replaceChildren();

export function warn(words) {
  const warning = $("warning");
  // An open modal dialog covers everything outside it.
  ([...document.querySelectorAll("dialog[open]")].pop() ?? root).append(warning);
  warning.textContent = words;
  clearTimeout(warningTimer);
  warningTimer = setTimeout(clearWarning, 5000);
}

/** Resolves to true or false, or to null if the player closes the question unanswered. */
export function ask(question, yes, no = texts.cancel) {
  const dialog = $("question");
  $("question-text").textContent = question;
  $("question-yes").textContent = yes;
  $("question-no").textContent = no;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    const answer = () => resolve(dialog.returnValue ? dialog.returnValue === "yes" : null);
    dialog.addEventListener("close", answer, { once: true });
  });
}
