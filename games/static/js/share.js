// Buttons that copy or share a text.

// The older command goes first. Plain HTTP has no clipboard API, and a chat app may refuse it only once the tap is spent.
function copyBySelecting(text, near) {
  const focused = document.activeElement;
  const field = Object.assign(document.createElement("textarea"), { value: text, readOnly: true, className: "being-copied" });
  near.append(field); // Outside an open dialog nothing can be selected.
  field.select();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand("copy");
  field.remove();
  focused.focus({ preventScroll: true });
  return copied;
}

/** Resolves to whether it worked. */
export async function copy(text, near) {
  if (copyBySelecting(text, near)) return true;
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

async function copyFrom(button) {
  const copied = await copy(button.dataset.copy, button.parentElement);
  const status = button.closest("[data-sharing]")?.querySelector('[role="status"]');
  if (status) status.textContent = copied ? status.dataset.copied : status.dataset.failed;
  const text = button.closest(".paste")?.querySelector(".to-paste");
  text?.replaceChildren(button.dataset.copy);
  (text && !copied ? text : status)?.scrollIntoView({ block: "nearest" });
}

document.documentElement.classList.toggle("can-share", "share" in navigator);

document.addEventListener("click", ({ target }) => {
  if (target.matches("input[readonly]")) target.select();
  const copier = target.closest("[data-copy]");
  if (copier) copyFrom(copier);
  const sharer = target.closest("[data-share]");
  // Closing the share sheet rejects, and is no fault.
  if (sharer) navigator.share({ url: sharer.dataset.share, text: sharer.dataset.text }).catch(() => {});
});
