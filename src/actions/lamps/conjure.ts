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
    const bearer = on ? on.actor : spell.actor;
    if (!isFixed && !request.at && isCreature(bearer)) return void (await receive(bearer, data));
    if (!from || !on) refuse("LAMPBEARER.Items.noToken", { name: spell.actor.name });
    await placeOnFloor(data, { ...spotOf(from), center: request.at ?? spotOf(on).center });
  },
);

/** Makes a spell's lamp, by default on its caster. Continual light and darkness always stay on the floor. */
export async function conjureLight(
  spell: Spell,
  mark: { on?: TokenDocument.Implementation | null; at?: Point } = {},
): Promise<void> {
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
