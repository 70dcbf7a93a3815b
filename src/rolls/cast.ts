import { rollDie } from "../host/dice";
import { t } from "../host/i18n";
import { options } from "../host/options";
import { planAsUser } from "../host/plan-as-user";
import type { Plan } from "../host/plan/plan";
import { requireOwner } from "../host/refusal";
import { castLightSpell, lampsCastFrom, spendSpell } from "../lamps/light-spells";
import { publicName } from "../light/secrecy";
import { itemsOfType, type Creature } from "../model/document-types";
import { centerOf } from "../model/tokens";
import { hasLineOfSight, landingPoint } from "../model/walls";
import { distance, pointAlong, type Point } from "../rules/geometry";
import { rollDriftDie } from "../rules/rolls/drift";
import { canSee } from "../rules/rolls/missiles";
import { miscastChance } from "../rules/rolls/spells";
import { aimOf, aimText, bearingText, targetLightOf, whyCannotReach, type Aim } from "./aim";
import { postRollCard, sumSection, verdictOf, type RollCard } from "./card";
import {
  isOverruled,
  overruleCheckbox,
  selectOf,
  whyCannotAct,
  type RollContext,
  type RollPlan,
} from "./plan";
import { rollWithModifiers } from "./roll-result";

type Spell = Item.OfType<"spell">;

/** How much a sound or a smell helps, by its place in the list. */
const CLUES = ["clue0", "clue1", "clue2", "clue3"];

interface Casting {
  context: RollContext;
  spell: Spell;
  aim: Aim | null;
  /** In a hundred. */
  miscast: number;
  /** The modifier to the drift roll; null when the spell cannot veer. */
  veer: number | null;
}

/** Where the spell ends up, and the telling of it. */
async function landing({ context: { token }, spell, aim, veer }: Casting): Promise<{
  mark: { on?: TokenDocument.Implementation; at?: Point };
  story: string[];
}> {
  if (!aim) return { mark: {}, story: [t("LAMPBEARER.Rolls.Cast.cast")] };
  const degrees = veer === null ? 0 : (await rollDriftDie(rollDie, veer)).degrees;
  const way = degrees === 0 ? "straight" : degrees > 0 ? "right" : "left";
  const story = veer === null ? [] : [t(`LAMPBEARER.Rolls.Cast.Veer.${way}`, { degrees: Math.abs(degrees) })];
  if (aim.target && degrees === 0 && (spell.system.aim !== "area" || !token)) {
    const on = t("LAMPBEARER.Rolls.Cast.on", { name: publicName(aim.target) });
    return { mark: { on: aim.target }, story: [...story, on] };
  }
  if (!token) return { mark: {}, story };
  const from = centerOf(token);

  const at = landingPoint(token, pointAlong(from, aim.point, distance(from, aim.point), degrees));
  return {
    mark: { at },
    story: [...story, t("LAMPBEARER.Rolls.Cast.at", { bearing: bearingText(token, at) })],
  };
}

async function cast(casting: Casting, card: RollCard): Promise<void> {
  const { context, spell, miscast } = casting;
  const test = miscast > 0 ? await rollWithModifiers("1d100") : null;
  const works = !test || test.total > miscast;
  const { mark, story } = works
    ? await landing(casting)
    : { mark: {}, story: [t("LAMPBEARER.Rolls.Cast.failed")] };

  const heading = t("LAMPBEARER.Rolls.Cast.deafHeading", { percent: miscast });
  const dice = test && {
    sections: [{ ...sumSection(test), heading, ...verdictOf(works) }],
    rolls: [test.roll],
  };
  const postResult = (plan: Plan): Promise<unknown> =>
    postRollCard(plan, context, context.choices.mode, { ...card, story, ...dice });
  if (works && spell.system.lamp) return castLightSpell(spell, mark, postResult);
  await planAsUser((plan) => {
    spendSpell(plan, spell);
    return postResult(plan);
  });
}

