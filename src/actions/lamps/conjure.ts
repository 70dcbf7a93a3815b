import * as v from "valibot";
import { isCreature, isItemOf, isLamp, isPerson, itemsOfType, type Lamp } from "../../data/kinds";
import { isHidden, type Point } from "../../documents/tokens";
import { worldTime } from "../../host/clock";
import { refuse, requireOwner } from "../../host/refusal";
import { defineRequest } from "../../host/relay";
import { everyActor, find, tokenOf } from "../../host/world";
import { isConjured } from "../../rules/lamp";
import { TURN } from "../../rules/time";
import { placeOnFloor, spotOf } from "../items/place";
import { receive } from "../items/receive";
import { remove } from "../items/use-up";

type Spell = Item.OfType<"spell">;

async function lampDataOf(spell: Spell): Promise<{ data: Item.CreateData; isFixed: boolean }> {
  const lamp: unknown = await fromUuid(spell.system.lamp);
  if (!isLamp(lamp) || !isConjured(lamp.system.kind))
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

/** Casting again clears away what has run out, as Light another does a stub. */
async function clearLapsed(spell: Spell): Promise<void> {
  for (const lamp of conjuredBy(spell)) if (lamp.isOwner && !lamp.system.isBurning()) await remove(lamp);
}

const coordinate = v.pipe(v.number(), v.finite());

const requestConjuring = defineRequest(
  "conjure",
  v.object({
    spell: v.string(),
    caster: v.optional(v.string()),
    on: v.optional(v.string()),
    at: v.optional(v.object({ x: coordinate, y: coordinate })),
  }),
  async (request, sender) => {
    const [spell, caster, target] = [find(request.spell), find(request.caster), find(request.on)];
    if (!isItemOf(spell, "spell") || !spell.actor) refuse("LAMPBEARER.Items.gone");
    requireOwner(spell, sender);
    const { data, isFixed } = await lampDataOf(spell);
    const from = caster instanceof TokenDocument && caster.actor === spell.actor ? caster : null;
    const on = target instanceof TokenDocument ? target : from;
    if (on !== from && (on?.parent !== from?.parent || (on && isHidden(on) && !sender.isGM))) {
      refuse("LAMPBEARER.Items.outOfReach");
    }
    await clearLapsed(spell);
    const bearer = on ? on.actor : spell.actor;
    if (!isFixed && !request.at && isCreature(bearer)) return void (await receive(bearer, data));
    if (!from || !on) refuse("LAMPBEARER.Items.noToken", { name: spell.actor.name });
    // A hidden token gives neither light nor darkness, so only what lies at a hidden caster's feet is hidden too.
    const elsewhere = request.at && { center: request.at, hidden: false };
    await placeOnFloor(data, { ...spotOf(from), center: spotOf(on).center, ...elsewhere });
  },
);

/** Makes a spell's lamp, by default on its caster. Continual light and darkness always stay on the floor. */
export async function conjureLight(
  spell: Spell,
  mark: { on?: TokenDocument.Implementation | null; at?: Point } = {},
): Promise<void> {
  const { data, isFixed } = await lampDataOf(spell);
  // A light of one's own needs no GM.
  if (spell.actor && !isFixed && !mark.on && !mark.at) {
    await clearLapsed(spell);
    return void (await receive(spell.actor, data));
  }
  const caster = tokenOf(spell.actor);
  await requestConjuring({ spell: spell.uuid, caster: caster?.uuid, on: mark.on?.uuid, at: mark.at });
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
