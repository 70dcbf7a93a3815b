/** The kinds of write that a plan is made of. Each is safe to repeat. */
import * as v from "valibot";
import { createCard, ROLL_MODES } from "../chat";
import { SYSTEM_ID } from "../ids";
import { worldTime } from "../time";
import { fromWorldUuid } from "../world";

const Data = v.record(v.string(), v.unknown());

export const Write = v.variant("kind", [
  v.object({
    kind: v.literal("create"),
    type: v.picklist(["Actor", "Item", "Token"]),
    parent: v.nullable(v.string()),
    data: v.looseObject({ _id: v.string() }),
    /** The uuid of the copy that this replaces. If that has gone, somebody else has the thing. */
    replaces: v.optional(v.string()),
    options: v.optional(Data),
  }),
  v.object({
    kind: v.literal("card"),
    data: v.looseObject({ _id: v.string(), author: v.string() }),
    mode: v.nullable(v.picklist(ROLL_MODES)),
  }),
  v.object({
    kind: v.literal("update"),
    uuid: v.string(),
    changes: Data,
    /** Amounts to add, by path. Unlike a value, an amount is still right if the number is edited meanwhile. */
    add: v.optional(v.record(v.string(), v.number())),
    /** What no amount may raise its number past. */
    ceiling: v.optional(v.number()),
    options: v.optional(Data),
  }),
  v.object({ kind: v.literal("delete"), uuid: v.string(), options: v.optional(Data) }),
  v.object({ kind: v.literal("status"), uuid: v.string(), status: v.string(), active: v.boolean() }),
  v.object({
    kind: v.literal("setting"),
    key: v.picklist(["delve", "options", "welcomed"]),
    value: v.unknown(),
  }),
  v.object({ kind: v.literal("clock"), from: v.number(), to: v.number() }),
]);
export type Write = v.InferOutput<typeof Write>;

export const Step = v.object({
  /** An update leaves this on its document, in the same write, as proof that it was made. */
  mark: v.string(),
  write: Write,
  /** What takes it back, if a later step is refused. */
  undo: v.optional(Write),
});
export type Step = v.InferOutput<typeof Step>;

/** Enough to outlast the steps of a few plans on one document. */
const MARKS_KEPT = 8;

/** Foundry's types cannot say "any document and any change", which is what a stored step holds. */
interface AnyDocument {
  _source: object;
  update(changes: object, options?: object): Promise<unknown>;
  delete(options?: object): Promise<unknown>;
}

export function documentAt(uuid: string | null): AnyDocument | null {
  const found = fromWorldUuid(uuid ?? undefined);

  return found && typeof found === "object" ? (found as AnyDocument) : null;
}

/** The document that a write makes, changes or deletes. */
export function uuidOf(write: Write): string | null {
  if (write.kind === "card") return `ChatMessage.${write.data._id}`;
  if (write.kind === "create") return [write.parent ?? [], write.type, write.data._id].flat().join(".");
  return "uuid" in write ? write.uuid : null;
}

function marksOn(document: AnyDocument): unknown[] {
  const marks = foundry.utils.getProperty(document._source, "flags.lampbearer.steps");
  return Array.isArray(marks) ? marks : [];
}

/** Whether the world shows that this step was made, and so all those before it. */
export function isProven({ write, mark }: Step): boolean {
  const document = documentAt(uuidOf(write));
  if (!document) return false;
  return write.kind === "update"
    ? marksOn(document).includes(mark)
    : write.kind === "create" || write.kind === "card";
}

/** Whether there is nothing left for a step to do. What belongs to a document that has gone is skipped. */
export function isDone(step: Step): boolean {
  const { write } = step;
  if (write.kind === "clock")
    return write.to > write.from ? worldTime() >= write.to : worldTime() <= write.to;
  if (write.kind === "setting")
    return JSON.stringify(game.settings.get(SYSTEM_ID, write.key)) === JSON.stringify(write.value);
  if (write.kind === "card") return isProven(step);
  if (write.kind === "create")
    return isProven(step) || [write.parent, write.replaces].some((uuid) => uuid && !documentAt(uuid));
  const document: unknown = documentAt(write.uuid);
  if (write.kind !== "status") return !document || isProven(step);
  return !(document instanceof Actor) || document.statuses.has(write.status) === write.active;
}

function changesFor(
  document: AnyDocument,
  { changes, add = {}, ceiling = Infinity }: Extract<Write, { kind: "update" }>,
  mark: string,
): Record<string, unknown> {
  const { getProperty, setProperty } = foundry.utils;
  const all = structuredClone(changes);
  for (const [path, amount] of Object.entries(add)) {
    const now = Number(getProperty(document._source, path));
    setProperty(all, path, Math.max(0, Math.min(now + amount, Math.max(now, ceiling))));
  }
  if (mark) setProperty(all, "flags.lampbearer.steps", [...marksOn(document), mark].slice(-MARKS_KEPT));
  return all;
}

/** Foundry changes the data that it is given, so each call gets a copy. */
export async function makeWrite({ write, mark }: Step): Promise<unknown> {
  if (write.kind === "clock") return game.time.advance(write.to - worldTime());
  if (write.kind === "setting")
    return Reflect.apply(game.settings.set, game.settings, [
      SYSTEM_ID,
      write.key,
      structuredClone(write.value),
    ]);
  if (write.kind === "card") return createCard(structuredClone(write.data), write.mode);
  if (write.kind === "create") {
    const options = { ...write.options, parent: documentAt(write.parent), keepId: true };
    return Reflect.apply(CONFIG[write.type].documentClass.create, CONFIG[write.type].documentClass, [
      structuredClone(write.data),
      options,
    ]);
  }
  const document = documentAt(write.uuid);
  if (write.kind === "delete") return document?.delete({ ...write.options });
  if (write.kind === "update")
    return document?.update(changesFor(document, write, mark), { ...write.options });
  const actor: unknown = document;
  const overlay = write.status === CONFIG.specialStatusEffects.DEFEATED;
  return actor instanceof Actor && actor.toggleStatusEffect(write.status, { active: write.active, overlay });
}
