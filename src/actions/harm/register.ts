import { isCreature } from "../../data/kinds";
import { asActingGM } from "../../host/acting-gm";
import { onCombatEvent } from "../../host/fight-events";
import { catchRefusal } from "../../host/refusal";
import { withRequestLock } from "../../host/relay";
import { dropLampsIfFallen, syncDefeated } from "./defeat";
import { applyGlare, hasCrossedGlare } from "./glare";
import { applyRoundEndEffects, endExpiredEffects, hasAnythingExpired } from "./passing";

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
    if (now === 0 || !isHurt) void syncDefeated(actor, userId);
  });
  Hooks.on("createActiveEffect", (effect) => {
    if (!effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED)) return;
    void asActingGM(() => catchRefusal(() => dropLampsIfFallen(effect.parent)));
  });
  // For those who fell while no GM was there.
  onCombatEvent("roundStart", async (combat) => {
    for (const { actor, token } of combat.combatants) await dropLampsIfFallen(actor, token);
  });
}

function watchTime(): void {
  const catchUp = (): void => {
    if (game.user.isActiveGM && hasAnythingExpired()) void asActingGM(() => endExpiredEffects());
  };
  Hooks.on("updateWorldTime", catchUp);
  Hooks.once("ready", catchUp);
  onCombatEvent("roundEnd", applyRoundEndEffects);
  onCombatEvent("end", () => endExpiredEffects());
}

export function register(): void {
  watchDefeat();
  watchTime();
  Hooks.on("lampbearer.lightChanged", (tokens) => {
    if (!game.user.isActiveGM) return;
    for (const token of tokens.filter(hasCrossedGlare)) {
      void asActingGM(() => withRequestLock(() => applyGlare(token)));
    }
  });
}
