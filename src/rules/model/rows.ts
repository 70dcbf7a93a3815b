/**
 * Gives each row of a list an id of its own. A row from a pack, a macro or 0.1.0 has none, and is named for its place,
 * so that every client names it alike. The next change to the list stores those names, before any row can move.
 */
export function withRowIds<Row extends { id?: string }>(rows: readonly Row[]): (Row & { id: string })[] {
  const ids = rows.map(({ id }) => id);
  return rows.map((row, index) => {
    // An id is part of a field's path.
    if (row.id && /^\w+$/.test(row.id) && ids.indexOf(row.id) === index) return { ...row, id: row.id };
    let id = `row${index}`;
    while (ids.includes(id)) id += "_";
    return { ...row, id };
  });
}
