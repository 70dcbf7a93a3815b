/** Each `perBundle` of a stack, or part of that, take `slots` slots. */
export interface Stack {
  name: string;
  quantity: number;
  slots: number;
  perBundle: number;
}

export interface Load {
  used: number;
  capacity: number;
  overloaded: boolean;
}

/** The slots that each stack adds. Like items share a bundle, so lighting one of five candles takes no more room. */
export function slotsByStack(stacks: readonly Stack[]): number[] {
  const counted = new Map<string, number>();
  return stacks.map(({ name, quantity, slots, perBundle }) => {
    const kind = `${slots}/${perBundle}/${name}`;
    const before = counted.get(kind) ?? 0;
    counted.set(kind, before + quantity);
    return slots * (Math.ceil((before + quantity) / perBundle) - Math.ceil(before / perBundle));
  });
}

export function loadOfStacks(stacks: readonly Stack[], strength: number): Load {
  const used = slotsByStack(stacks).reduce((sum, slots) => sum + slots, 0);
  return { used, capacity: strength, overloaded: used > strength };
}

export function speedUnderLoad(load: Load, movement: number): number {
  return load.overloaded ? Math.floor(movement / 2) : movement;
}
