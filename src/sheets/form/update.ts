import { withSheetEditLock } from "../../host/locks";
import { refuse, requireOwner } from "../../host/refusal";
import { withRowIds } from "../../rules/model/rows";
import type { SheetDocument } from "./fields";

const { deepClone, getProperty, randomID, setProperty } = foundry.utils;

/** From what is stored to what should be. It may be called twice. */
export type Change = (stored: unknown) => unknown;
type Row = { id: string };

/** How a value is read from a document, and written to it. */
interface Access {
  read: () => unknown;
  write: (value: unknown) => Promise<unknown>;
}

/** Writes a value, and resolves to what that replaced: another user's write may get there first. */
async function overwrite(document: SheetDocument, { read, write }: Access, value: unknown): Promise<unknown> {
  let replaced = read();
  let hasArrived = false;
  const onUpdate = ({ uuid }: { uuid: string }, _changes: object, _options: object, userId: string): void => {
    if (uuid !== document.uuid) return;
    hasArrived ||= userId === game.user.id;
    if (!hasArrived) replaced = read();
  };
  const hook = `update${document.documentName}` as const;
  const listener = Hooks.on(hook, onUpdate);
  try {
    await write(value);
  } finally {
    Hooks.off(hook, listener);
  }
  return replaced;
}

/** Each change waits for the last. One that crossed with another user's is made again, on top of theirs. */
export function changeValue(document: SheetDocument, access: Access, change: Change): Promise<void> {
  return withSheetEditLock(async () => {
    requireOwner(document, game.user);
    const read = access.read();
    const replaced = await overwrite(document, access, change(read));
    if (JSON.stringify(replaced) === JSON.stringify(read)) return;
    let value = replaced;
    try {
      value = change(replaced);
    } finally {
      // If theirs rules this change out, theirs is put back.
      await access.write(value);
    }
  });
}

function changeStored(document: SheetDocument, path: string, change: Change): Promise<void> {
  const read = (): unknown => deepClone(getProperty(document._source, path));
  return changeValue(document, { read, write: (value) => document.update({ [path]: value }) }, change);
}

function changeRows(document: SheetDocument, list: string, change: (rows: Row[]) => Row[]): Promise<void> {
  return changeStored(document, list, (rows) =>
    change(withRowIds(Array.isArray(rows) ? deepClone(rows) : [])),
  );
}

/** Changes one field, such as "name" or "system.ownSkills.<the row's id>.pips". */
export function changeField(document: SheetDocument, path: string, change: Change): Promise<void> {
  const [, list = "", rowId, inRow = ""] = /^(system\.\w+)\.(\w+)\.(.+)$/.exec(path) ?? [];
  if (!list || !Array.isArray(getProperty(document._source, list)))
    return changeStored(document, path, change);
  return changeRows(document, list, (rows) => {
    const row = rows.find(({ id }) => id === rowId) ?? refuse("LAMPBEARER.Sheets.Refusal.rowGone");
    setProperty(row, inRow, change(getProperty(row, inRow)));
    return rows;
  });
}

export function updateField(document: SheetDocument, path: string, value: unknown): Promise<void> {
  return changeField(document, path, () => value);
}

export function addRow(document: SheetDocument, list: string, fields: object): Promise<void> {
  const row = { ...fields, id: randomID() };
  return changeRows(document, list, (rows) => [...rows, row]);
}

export function removeRow(document: SheetDocument, list: string, rowId: string | undefined): Promise<void> {
  return changeRows(document, list, (rows) => rows.filter(({ id }) => id !== rowId));
}
