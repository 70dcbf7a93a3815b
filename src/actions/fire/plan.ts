import type { Thing } from "../../data/kinds";
import { publicName } from "../../documents/tokens";
import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { FIRES, SECOND_BURN } from "../../rules/fighting/fire";
import { aimOf, aimText, targetedTokens } from "../rolls/aim";
import { isOverruled, overruleSwitch, type Plan, type Roller } from "../rolls/plan";
import { throwFire } from "./throw";
import { fireOf, lackOf, objectionTo } from "./throwable";

export function planThrow(roller: Roller, thing: Thing): Plan {
  const { token: thrower, choices } = roller;
  if (!thrower) refuse("LAMPBEARER.Rolls.Fire.noToken");
  const targets = choices.spot ? [] : targetedTokens().filter((token) => token !== thrower);
  const toss = { thrower, thing, targets, spot: choices.spot };
  const objection = objectionTo(toss);
  const isGroup = targets.length > 1;
  return {
    title: t("LAMPBEARER.Rolls.Fire.title", { item: thing.name }),
    summary: t("LAMPBEARER.Rolls.Fire.summary", { damage: FIRES[fireOf(thing)].damage, later: SECOND_BURN }),
    aim: isGroup ? targets.map(publicName).join(" → ") : aimText(roller, aimOf(roller)),
    notices: isGroup ? [t("LAMPBEARER.Rolls.Fire.order")] : [],
    switches: overruleSwitch(objection !== null),
    forbidden: (isOverruled(roller) ? null : objection) ?? lackOf(toss),
    needsDialog: targets.length === 0,
    verb: t("LAMPBEARER.Rolls.Fire.verb"),
    perform: () => throwFire(toss, choices.mode, isOverruled(roller)),
  };
}
