import { requireOwner } from "../host/refusal";

const { deepClone, getProperty, setProperty } = foundry.utils;

type Edited = Actor.Implementation | Item.Implementation;

const INTO_LIST = /^(.+?)\.(\d+\..+)$/;

function copyOfList(document: Edited, path: string): unknown[] {
  const list = getProperty(document._source, path);
  return Array.isArray(list) ? deepClone<unknown[]>(list) : [];
}

async function write(document: Edited, path: string, value: unknown): Promise<void> {
  requireOwner(document, game.user);
  await document.update({ [path]: value });
}

/** Sets one stored field, such as "name" or "system.ownSkills.2.pips". Foundry replaces a list whole. */
export function editField(document: Edited, path: string, value: unknown): Promise<void> {
  const [, listPath, inList] = INTO_LIST.exec(path) ?? [];
  if (!listPath || !inList) return write(document, path, value);
  const list = copyOfList(document, listPath);
  setProperty(list, inList, value);
  return write(document, listPath, list);
}

export function addEntry(document: Edited, listPath: string, entry: object): Promise<void> {
  return write(document, listPath, [...copyOfList(document, listPath), entry]);
}

export function removeEntry(document: Edited, listPath: string, index: number): Promise<void> {
  return write(document, listPath, copyOfList(document, listPath).toSpliced(index, 1));
}
