// Where each card of a hand lies. All lengths are in card widths.

const NARROWEST_STEP = 0.46;
const WIDEST_STEP = 0.8;
// Between two groups the step is this many times as long.
const GROUP_GAP = 1.75;

const steps = (cards) => cards.map((card, place) => (place === 0 ? 0 : card.startsGroup ? GROUP_GAP : 1));
const span = (cards) => steps(cards).reduce((sum, step) => sum + step, 0);

/** Even rows, each ending with a whole group where one ends nearby. */
function inRows(cards, count) {
  if (count === 1) return [cards];
  const even = Math.ceil(cards.length / count);
  const cut = [even, even - 1, even + 1, even - 2].find((place) => place > 0 && cards[place]?.startsGroup) ?? even;
  return [cards.slice(0, cut), ...inRows(cards.slice(cut), count - 1)];
}

/** Lays groups of card names out in as few rows as leave every card wide enough for a thumb. */
export function fan(groups, width) {
  const cards = groups.flatMap((group) => group.map((name, place) => ({ name, startsGroup: place === 0 })));
  const room = (rows) => (width - 1) / Math.max(1, ...rows.map(span));
  let rows = [cards];
  while (room(rows) < NARROWEST_STEP && rows.length < 4) rows = inRows(cards, rows.length + 1);
  const step = Math.min(room(rows), groups.length > 1 ? 1.06 / GROUP_GAP : WIDEST_STEP);
  return rows.flatMap((row, rowNumber) => {
    let x = (width - 1 - span(row) * step) / 2;
    return steps(row).map((length, place) => ({ name: row[place].name, x: (x += length * step), row: rowNumber }));
  });
}
