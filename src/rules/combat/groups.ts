import type { Side } from "../model/creature";

/** A light with a holder, who leads a group whether or not they are in the combat. */
export interface HeldLight {
  id: string;
  holder: string;
  /** What players may call the holder, kept in case their token goes. Blank if they may not. */
  name?: string;
  side: Side;
  /** A token's own Foundry light ranks after every lamp item. */
  handSet: boolean;
  /** A lamp's brightness, or a hand-set light's radius. */
  strength: number;
  litAt: number;
}

/** A combatant as the rules of initiative see one. */
export interface CombatantInput {
  id: string;
  name: string;
  side: Side;
  /** What a light's `holder` is when it is this combatant's. */
  token: string;
  /** What a holder's lasting order calls this combatant. */
  actor: string;
  eyeless: boolean;
  defeated: boolean;
  /** Stands in ambient or fixed light. */
  inOpenLight: boolean;
  /** `declared` marks the lights of the holder whom this combatant is with. */
  reachedBy: { light: HeldLight; declared: boolean }[];
}

export interface InitiativeGroup {
  id: string;
  kind: "lamp" | "open" | "unlit" | "fallen";
  side: Side;
  /** The brightest that its holder has. */
  light: HeldLight | null;
  /** Combatant ids, in the order in which they act. */
  members: string[];
  /** Newcomers at the end of the round. */
  late: boolean;
}

export function isLitGroup({ kind }: InitiativeGroup): boolean {
  return kind === "lamp" || kind === "open";
}

function rank(light: HeldLight | null): number {
  return light ? (light.handSet ? 1 : 2) : 0;
}

/** Brighter first, and 0 when they are as bright. No light is the dimmest. */
export function byBrightness(a: HeldLight | null, b: HeldLight | null): number {
  return rank(b) - rank(a) || (b?.strength ?? 0) - (a?.strength ?? 0);
}

/** Brighter first, then the one lit first, then by id. */
export function byPrecedence(a: HeldLight | null, b: HeldLight | null): number {
  if (!a || !b) return byBrightness(a, b);
  return byBrightness(a, b) || a.litAt - b.litAt || a.id.localeCompare(b.id, "en");
}

function lightFollowed(combatant: CombatantInput): HeldLight | undefined {
  if (combatant.eyeless || combatant.defeated) return undefined;
  const allied = combatant.reachedBy
    .filter(({ light }) => light.side === combatant.side)
    .sort((a, b) => byPrecedence(a.light, b.light));
  const own = allied.find(({ light }) => light.holder === combatant.token);
  return (own ?? allied.find(({ declared }) => declared) ?? allied[0])?.light;
}

function emptyGroupFor(combatant: CombatantInput): InitiativeGroup {
  const { side } = combatant;
  const light = lightFollowed(combatant);
  if (light) return { id: light.holder, kind: "lamp", side, light, members: [], late: false };
  const kind = combatant.defeated ? "fallen" : combatant.inOpenLight && !combatant.eyeless ? "open" : "unlit";
  const id = kind === "fallen" ? kind : `${kind} ${side}`;
  return { id, kind, side, light: null, members: [], late: false };
}

const NAMES = new Intl.Collator("en", { numeric: true });

/** A holder's lasting order made whole: the holder first if it omits them, and others it omits last, by name. */
export function completeGroupOrder(
  stored: readonly string[],
  holder: string,
  members: readonly CombatantInput[],
): string[] {
  const omitted = members
    .filter(({ actor }) => !stored.includes(actor))
    .sort((a, b) => NAMES.compare(a.name, b.name) || NAMES.compare(a.id, b.id));
  const leader = omitted.filter(({ token }) => token === holder);
  return [...new Set([...leader.map(({ actor }) => actor), ...stored, ...omitted.map(({ actor }) => actor)])];
}

/** Puts every combatant in exactly one group. The groups themselves are in no order yet. */
export function formGroups(
  combatants: readonly CombatantInput[],
  lastingOrderOf: (holder: string) => readonly string[],
): InitiativeGroup[] {
  const gathered = new Map<string, { group: InitiativeGroup; members: CombatantInput[] }>();
  for (const combatant of combatants) {
    const group = emptyGroupFor(combatant);
    const entry = gathered.get(group.id) ?? { group, members: [] };
    if (byPrecedence(group.light, entry.group.light) < 0) entry.group = group;
    entry.members.push(combatant);
    gathered.set(group.id, entry);
  }
  return [...gathered.values()].map(({ group, members }) => {
    const order = completeGroupOrder(
      group.light ? lastingOrderOf(group.light.holder) : [],
      group.id,
      members,
    );
    members.sort((a, b) => order.indexOf(a.actor) - order.indexOf(b.actor));
    return { ...group, members: members.map(({ id }) => id) };
  });
}
