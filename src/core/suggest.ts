/** Edits between two words, where swapping two neighbouring letters is one edit. */
function distance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, column) => column)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
}

/** A sentence to append to a complaint, naming the choice nearest to `word`; empty if none is near. */
export function didYouMean(word: string, choices: Iterable<string>): string {
  const typed = word.slice(0, 80).toLowerCase();
  let nearest = "";
  let fewest = Math.min(4, Math.floor(typed.length / 3) + 1) + 1;
  for (const choice of choices) {
    const edits = typed.length > 1 && choice.startsWith(typed) ? 1 : distance(typed, choice);
    if (edits >= fewest || edits >= typed.length) continue;
    nearest = choice;
    fewest = edits;
  }
  return nearest && ` Did you mean "${nearest}"?`;
}
