// Tells each seat's last play how much room it has, so that its cards can fill that.
// A container query would do the same, but old phones lack them, and the rest restyle every card several times at each move.

const observer = new ResizeObserver((slots) => {
  for (const { target, contentRect } of slots) {
    target.style.setProperty("--slot-width", `${contentRect.width}px`);
    target.style.setProperty("--slot-height", `${contentRect.height}px`);
  }
});

function observeSlots() {
  observer.disconnect();
  for (const slot of document.querySelectorAll(".cloth .last-play")) observer.observe(slot);
}

document.addEventListener("region-filled", observeSlots);
observeSlots();
