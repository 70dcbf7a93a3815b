import { t } from "../../host/i18n";
import { refuse } from "../../host/refusal";
import { shownName } from "../../light/secrecy";
import type { PhysicalItem } from "../../model/document-types";
import { SECOND_BURN, THROWN_FIRES } from "../../rules/rolls/fire";
import { aimOf, aimText, targetedTokens } from "../aim";
import { isOverruled, overruleCheckbox, type RollContext, type RollPlan } from "../plan";
import { throwFire } from "./throw";
import { thrownFireOf, whyCannotThrow, whyThrowIsForbidden } from "./throwable";

export function planThrow(context: RollContext, item: PhysicalItem): RollPlan {
  const { token: thrower, choices } = context;
  if (!thrower) refuse("LAMPBEARER.Rolls.Fire.noToken");
  const targets = choices.square ? [] : targetedTokens().filter((token) => token !== thrower);
  const fireThrow = { thrower, item, targets, square: choices.square };
  const objection = whyThrowIsForbidden(fireThrow);
  const isGroup = targets.length > 1;
  return {
    title: t("LAMPBEARER.Rolls.Fire.title", { item: item.name }),
    summary: t("LAMPBEARER.Rolls.Fire.summary", {
      damage: THROWN_FIRES[thrownFireOf(item)].damage,
      later: SECOND_BURN,
    }),
    aim: isGroup ? targets.map(shownName).join(" → ") : aimText(context, aimOf(context)),
    notices: isGroup ? [t("LAMPBEARER.Rolls.Fire.order")] : [],
    switches: overruleCheckbox(objection !== null),
    forbidden: (isOverruled(context) ? null : objection) ?? whyCannotThrow(fireThrow),
    needsDialog: targets.length === 0,
    verb: t("LAMPBEARER.Rolls.Fire.verb"),
    perform: () => throwFire(fireThrow, choices.mode, isOverruled(context)),
  };
}
