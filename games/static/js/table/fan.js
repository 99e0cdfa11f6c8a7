// Where each card of a hand lies. All lengths are in card widths, from one card's left edge to the next one's.

const STEP = { least: 0.46, most: 0.8 };
const STEP_TO_NEXT_GROUP = { least: 0.72, most: 1.14 };
const MOST_ROWS = 4;

/** Even rows, each ending with a whole group where one ends nearby. */
function inRows(cards, count) {
  if (count === 1) return [cards];
  const even = Math.ceil(cards.length / count);
  const cut = [even, even - 1, even + 1, even - 2].find((place) => place > 0 && cards[place]?.startsGroup) ?? even;
  return [cards.slice(0, cut), ...inRows(cards.slice(cut), count - 1)];
}

/** The longest step that fits a row. Within a group, cards keep to the least. */
function room(row, width, grouped) {
  const loose = row.slice(1).filter((card) => !grouped || card.startsGroup).length;
  const spare = width - 1 - (row.length - 1 - loose) * STEP.least;
  return loose ? spare / loose : spare < 0 ? 0 : Infinity;
}

/** Lays groups of card names out in as few rows as leave every card wide enough for a thumb. */
export function fan(groups, width) {
  const cards = groups.flatMap((group) => group.map((name, place) => ({ name, startsGroup: place === 0 })));
  const grouped = groups.length > 1;
  const { least, most } = grouped ? STEP_TO_NEXT_GROUP : STEP;
  const fitting = (rows) => Math.min(most, ...rows.map((row) => room(row, width, grouped)));
  let rows = [cards];
  while (fitting(rows) < least && rows.length < Math.min(MOST_ROWS, cards.length)) rows = inRows(cards, rows.length + 1);
  const step = fitting(rows);
  return rows.flatMap((row, rowNumber) => {
    let x = 0;
    const lefts = row.map((card, place) => place && (x += grouped && !card.startsGroup ? STEP.least : step));
    return row.map(({ name }, place) => ({ name, x: lefts[place] + (width - 1 - x) / 2, row: rowNumber }));
  });
}
