export const getDocumentClass = (name) => CONFIG[name].documentClass;

function descend(document, [type, id, ...rest]) {
  if (!document || !type) return document ?? null;
  if (document.documentName === "Token" && type === "Actor" && !document.actorLink)
    return descend(document.actor, rest);
  return descend(document.getEmbeddedDocument(type, id), rest);
}

function parse(uuid) {
  const parts = uuid.split(".");
  if (parts[0] !== "Compendium")
    return { collection: game.collections.get(parts[0]), id: parts[1], rest: parts.slice(2) };
  return { pack: game.packs.get(`${parts[1]}.${parts[2]}`), id: parts[4], rest: parts.slice(5) };
}

/** A compendium document comes back as its index entry only. */
export function fromUuidSync(uuid) {
  if (!uuid) return null;
  const { pack, collection, id, rest } = parse(uuid);
  if (pack && rest.length)
    throw new Error(`${uuid} is inside a compendium document and cannot be had synchronously.`);
  return pack ? (pack.index.get(id) ?? null) : descend(collection?.get(id), rest);
}

export async function fromUuid(uuid) {
  if (!uuid) return null;
  const { pack, collection, id, rest } = parse(uuid);
  return descend(pack ? await pack.getDocument(id) : collection?.get(id), rest);
}
