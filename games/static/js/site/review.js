// Brings the coach's review to the replay's board. The review is read afresh each time, since it may arrive late.

const choice = document.getElementById("choice");
const moves = document.getElementById("moves").children;

function markMistakes() {
  for (const decision of document.querySelectorAll("#review [data-better]")) {
    const row = moves[decision.dataset.decision];
    if (!row.querySelector(".chip")) row.querySelector("[data-caption]").after(decision.querySelector(".chip").cloneNode(true));
  }
}

function moveCursor(position) {
  const cursor = document.querySelector("[data-cursor]");
  cursor?.setAttribute("transform", `translate(${(position && position + 1) * cursor.dataset.cursor})`);
}

/** Shows my options, if the next move was a decision of mine. Returns the cards that I should have played. */
export function showReviewAt(position) {
  const decision = document.querySelector(`[data-decision="${position}"]`);
  choice.replaceChildren(decision?.querySelector("[data-choice]").cloneNode(true) ?? "");
  markMistakes();
  moveCursor(position);
  return decision?.dataset.better?.split(" ") ?? [];
}