function whyCastIsForbidden(
  { who, token }: RollContext,
  spell: Spell,
  aim: Aim | null,
  sees: boolean,
): string | null {
  const words = { spell: spell.name };
  if (spell.system.spent >= spell.system.memorised) return t("LAMPBEARER.Rolls.Cast.unready", words);
  const kind = spell.system.aim;
  const limit = kind === "touch" ? { reach: options().reach } : { range: Infinity };
  const outOfReach = aim && whyCannotReach(token, aim.target ?? aim.point, limit);
  if (outOfReach) return outOfReach;
  if (kind === "seenTarget") {
    if (!canSee(who, null)) return t("LAMPBEARER.Rolls.Cast.casterUnseeing", words);
    if (!sees) return t("LAMPBEARER.Rolls.Cast.targetUnseen", words);
    const isInView = !token || (aim?.target && hasLineOfSight(token, aim.point));
    return isInView
      ? null
      : t(`LAMPBEARER.Rolls.Cast.${aim?.target ? "targetScreened" : "needsTarget"}`, words);
  }
  // A light that is aimed nowhere is made at the caster's feet.
  const needsSquare = kind === "area" && token && !sees && !aim && !spell.system.lamp;
  return needsSquare ? t("LAMPBEARER.Rolls.Cast.declare") : null;
}

export function planCast(context: RollContext, spell: Spell): RollPlan {
  const { who, choices, token } = context;
  const { memorised, spent, spoken, segments, aim: manner } = spell.system;
  const aim = manner === "self" ? null : aimOf(context);
  const sees = canSee(who, aim?.target ? targetLightOf(aim.target) : null);
  const objection = whyCannotAct(context) ?? whyCastIsForbidden(context, spell, aim, sees);
  const forbidden = isOverruled(context) ? null : objection;
  const isDeaf = spoken && who.conditions.includes("deaf");
  const miscast = isDeaf ? miscastChance(segments, choices.checked["holyWord"] === true) : 0;
  const mayVeer =
    options().harsh && !sees && manner !== "touch" && aim !== null && token !== null && !forbidden;
  const clue = choices.selected["clue"] ?? "clue0";
  const title = t("LAMPBEARER.Rolls.Cast.title", { spell: spell.name });
  const casting = { context, spell, aim, miscast, veer: mayVeer ? -CLUES.indexOf(clue) : null };
  return {
    title,
    summary: t("LAMPBEARER.Rolls.Cast.left", { left: Math.max(0, memorised - spent), memorised }),
    ...(manner !== "self" && { aim: aimText(context, aim) }),
    needsToken: manner === "seenTarget" && !isOverruled(context),
    selects: mayVeer ? [selectOf("clue", CLUES, clue)] : [],
    switches: [...(isDeaf ? ["holyWord"] : []), ...overruleCheckbox(objection !== null)],
    notices: [
      ...(miscast > 0 ? [t("LAMPBEARER.Rolls.Cast.mayFail", { percent: miscast })] : []),
      ...(mayVeer ? [t("LAMPBEARER.Rolls.Cast.mayVeer")] : []),
    ],
    forbidden,
    needsDialog: manner === "area" && forbidden !== null && spent < memorised,
    verb: t("LAMPBEARER.Rolls.Cast.verb"),
    perform: () => cast(casting, { title, notes: objection ? [t("LAMPBEARER.Rolls.overruled")] : [] }),
  };
}

/** Restores spent spells, except one for each continual light that has not been dispelled. */
export async function regainSpells(creature: Creature): Promise<void> {
  requireOwner(creature, game.user);
  const updates = itemsOfType(creature, "spell").map((spell) => {
    const kept = lampsCastFrom(spell).filter(({ system }) => system.traits.keepsSpellSpent).length;
    return { _id: spell.id, system: { spent: Math.min(kept, spell.system.spent) } };
  });
  await creature.updateEmbeddedDocuments("Item", updates);
}
