import * as v from "valibot";
import { isCreature, isItemOf, isLamp, isPerson, itemsOfType, type Lamp } from "../../data/kinds";
import { PointSchema } from "../../data/roll-flags";
import { centerOf, type Point } from "../../documents/tokens";
import { worldTime } from "../../host/clock";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { everyActor, find, tokenOf } from "../../host/world";
import { isConjured } from "../../rules/lamp";
import { TURN } from "../../rules/time";
import { placeOnFloor, spotOf } from "../items/place";
import { receive } from "../items/receive";
import { remove } from "../items/use-up";
import { isClearTo } from "../rolls/battlefield";

type Spell = Item.OfType<"spell">;

async function lampDataOf(spell: Spell): Promise<{ data: Item.CreateData; isFixed: boolean }> {
  const lamp: unknown = await fromUuid(spell.system.lamp).catch(() => null);
  if (!isLamp(lamp) || lamp.actor || !isConjured(lamp.system.kind))
    refuse("LAMPBEARER.Lamps.noSpellLamp", { item: spell.name });
  const casterLevel = isPerson(spell.actor) ? spell.actor.system.level : 1;
  const duration = lamp.system.duration && lamp.system.duration + casterLevel * TURN;
  const now = worldTime();
  const data = lamp.toObject();
  const cast = {
    duration,
    lit: true,
    litAt: now,
    had: null,
    hadAt: now,
    tended: false,
    castFrom: spell.uuid,
  };
  return {
    data: { ...data, system: { ...data.system, ...cast, carried: "worn" } },
    isFixed: lamp.system.kind !== "spell",
  };
}

export async function spend(spell: Spell): Promise<void> {
  await spell.update({ system: { spent: Math.min(spell.system.memorised, spell.system.spent + 1) } });
}

/** Casting again clears away what has run out, as Light another does a stub. */
async function clearLapsed(spell: Spell): Promise<void> {
  for (const lamp of conjuredBy(spell)) if (lamp.isOwner && !lamp.system.isBurning()) await remove(lamp);
}

/** On the caster's map, with no wall in the way. */
function canReach(caster: TokenDocument.Implementation, point: Point): boolean {
  const { width = 0, height = 0 } = caster.parent?.dimensions ?? {};
  const isOnMap = point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
  return isOnMap && isClearTo(caster, point);
}

const requestConjuring = defineRequest(
  "conjure",
  v.object({
    spell: v.string(),
    /** How many were spent before it, so that a request that comes twice makes one light. */
    spent: v.number(),
    caster: v.optional(v.string()),
    on: v.optional(v.string()),
    at: v.optional(PointSchema),
  }),
  async (request, sender) => {
    const [spell, caster, target] = [find(request.spell), find(request.caster), find(request.on)];
    if (!isItemOf(spell, "spell") || !spell.actor) refuse("LAMPBEARER.Items.gone");
    requireOwner(spell, sender);
    const { spent, memorised } = spell.system;
    if (spent !== request.spent || (spent >= memorised && !sender.isGM)) {
      refuse("LAMPBEARER.Rolls.Cast.unready", { spell: spell.name });
    }
    const { data, isFixed } = await lampDataOf(spell);
    const from = caster instanceof TokenDocument && caster.actor === spell.actor ? caster : null;
    const on = target instanceof TokenDocument ? target : from;
    const isInReach =
      !from || !on || ((on === from || !on.hidden) && canReach(from, request.at ?? centerOf(on)));
    if (on?.parent !== from?.parent || !(isInReach || sender.isGM)) refuse("LAMPBEARER.Items.outOfReach");
    await clearLapsed(spell);
    const bearer = on ? on.actor : spell.actor;
    if (!isFixed && !request.at && isCreature(bearer)) {
      await receive(bearer, data);
      return spend(spell);
    }
    if (!from || !on) refuse("LAMPBEARER.Items.noToken", { name: spell.actor.name });
    // A hidden token gives neither light nor darkness, so only what lies at a hidden caster's feet is hidden too.
    const elsewhere = request.at && { center: request.at, hidden: false };
    await placeOnFloor(data, { ...spotOf(from), center: spotOf(on).center, ...elsewhere });
    await spend(spell);
  },
);

/**
 * Makes a spell's lamp, by default on its caster, and spends the spell.
 * Continual light and darkness always stay on the floor.
 */
export async function conjureLight(
  spell: Spell,
  mark: { on?: TokenDocument.Implementation | null; at?: Point } = {},
): Promise<void> {
  const { data, isFixed } = await lampDataOf(spell);
  // A light of one's own needs no GM.
  if (spell.actor && !isFixed && !mark.on && !mark.at) {
    await clearLapsed(spell);
    await receive(spell.actor, data);
    return spend(spell);
  }
  const caster = tokenOf(spell.actor);
  await requestConjuring({
    spell: spell.uuid,
    spent: spell.system.spent,
    caster: caster?.uuid,
    on: mark.on?.uuid,
    at: mark.at,
  });
}

/** What a spell has made and nobody has dispelled, on any scene. */
export function conjuredBy(spell: Spell): Lamp[] {
  if (!spell.system.lamp) return [];
  return everyActor()
    .flatMap((actor) => itemsOfType(actor, "lamp"))
    .filter(({ system }) => system.castFrom === spell.uuid);
}

const requestDispel = defineRequest("dispel", v.object({ lamp: v.string() }), async (request, sender) => {
  const lamp = find(request.lamp);
  if (!isLamp(lamp)) return;
  const spell = find(lamp.system.castFrom);
  requireOwner(isItemOf(spell, "spell") ? spell : lamp, sender);
  await remove(lamp);
});

/** Ends a spell's light or darkness. Its bearer may, and its caster from anywhere. */
export async function dispel(lamp: Lamp): Promise<void> {
  await (lamp.isOwner ? remove(lamp) : requestDispel({ lamp: lamp.uuid }));
}
