import { isDefeated } from "../../data/conditions";
import type { Round } from "../../data/fight-flags";
import { isCreature, type Creature } from "../../data/kinds";
import { options } from "../../host/options";
import { find } from "../../host/world";
import { admit, keepOnly, groupOf } from "../../rules/initiative/amend";
import { NOTHING_SPENT } from "../../rules/initiative/clock";
import { arrange } from "../../rules/initiative/contest";
import { formGroups, type Fighter, type Group, type HeldLight } from "../../rules/initiative/groups";
import { isAtLeast } from "../../rules/light/levels";
import { lightAt } from "../../scene/light";
import type { LightSource } from "../../scene/token-light";
import { sideOf } from "../tokens";
import { flagsOf, sideOfCombatant, standingRound } from "./state";

export function creatureOf(bearer: { actor: Actor.Implementation | null } | null): Creature | null {
  const actor: unknown = bearer?.actor;
  return isCreature(actor) ? actor : null;
}

export function holderToken(holder: string | undefined): TokenDocument.Implementation | null {
  const token = find(holder);
  return token instanceof TokenDocument ? token : null;
}

/** Null for a light that leads no group. */
export function heldLight({ id, kind, holder, lamp, outerRadius }: LightSource): HeldLight | null {
  if (!holder?.actor || isDefeated(holder.actor) || (kind !== "lamp" && kind !== "handSet")) return null;
  return {
    id: lamp?.uuid ?? id,
    holder: holder.uuid,
    side: sideOf(holder),
    handSet: !lamp,
    strength: lamp?.system.brightness ?? outerRadius,
    litAt: lamp?.system.litAt ?? 0,
  };
}

export function fighterOf(combatant: Combatant.Implementation): Fighter {
  const { token } = combatant;
  const creature = creatureOf(combatant);
  const here = token && lightAt(token);
  const sources = here?.reachedBy.map(({ source }) => source) ?? [];
  return {
    id: combatant.id ?? "",
    name: combatant.name ?? "",
    side: sideOfCombatant(combatant),
    token: token?.uuid ?? "",
    actor: creature?.uuid ?? combatant.uuid,
    eyeless: creature?.system.sight === "eyeless",
    defeated: combatant.isDefeated,
    inOpenLight:
      !!here &&
      here.exposure !== "dark" &&
      (isAtLeast(here.ambient, "dim") || sources.some(({ kind }) => kind === "fixed")),
    reachedBy: sources.flatMap((source) => {
      const light = heldLight(source);
      return light ? [{ light, declared: source.holder?.actor?.uuid === creature?.system.with.holder }] : [];
    }),
  };
}

/** The groups that the light on the map makes at this moment. */
function groupsByLight(combat: Combat.Implementation): Group[] {
  return formGroups(
    combat.combatants.contents.map(fighterOf),
    (holder) => creatureOf(holderToken(holder))?.system.groupOrder ?? [],
  );
}

/** A new round before any die is rolled for it. Round 1 keeps the dice thrown ahead of the fight. */
export function freshRound(combat: Combat.Implementation, round: number): Round {
  const throws = (round <= 1 && flagsOf(combat).rounds?.[0]?.throws) || [];
  const contest = { mode: options().initiative, groups: groupsByLight(combat), throws };
  return { ...contest, groups: arrange(contest), spent: NOTHING_SPENT };
}

/** The round as it stands, less those who have left and with those who have come. Before the fight, a forecast. */
export function presentRound(combat: Combat.Implementation): Round {
  if (combat.round < 1) return freshRound(combat, 0);
  const standing = standingRound(combat) ?? { ...freshRound(combat, combat.round), groups: [] };
  let groups = keepOnly(standing.groups, (id) => combat.combatants.has(id));
  const newcomers = combat.combatants.contents.flatMap(({ id }) => (id && !groupOf(groups, id) ? [id] : []));
  const byLight = newcomers.length > 0 ? groupsByLight(combat) : [];
  for (const id of newcomers) {
    const theirs = groupOf(byLight, id);
    if (theirs) groups = admit(groups, combat.turn ?? 0, id, theirs);
  }
  return { ...standing, groups };
}
