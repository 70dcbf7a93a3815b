import { isPerson, thingsOf } from "../../data/kinds";
import { diceCup, postInTwo } from "../../documents/fight/dice-card";
import { isConcealed, sideName } from "../../documents/fight/secrecy";
import { flagsOf } from "../../documents/fight/state";
import { rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { attempt, refuse, requireGM } from "../../host/refusal";
import type { Side } from "../../rules/creature";
import {
  rollFumbled,
  rollSurprise,
  surpriseOdds,
  type Encounter,
  type SurpriseResult,
} from "../../rules/initiative/surprise";
import { isMovable } from "../items/carry";
import { drop } from "../items/floor";
import { companiesOf, hasteInDark, standingOn } from "./encounter";

/** What only the GM can say about an encounter. */
interface SurpriseRulings {
  doorJustOpened?: boolean;
  /** The party, at full speed in the dark, is surprised 5-in-6. */
  reckless?: boolean;
}

interface Fumble {
  by: Combatant.Implementation;
  item: string;
}

function requireUnbegun(combat: Combat.Implementation): void {
  requireGM(game.user);
  if (combat.round > 0 || flagsOf(combat).reached) refuse("LAMPBEARER.Tracker.Refusal.begun");
}

async function fumble(combatants: Combatant.Implementation[]): Promise<Fumble[]> {
  const fumbles: Fumble[] = [];
  for (const by of combatants.filter(({ actor, token }) => token && isPerson(actor))) {
    const held = thingsOf(by.actor).filter((thing) => thing.system.carried === "held" && isMovable(thing));
    const thing = await rollFumbled(held, rollDie);
    if (!thing) continue;
    await attempt(async () => {
      await drop(thing, by.token);
      fumbles.push({ by, item: thing.name });
    });
  }
  return fumbles;
}

/** The results for those who know only of these combatants. A reason that rests on any other is left out. */
function sidesOf(
  known: Combatant.Implementation[],
  encounter: Encounter,
  results: SurpriseResult[],
): Pick<SurpriseResult, "die">[] {
  const companies = companiesOf(known);
  return results.flatMap((result) => {
    const company = companies.find(({ side }) => side === result.side);
    if (!company) return [];
    const isExplained = surpriseOdds(company, { ...encounter, companies }).reason === result.reason;
    const isPartyWarned = result.side === "friendly" && result.reason === "sawLight";
    const reason = t(
      `LAMPBEARER.Tracker.Surprise.Reason.${isPartyWarned ? "sawTheirLight" : result.reason}`,
      {
        chance: result.chance,
      },
    );
    return {
      name: sideName(result),
      surprised: result.surprised,
      die: result.die,
      reason: isExplained && reason,
    };
  });
}

function cardOf(sides: object[], fumbles: Fumble[]): object | null {
  const dropped = fumbles.map(({ by, item }) =>
    t("LAMPBEARER.Tracker.Surprise.drops", { name: by.name ?? "", item }),
  );
  return sides.length > 0 ? { sides, dropped } : null;
}

/** Rolls for each side in a fight that has not begun. Resolves to the sides that are surprised. */
export async function checkSurprise(
  combat: Combat.Implementation,
  rulings: SurpriseRulings = {},
): Promise<Side[]> {
  requireUnbegun(combat);
  const everyone = combat.turns;
  const haste = hasteInDark(combat);
  const encounter: Encounter = {
    companies: companiesOf(everyone),
    doorJustOpened: rulings.doorJustOpened ?? false,
    haste: haste === "full" && rulings.reckless ? "reckless" : haste,
  };
  if (encounter.companies.length === 0) refuse("LAMPBEARER.Tracker.Refusal.nobody");
  const cup = diceCup();
  const results = await rollSurprise(encounter, cup.rollDie);
  const before = flagsOf(combat).surprisedSides ?? [];
  const surprisedSides = results.filter(({ surprised }) => surprised).map(({ side }) => side);
  await combat.update({ flags: { lampbearer: { surprisedSides } } });
  // The cards' reasons are read from the light first, since a dropped lamp may go out.
  const whole = sidesOf(everyone, encounter, results);
  const open = sidesOf(
    everyone.filter((each) => !isConcealed(each)),
    encounter,
    results,
  );
  const caught = surprisedSides.filter((side) => !before.includes(side));
  const fumbles = await fumble(caught.flatMap((side) => standingOn(side, everyone)));
  const cards = {
    whole: cardOf(whole, fumbles),
    open: cardOf(
      open,
      fumbles.filter(({ by }) => !isConcealed(by)),
    ),
  };
  await postInTwo(
    "tracker/surprise-card",
    { ...cards, faces: open.flatMap(({ die }) => die ?? []) },
    cup.rolls,
  );
  return surprisedSides;
}

export async function clearSurprise(combat: Combat.Implementation): Promise<void> {
  requireUnbegun(combat);
  await combat.update({ flags: { lampbearer: { surprisedSides: [] } } });
}
