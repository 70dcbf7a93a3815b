import type { ActionButton } from "../host/hud-buttons";
import { itemsOfType, type LampItem } from "../model/document-types";
import { lampControls } from "./controls";
import { gaugeOf, type Gauge } from "./gauge";

export interface LampRow {
  uuid: string;
  name: string;
  quantity: number;
  gauge: Gauge;
  controls: ActionButton[];
}

/** The controls that get rid of a lamp. On a row of stubs they take them all. */
const CLEARING = ["discard", "dispel"];

const isStub = ({ system }: LampItem): boolean => system.secondsLeft() === 0 && !system.refillable;

function rowOf(lamps: [LampItem, ...LampItem[]], token: TokenDocument.Implementation): LampRow {
  const [first] = lamps;
  const runOnAll = (id: string) => async (): Promise<void> => {
    for (const lamp of lamps)
      await lampControls(lamp, token)
        .find((control) => control.id === id)
        ?.run();
  };
  return {
    uuid: first.uuid,
    name: first.system.currentStage().name,
    quantity: lamps.reduce((sum, { system }) => sum + system.quantity, 0),
    gauge: gaugeOf(first),
    controls: lampControls(first, token).map((control) =>
      CLEARING.includes(control.id) ? { ...control, run: runOnAll(control.id) } : control,
    ),
  };
}

/** Burning lamps first, then those in hand. Stubs of one name share a row, whose other controls are for the first. */
export function lampRowsOf(token: TokenDocument.Implementation): LampRow[] {
  const rankOf = (lamp: LampItem): number =>
    lamp.system.isBurning() ? 0 : lamp.system.carried !== "packed" ? 1 : isStub(lamp) ? 3 : 2;
  const lamps = itemsOfType(token.actor, "lamp")
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => rankOf(a) - rankOf(b));
  const rows = new Map<string, [LampItem, ...LampItem[]]>();
  for (const lamp of lamps) {
    const key = isStub(lamp) ? `stub ${lamp.name}` : lamp.uuid;
    rows.set(key, [...(rows.get(key) ?? []), lamp]);
  }
  return [...rows.values()].map((row) => rowOf(row, token));
}
