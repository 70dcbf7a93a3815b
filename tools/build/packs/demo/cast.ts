import { documentId } from "../../../../src/host/ids";
import { takeItems, type ActorDocument } from "../actors";
import { numbered, STATS, type Document, type Library } from "../documents";
import type { ItemDocument } from "../items";
import type { Fields } from "../source";
import { pixels, type Plan, type Point, type Room } from "./plan";

export interface Libraries {
  items: Library<ItemDocument>;
  actors: Library<ActorDocument>;
}

const FLOOR_IMG = "systems/lampbearer/icons/stone-path.svg";
const NEUTRAL = 0;
const UNDER_CREATURES = -1000;

/** The one actor behind every lamp on the floor. It stays empty: each lamp is in its token's delta. */
const FLOOR: ActorDocument = {
  _id: documentId("floor"),
  name: "Floor",
  type: "floor",
  img: FLOOR_IMG,
  system: {},
  items: [],
  prototypeToken: { actorLink: false, disposition: NEUTRAL, lockRotation: true },
  _stats: STATS,
};

function partyMember(slug: string, member: Plan["party"][string], libraries: Libraries): ActorDocument {
  const actor = libraries.actors.take(`characters:${slug}`);
  const items = [...actor.items, ...takeItems("gear", member.gear, libraries.items)];
  return {
    ...actor,
    system: { ...actor.system, ...(member.employer && { employer: documentId(member.employer) }) },
    items: [...new Map(items.map((item) => [item._id, item])).values()],
    flags: { lampbearer: { seat: member.seat } },
  };
}

function token(actor: ActorDocument, [x, y]: Point, changes: Fields = {}): Fields {
  return { ...actor.prototypeToken, actorId: actor._id, x: pixels(x), y: pixels(y), ...changes };
}

function floorLamp({ what, at, ...changes }: Room["lamps"][number], { items }: Libraries): Fields {
  const { name, img } = items.take(`gear:${what}`);
  const lamps = takeItems("gear", { [what]: { ...changes, lit: true, tended: true } }, items);
  const texture = { src: img, scaleX: 0.6, scaleY: 0.6 };
  return token(FLOOR, at, { name, texture, sort: UNDER_CREATURES, delta: { name, img, items: lamps } });
}

/** Everyone in the dungeon, and their tokens. */
export function castOf(
  plan: Plan,
  libraries: Libraries,
): { party: ActorDocument[]; others: ActorDocument[]; tokens: Document[] } {
  const rooms = Object.values(plan.rooms);
  const party = Object.entries(plan.party).map(([slug, member]) => ({
    ...member,
    actor: partyMember(slug, member, libraries),
  }));
  const monsters = rooms
    .flatMap((room) => room.monsters)
    .map((monster) => ({ ...monster, actor: libraries.actors.take(`monsters:${monster.who}`) }));
  const tokens = [
    ...party.map(({ actor, at }) => token(actor, at)),
    ...monsters.map(({ actor, at, hidden }) => token(actor, at, { hidden, delta: {} })),
    ...rooms.flatMap((room) => room.lamps).map((lamp) => floorLamp(lamp, libraries)),
  ];
  return {
    party: party.map(({ actor }) => actor),
    others: [...new Set(monsters.map(({ actor }) => actor)), FLOOR],
    tokens: numbered("token", tokens),
  };
}
