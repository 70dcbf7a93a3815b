import { isCreature } from "../../data/kinds";
import { asActingGM } from "../../host/acting-gm";
import { onFight } from "../../host/fight-events";
import { attempt } from "../../host/refusal";
import { betweenRequests } from "../../host/relay";
import { dropLampsIfFallen, followHitPoints } from "./defeat";
import { followGlare, hasCrossedGlare } from "./glare";
import { endRound, endWhatIsDue, isAnythingDue } from "./passing";

function watchDefeat(): void {
  // An update's options travel with it, and nothing else tells healing from harm afterwards.
  Hooks.on("preUpdateActor", (actor, _changes, options) => {
    if (isCreature(actor)) Object.assign(options, { lampbearerHpBefore: actor.system.hp.value });
  });
  Hooks.on("updateActor", (actor, changes, options, userId) => {
    const now: unknown = foundry.utils.getProperty(changes, "system.hp.value");
    const before: unknown = foundry.utils.getProperty(options, "lampbearerHpBefore");
    if (typeof now !== "number" || !isCreature(actor)) return;
    const isHurt = typeof before === "number" && now <= before;
    if (now === 0 || !isHurt) void followHitPoints(actor, userId);
  });
  Hooks.on("createActiveEffect", (effect) => {
    if (!effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
    void asActingGM(() => attempt(() => dropLampsIfFallen(effect.parent)));
  });
  // For those who fell while no GM was there.
  onFight("roundStart", async (combat) => {
    for (const { actor, token } of combat.combatants) await dropLampsIfFallen(actor, token);
  });
}

function watchTime(): void {
  const catchUp = (): void => {
    if (game.user.isActiveGM && isAnythingDue()) void asActingGM(() => endWhatIsDue());
  };
  Hooks.on("updateWorldTime", catchUp);
  Hooks.once("ready", catchUp);
  onFight("roundEnd", endRound);
  onFight("end", () => endWhatIsDue());
}

export function register(): void {
  watchDefeat();
  watchTime();
  Hooks.on("lampbearer.lightChanged", (tokens) => {
    if (!game.user.isActiveGM) return;
    for (const token of tokens.filter(hasCrossedGlare)) {
      void asActingGM(() => betweenRequests(() => followGlare(token)));
    }
  });
}
