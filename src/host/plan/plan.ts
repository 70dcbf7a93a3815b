import { SYSTEM_ID } from "../ids";
import { worldTime } from "../time";
import { uuidOf, type Step, type Write } from "./steps";

type Changes = Record<string, unknown>;
type Creation = Extract<Write, { kind: "create" }>;
type Update = Extract<Write, { kind: "update" }>;

function isRecord(value: unknown): value is Changes {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The values that these changes would replace. A key that was not there becomes null. */
function replacedBy(changes: Changes, data: unknown): Changes {
  const entries = Object.entries(changes).map(([key, value]) => {
    const old = isRecord(data) ? data[key] : undefined;
    return [
      key,
      isRecord(value) && (isRecord(old) || key === "lampbearer") ? replacedBy(value, old) : (old ?? null),
    ];
  });
  return Object.fromEntries(entries);
}

/**
 * All the writes of one action, decided before any is made. Nothing here touches the world: `runner.ts` stores the
 * plan and then makes its steps, so that the action happens wholly and once, or not at all.
 */
export class Plan {
  readonly steps: Step[] = [];
  /** Who asked for the action. */
  readonly user: User.Implementation;
  /** Documents' data as the steps so far would leave it. */
  readonly #planned = new Map<string, Changes>();

  constructor(user: User.Implementation = game.user) {
    this.user = user;
  }

  add(write: Write, undo?: Write): void {
    this.steps.push({ mark: foundry.utils.randomID(8), write, undo });
  }

  /** A document's data after the steps so far. */
  dataOf<Data>(document: { uuid: string; toObject(): Data }): Data {
    // It is that same data, with changes of the same shape laid over it.
    return (this.#planned.get(document.uuid) as Data | undefined) ?? document.toObject();
  }

  /** Gives the new document's uuid. */
  create(
    type: Creation["type"],
    parent: { uuid: string } | string | null,
    data: object,
    id = foundry.utils.randomID(),
  ): string {
    const parentUuid = typeof parent === "string" ? parent : (parent?.uuid ?? null);
    const write: Creation = { kind: "create", type, parent: parentUuid, data: { ...data, _id: id } };
    const uuid = uuidOf(write) ?? "";
    this.add(write, { kind: "delete", uuid });
    return uuid;
  }

  /** `changes` is nested, with no dotted keys. `add` names numbers by their paths. */
  update(
    document: { uuid: string; toObject(): object },
    changes: Changes,
    { add, ceiling, options }: Pick<Update, "add" | "ceiling" | "options"> = {},
  ): void {
    const { uuid } = document;
    const before = this.dataOf(document);
    const after = foundry.utils.mergeObject(before, structuredClone(changes), { inplace: false });
    const amounts = Object.entries(add ?? {});
    for (const [path, amount] of amounts)
      foundry.utils.setProperty(after, path, Number(foundry.utils.getProperty(after, path)) + amount);
    this.#planned.set(uuid, after);
    this.add(
      { kind: "update", uuid, changes, add, ceiling, options },
      {
        kind: "update",
        uuid,
        changes: replacedBy(changes, before),
        add: Object.fromEntries(amounts.map(([path, amount]) => [path, -amount])),
        ceiling,
      },
    );
  }

  deleteCard(message: ChatMessage.Implementation): void {
    const data = { ...message.toObject(), _id: message.id ?? "", author: message.author?.id ?? game.user.id };
    this.add({ kind: "delete", uuid: message.uuid }, { kind: "card", data, mode: null });
  }

  delete(document: Item.Implementation | TokenDocument.Implementation): void {
    const { uuid, documentName: type, parent, id } = document;
    const data = { ...this.dataOf<object>(document), _id: id ?? "" };
    // It comes back as it was, and is not to be treated as new.
    const options = { lampbearerRestored: true };
    this.add({ kind: "delete", uuid }, { kind: "create", type, parent: parent?.uuid ?? null, data, options });
  }

  deletes({ uuid }: { uuid: string }): boolean {
    return this.steps.some(({ write }) => write.kind === "delete" && write.uuid === uuid);
  }

  setStatus(actor: Actor.Implementation, status: string, active: boolean): void {
    const write = { kind: "status", uuid: actor.uuid, status } as const;
    this.add({ ...write, active }, { ...write, active: actor.statuses.has(status) });
  }

  setSetting(key: Extract<Write, { kind: "setting" }>["key"], value: unknown): void {
    this.add(
      { kind: "setting", key, value },
      { kind: "setting", key, value: game.settings.get(SYSTEM_ID, key) },
    );
  }

  /** The world time after the steps so far. */
  get time(): number {
    return this.steps.reduce((time, { write }) => (write.kind === "clock" ? write.to : time), worldTime());
  }

  setClock(to: number): void {
    const from = this.time;
    if (to !== from) this.add({ kind: "clock", from, to }, { kind: "clock", from: to, to: from });
  }
}

/** The steps that take these back. */
export function undoing(steps: readonly Step[]): Step[] {
  return steps
    .toReversed()
    .flatMap(({ write, undo }) =>
      undo ? { mark: foundry.utils.randomID(8), write: undo, undo: write } : [],
    );
}
