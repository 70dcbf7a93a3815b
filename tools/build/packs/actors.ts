import * as v from "valibot";
import { documentId } from "../../../src/host/ids";
import { STATS, type Document, type Library } from "./documents";
import { itemDocument, type ItemDocument } from "./items";
import type { Fields, Source } from "./source";
import { html } from "./text";

const NATURAL_WEAPON = { type: "weapon", text: "", carried: "held", slots: 0, hands: 0 };
const DISPOSITION = { friendly: 1, hostile: -1 };
const TINT = { party: "#ffffff", foe: "#ff9d94" };
const SHOWN_ON_HOVER = { toOwner: 20, toAnyone: 30 };

/** Items by slug, each with the fields that differ. `from` lets one item be taken twice, under another key. */
export const Taken = v.optional(
  v.record(v.string(), v.nullable(v.looseObject({ from: v.optional(v.string()) }), {})),
  {},
);

/** Any other key is a field of the actor's data model. */
export const ActorEntry = v.looseObject({
  name: v.string(),
  type: v.string(),
  img: v.string(),
  text: v.string(),
  hp: v.number(),
  gear: Taken,
  spells: Taken,
  attacks: v.optional(v.record(v.string(), v.looseObject({ name: v.string(), img: v.string() })), {}),
});

export interface ActorDocument extends Document {
  name: string;
  img: string;
  system: Fields;
  items: ItemDocument[];
  prototypeToken: Fields & { actorLink: boolean };
}

export function takeItems(
  pack: string,
  taken: v.InferOutput<typeof Taken>,
  items: Library<ItemDocument>,
): ItemDocument[] {
  return Object.entries(taken).map(([key, { from = key, ...changes }]) => {
    const item = items.take(`${pack}:${from}`);
    return { ...item, _id: documentId(key), system: { ...item.system, ...changes } };
  });
}

function prototypeToken(name: string, img: string, inParty: boolean): ActorDocument["prototypeToken"] {
  return {
    name,
    texture: { src: img, tint: inParty ? TINT.party : TINT.foe },
    lockRotation: true,
    actorLink: inParty,
    disposition: inParty ? DISPOSITION.friendly : DISPOSITION.hostile,
    sight: { enabled: inParty },
    displayName: inParty ? SHOWN_ON_HOVER.toAnyone : SHOWN_ON_HOVER.toOwner,
    displayBars: SHOWN_ON_HOVER.toOwner,
  };
}

export function actorDocument(
  { slug, entry }: Source<v.InferOutput<typeof ActorEntry>>,
  items: Library<ItemDocument>,
): ActorDocument {
  const { name, type, img, text, hp, gear, spells, attacks, ...fields } = entry;
  const naturalWeapons = Object.entries(attacks).map(([key, attack]) =>
    itemDocument({ slug: key, entry: { ...NATURAL_WEAPON, ...attack } }),
  );
  return {
    _id: documentId(slug),
    name,
    type,
    img,
    system: { ...fields, hp: { value: hp, max: hp }, notes: html(text) },
    items: [...naturalWeapons, ...takeItems("gear", gear, items), ...takeItems("spells", spells, items)],
    prototypeToken: prototypeToken(name, img, type !== "monster"),
    _stats: STATS,
  };
}
