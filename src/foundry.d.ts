import type { CombatFlags } from "./combat/flags";
import type { DelveMessageFlags } from "./delve/flags";
import type { SceneLightFlags, TokenLightFlags } from "./light/flags";
import type { LampbearerActor } from "./model/actor";
import type { ACTOR_MODELS, ITEM_MODELS } from "./model/register";
import type { DelveState } from "./party/delve-state";
import type { RollMessageFlags } from "./rolls/flags";
import type { ActorHarmFlags, BurningOilFlags, TokenHarmFlags } from "./rolls/harm/flags";
import type { LightStatus } from "./rules/light/levels";
import type { Options } from "./rules/options";

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  interface AssumeHookRan {
    ready: true;
  }

  interface SystemNameConfig {
    name: "lampbearer";
  }

  interface DocumentClassConfig {
    Actor: typeof LampbearerActor<Actor.SubType>;
  }

  interface ConfiguredActor<SubType extends Actor.SubType> {
    document: LampbearerActor<SubType>;
  }

  interface DataModelConfig {
    Actor: typeof ACTOR_MODELS;
    Item: typeof ITEM_MODELS;
  }

  interface FlagConfig {
    Actor: { lampbearer: ActorHarmFlags };
    ChatMessage: { lampbearer: DelveMessageFlags & RollMessageFlags };
    Combat: { lampbearer: CombatFlags };
    Item: { lampbearer: BurningOilFlags & { wentOut?: boolean | null } };
    Scene: { lampbearer: SceneLightFlags };
    TableResult: { lampbearer: { effect?: string } };
    Token: { lampbearer: TokenHarmFlags & TokenLightFlags & { hiddenWith?: string | null } };
    User: { lampbearer: { plan?: string; endedStays?: string[] } };
  }

  interface SettingConfig {
    "lampbearer.options": Partial<Options>;
    "lampbearer.delve": DelveState;
    "lampbearer.explorationTable": string;
    "lampbearer.welcomed": boolean;
    /** The name of `core.rollMode` from v14. */
    "core.messageMode": string;
  }

  namespace Hooks {
    interface HookConfig {
      "lampbearer.statusChanged": (
        token: TokenDocument.Implementation,
        now: LightStatus,
        before: LightStatus,
      ) => void;
      /** Something about these tokens' light changed: a level, a status, a place or a reason. */
      "lampbearer.lightChanged": (tokens: TokenDocument.Implementation[]) => void;
      "lampbearer.optionsChanged": () => void;
      "lampbearer.delveChanged": () => void;
    }
  }
}
