import * as v from "valibot";
import { planAsUser } from "../host/plan-as-user";
import { Plan } from "../host/plan/plan";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { worldTime } from "../host/time";
import { everyActor, fromWorldUuid } from "../host/world";
import { floorPositionOf, placeOnFloor } from "../inventory/floor";
import { deleteItem, planAddItem } from "../inventory/stacks";
import {
  isCreature,
  isItemType,
  isLamp,
  isPerson,
  itemsOfType,
  type LampItem,
} from "../model/document-types";
import { centerOf, PointSchema } from "../model/tokens";
import { hasClearLine } from "../model/walls";
import { tokenOf } from "../party/location";
import type { Point } from "../rules/geometry";
import { TURN } from "../rules/units";

type Spell = Item.OfType<"spell">;

async function lampDataOf(spell: Spell): Promise<{ data: Item.CreateData; isFixed: boolean }> {
  const lamp: unknown = await fromUuid(spell.system.lamp).catch(() => null);
  if (!isLamp(lamp) || lamp.actor || !lamp.system.traits.conjured)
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
    isFixed: !lamp.system.traits.hasHolder,
  };
}

export function spendSpell(plan: Plan, spell: Spell): void {
  if (spell.system.spent < spell.system.memorised) plan.update(spell, {}, { add: { "system.spent": 1 } });
}

/** Casting again clears away what has run out, as Light another does a stub. */
function deleteSpentLights(plan: Plan, spell: Spell): void {
  for (const lamp of lampsCastFrom(spell))
    if (lamp.isOwner && !lamp.system.isBurning()) deleteItem(plan, lamp);
}

/** On the caster's map, with no wall in the way. */
function canCastAt(caster: TokenDocument.Implementation, point: Point): boolean {
  const { width = 0, height = 0 } = caster.parent?.dimensions ?? {};
  const isOnMap = point.x >= 0 && point.x <= width && point.y >= 0 && point.y <= height;
  return isOnMap && hasClearLine(caster, point);
}

const requestLightSpell = defineGMRequest(
  "conjure",
  v.object({
    spell: v.string(),
    /** How many were spent before it, so that two owners cannot both cast the last. */
    spent: v.number(),
    caster: v.optional(v.string()),
    on: v.optional(v.string()),
    at: v.optional(PointSchema),
  }),
  async (plan, request) => {
    const sender = plan.user;
    const [spell, caster, target] = [
      fromWorldUuid(request.spell),
      fromWorldUuid(request.caster),
      fromWorldUuid(request.on),
    ];
    if (!isItemType(spell, "spell") || !spell.actor) refuse("LAMPBEARER.Inventory.gone");
    requireOwner(spell, sender);
    const { spent, memorised } = spell.system;
    if (spent !== request.spent || (spent >= memorised && !sender.isGM)) {
      refuse("LAMPBEARER.Rolls.Cast.unready", { spell: spell.name });
    }
    const { data, isFixed } = await lampDataOf(spell);
    const from = caster instanceof TokenDocument && caster.actor === spell.actor ? caster : null;
    const on = target instanceof TokenDocument ? target : from;
    const isInReach =
      !from || !on || ((on === from || !on.hidden) && canCastAt(from, request.at ?? centerOf(on)));
    if (on?.parent !== from?.parent || !(isInReach || sender.isGM)) refuse("LAMPBEARER.Inventory.outOfReach");
    deleteSpentLights(plan, spell);
    spendSpell(plan, spell);
    const bearer = on ? on.actor : spell.actor;
    if (!isFixed && !request.at && isCreature(bearer)) return void planAddItem(plan, bearer, data);
    if (!from || !on) refuse("LAMPBEARER.Inventory.noToken", { name: spell.actor.name });
    // A hidden token gives neither light nor darkness, so only what lies at a hidden caster's feet is hidden too.
    const elsewhere = request.at && { center: request.at, hidden: false };
    placeOnFloor(plan, data, { ...floorPositionOf(from), center: centerOf(on), ...elsewhere });
  },
);

/**
 * Makes a spell's lamp, by default on its caster, and spends the spell. `postResult` plans the card that goes with it.
 * Continual light and darkness always stay on the floor.
 */
export async function castLightSpell(
  spell: Spell,
  target: { on?: TokenDocument.Implementation | null; at?: Point },
  postResult: (plan: Plan) => Promise<unknown>,
): Promise<void> {
  const { data, isFixed } = await lampDataOf(spell);
  const {
    actor: caster,
    system: { spent },
  } = spell;
  // A light of one's own needs no GM.
  if (caster && !isFixed && !target.on && !target.at) {
    return planAsUser(async (plan) => {
      if (spell.system.spent !== spent) refuse("LAMPBEARER.Rolls.Cast.unready", { spell: spell.name });
      deleteSpentLights(plan, spell);
      spendSpell(plan, spell);
      planAddItem(plan, caster, data);
      await postResult(plan);
    });
  }
  const own = new Plan();
  await postResult(own);
  await requestLightSpell(
    { spell: spell.uuid, spent, caster: tokenOf(caster)?.uuid, on: target.on?.uuid, at: target.at },
    own,
  );
}

/** The spell that made a light. A copy of a caster has a copy of that spell, with the same id, and the light is the copy's. */
function spellBehind({ actor, system: { castFrom } }: LampItem): unknown {
  return castFrom && (actor?.items.get(castFrom.split(".").at(-1) ?? "") ?? fromWorldUuid(castFrom));
}

/** What a spell has made and nobody has dispelled, on any scene. */
export function lampsCastFrom(spell: Spell): LampItem[] {
  if (!spell.system.lamp) return [];
  return everyActor()
    .flatMap((actor) => itemsOfType(actor, "lamp"))
    .filter((lamp) => spellBehind(lamp) === spell);
}

const requestDispel = defineGMRequest("dispel", v.object({ lamp: v.string() }), (plan, request) => {
  const lamp = fromWorldUuid(request.lamp);
  if (!isLamp(lamp)) return;
  const spell = spellBehind(lamp);
  requireOwner(isItemType(spell, "spell") ? spell : lamp, plan.user);
  deleteItem(plan, lamp);
});

/** Ends a spell's light or darkness. Its bearer may, and its caster from anywhere. */
export async function dispel(lamp: LampItem): Promise<void> {
  await (lamp.isOwner ? planAsUser((plan) => deleteItem(plan, lamp)) : requestDispel({ lamp: lamp.uuid }));
}
