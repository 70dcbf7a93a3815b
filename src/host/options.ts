import { STANDARD_OPTIONS, type Options } from "../rules/options";
import { SYSTEM_ID } from "./ids";

// Reading a setting parses it, and every lamp asks on every tick.
let current: Options | undefined;

export function options(): Options {
  return (current ??= { ...STANDARD_OPTIONS, ...game.settings.get(SYSTEM_ID, "options") });
}

/** One setting holds them all, so that a preset is one write. */
export function registerOptions(): void {
  game.settings.register(SYSTEM_ID, "options", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange: () => {
      current = undefined;
      Hooks.callAll("lampbearer.optionsChanged");
    },
  });
}
