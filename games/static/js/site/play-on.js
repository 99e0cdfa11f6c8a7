// Keeps the board's "Play on from here" pointed at a decision of mine: the one that is next, else the latest before it.

const button = document.getElementById("play-on");

export function offerRetryAt(position) {
  if (!button) return;
  const choices = button.dataset.choices.split(" ").map(Number);
  const index = choices.filter((choice) => choice <= position).pop() ?? choices[0];
  button.value = index;
  button.textContent = index === position ? button.dataset.here : button.dataset.elsewhere.replace("{}", index + 1);
}
