import type { SeatName } from "../../stand-in/shared/users";

type Data = Record<string, unknown>;

export interface Placement {
  name: string;
  /** Column and row on the grid. */
  at: [number, number];
  /** The name of a compendium actor to copy. */
  from?: string;
  type?: string;
  owner?: SeatName;
  system?: Data;
  /** A compendium item's name; or item data, laid over the compendium item that `from` names. */
  items?: (string | (Data & { from?: string }))[];
  token?: Data;
}

/** Runs in the GM's page, so it may use nothing from this file. */
export async function placeInPage(placements: (Placement & { ownerId?: string })[]) {
  const copyOf = async (documentName: string, name?: string) => {
    if (!name) return {};
    const entry = game.packs
      .filter((pack) => pack.documentName === documentName)
      .flatMap((pack) => pack.index.getName(name) ?? [])[0];
    if (!entry) throw new Error(`No compendium has the ${documentName} "${name}".`);
    return game.collections.get(documentName).fromCompendium(await fromUuid(entry.uuid));
  };
  const { mergeObject } = foundry.utils;
  const scene = game.scenes.current;
  const tokens = [];
  for (const { name, at, from, type, ownerId, system = {}, items = [], token } of placements) {
    const data = mergeObject(
      { type: "character", items: [], ...(await copyOf("Actor", from)) },
      { name, system, ...(type && { type }) },
    );
    for (const item of items) {
      const { from: original, ...changes } = typeof item === "string" ? { from: item } : item;
      data.items.push(mergeObject(await copyOf("Item", original), changes));
    }
    const actor = await Actor.create({
      ...data,
      ownership: ownerId ? { default: 0, [ownerId]: 3 } : { default: 0 },
    });
    const [x, y] = at.map((index) => index * scene.grid.size);
    tokens.push(await actor.getTokenDocument({ name, x, y, ...token }, { parent: scene }));
  }
  await scene.createEmbeddedDocuments("Token", tokens);
}
