import { recordRolls, rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { planAsUser } from "../../host/plan-as-user";
import type { Plan } from "../../host/plan/plan";
import { refuse, requireGM } from "../../host/refusal";
import { defineTemplate } from "../../host/templates";
import { isMovable } from "../../inventory/carry";
import { planSetDown } from "../../inventory/set-down";
import { isPerson, physicalItemsOf } from "../../model/document-types";
import {
  rollDroppedItem,
  rollSurprise,
  surpriseOdds,
  type SurpriseInput,
  type SurpriseResult,
} from "../../rules/combat/surprise";
import { combatFlags } from "../flags";
import { postTrackerCard } from "../initiative-card";
import { isCombatantSecret, sideName } from "../secrecy";
import { hasteInDark, surpriseSidesOf, undefeatedOnSide } from "./sides";

/** What only the GM can say about an encounter. */
interface SurpriseRulings {
  doorJustOpened?: boolean;
  /** The party, at full speed in the dark, is surprised 5-in-6. */
  reckless?: boolean;
}

interface DroppedItem {
  by: Combatant.Implementation;
  item: string;
}

interface SideLine extends Pick<SurpriseResult, "die" | "surprised"> {
  name: string;
  reason: string | false;
}

interface SurpriseCard {
  sides: SideLine[];
  dropped: string[];
}

const renderCard = defineTemplate<SurpriseCard>("combat/surprise-card");

function requireUnbegun(combat: Combat.Implementation): void {
  requireGM(game.user);
  if (combat.round > 0 || combatFlags(combat).reached) refuse("LAMPBEARER.Combat.Refusal.begun");
}

async function dropHeldItems(plan: Plan, combatants: Combatant.Implementation[]): Promise<DroppedItem[]> {
  const droppedItems: DroppedItem[] = [];
  for (const by of combatants) {
    const held = isPerson(by.actor)
      ? physicalItemsOf(by.actor).filter((item) => item.system.carried === "held" && isMovable(item))
      : [];
    const item = by.token && (await rollDroppedItem(held, rollDie));
    if (!item || !by.token) continue;
    await planSetDown(plan, item, by.token, { dropped: true });
    droppedItems.push({ by, item: item.name });
  }
  return droppedItems;
}

/** The results for those who know only of these combatants. A reason that rests on any other is left out. */
function sideLinesOf(
  known: Combatant.Implementation[],
  encounter: SurpriseInput,
  results: SurpriseResult[],
): SideLine[] {
  const sides = surpriseSidesOf(known);
  return results.flatMap((result) => {
    const surpriseSide = sides.find(({ side }) => side === result.side);
    if (!surpriseSide) return [];
    const isExplained = surpriseOdds(surpriseSide, { ...encounter, sides }).reason === result.reason;
    const isPartyWarned = result.side === "friendly" && result.reason === "sawLight";
    const reason = t(`LAMPBEARER.Combat.Surprise.Reason.${isPartyWarned ? "sawTheirLight" : result.reason}`, {
      chance: result.chance,
    });
    return {
      name: sideName(result),
      surprised: result.surprised,
      die: result.die,
      reason: isExplained && reason,
    };
  });
}

function cardOf(sides: SideLine[], droppedItems: DroppedItem[]): SurpriseCard | null {
  const dropped = droppedItems.map(({ by, item }) =>
    t("LAMPBEARER.Combat.Surprise.drops", { name: by.name ?? "", item }),
  );
  return sides.length > 0 ? { sides, dropped } : null;
}

async function planSurprise(
  plan: Plan,
  combat: Combat.Implementation,
  rulings: SurpriseRulings,
): Promise<void> {
  requireUnbegun(combat);
  const everyone = combat.turns;
  const haste = hasteInDark(combat);
  const encounter: SurpriseInput = {
    sides: surpriseSidesOf(everyone),
    doorJustOpened: rulings.doorJustOpened ?? false,
    haste: haste === "full" && rulings.reckless ? "reckless" : haste,
  };
  if (encounter.sides.length === 0) refuse("LAMPBEARER.Combat.Refusal.nobody");
  const recorder = recordRolls();
  const results = await rollSurprise(encounter, recorder.rollDie);
  const before = combatFlags(combat).surprisedSides ?? [];
  const surprisedSides = results.filter(({ surprised }) => surprised).map(({ side }) => side);
  plan.update(combat, { flags: { lampbearer: { surprisedSides } } });

  const whole = sideLinesOf(everyone, encounter, results);
  const open = sideLinesOf(
    everyone.filter((each) => !isCombatantSecret(each)),
    encounter,
    results,
  );
  const caught = surprisedSides.filter((side) => !before.includes(side));
  const droppedItems = await dropHeldItems(
    plan,
    caught.flatMap((side) => undefeatedOnSide(side, everyone)),
  );
  const cards = {
    whole: cardOf(whole, droppedItems),
    open: cardOf(
      open,
      droppedItems.filter(({ by }) => !isCombatantSecret(by)),
    ),
  };
  await postTrackerCard(
    plan,
    renderCard,
    { ...cards, faces: open.flatMap(({ die }) => die ?? []) },
    recorder.rolls,
  );
}

/** Rolls for each side in a combat that has not begun. */
export function checkSurprise(combat: Combat.Implementation, rulings: SurpriseRulings): Promise<void> {
  return planAsUser((plan) => planSurprise(plan, combat, rulings));
}

export async function clearSurprise(combat: Combat.Implementation): Promise<void> {
  requireUnbegun(combat);
  await combat.update({ flags: { lampbearer: { surprisedSides: [] } } });
}
