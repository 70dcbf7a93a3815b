import { withArrayFieldLock } from "../../host/locks";
import { requireOwner } from "../../host/refusal";
import type { SheetDocument } from "./fields";

const { deepClone, getProperty, setProperty } = foundry.utils;

const INTO_LIST = /^(.+?)\.(\d+\..+)$/;

async function write(document: SheetDocument, path: string, value: unknown): Promise<void> {
  requireOwner(document, game.user);
  await document.update({ [path]: value });
}

/** Foundry replaces a list whole, so each change waits for the last and starts from what that stored. */
function changeList(
  document: SheetDocument,
  path: string,
  change: (list: unknown[]) => unknown,
): Promise<void> {
  return withArrayFieldLock(() => {
    const stored = getProperty(document._source, path);
    const list = Array.isArray(stored) ? deepClone<unknown[]>(stored) : [];
    change(list);
    return write(document, path, list);
  });
}

/** Sets one stored field, such as "name" or "system.ownSkills.2.pips". */
export function updateField(document: SheetDocument, path: string, value: unknown): Promise<void> {
  const [, listPath, inList] = INTO_LIST.exec(path) ?? [];
  if (!listPath || !inList) return write(document, path, value);
  return changeList(document, listPath, (list) => setProperty(list, inList, value));
}

export function addArrayEntry(document: SheetDocument, listPath: string, entry: object): Promise<void> {
  return changeList(document, listPath, (list) => list.push(entry));
}

export function removeArrayEntry(document: SheetDocument, listPath: string, index: number): Promise<void> {
  return changeList(document, listPath, (list) => list.splice(index, 1));
}
