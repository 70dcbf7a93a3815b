import { hudButtonsOf, numberRepeats, type ActionButton } from "../host/hud-buttons";
import { morph } from "../host/morph";
import { catchRefusal } from "../host/refusal";
import { defineTemplate, parseElement } from "../host/templates";
import { isCreature } from "../model/document-types";
import { lampRowsOf, type LampRow } from "./hud-lamps";
import { positionPanel } from "./hud-position";
import { holdersFor, keepWith } from "./keep-with";

type Keyed<Button> = Button & { key: string };

interface HudContext {
  lamps: (LampRow & { controls: Keyed<ActionButton>[] })[];
  holders: Keyed<{ name: string; chosen: boolean }>[];
  buttons: Keyed<ActionButton>[];
}

const renderHud = defineTemplate<HudContext>("lamps/token-hud");

let shown: { token: TokenDocument.Implementation; panel: HTMLElement; resizes: ResizeObserver } | undefined;
/** What each button on show does, by its key. */
let controls = new Map<string, () => unknown>();

function describe(token: TokenDocument.Implementation): { context: HudContext; runs: typeof controls } {
  const runs: typeof controls = new Map();
  const keep = <Button extends Pick<ActionButton, "id" | "run">>(
    button: Button,
    scope = "",
  ): Keyed<Button> => {
    runs.set(scope + button.id, button.run);
    return { ...button, key: scope + button.id };
  };
  const { actor } = token;
  const lamps = lampRowsOf(token).map((row) => ({
    ...row,
    controls: row.controls.map((control) => keep(control, row.uuid)),
  }));
  const holders = !isCreature(actor)
    ? []
    : numberRepeats(holdersFor(actor, token), ({ name }) => name).map(([holder, name]) => {
        const chosen = actor.system.with.holder === holder.uuid;
        return keep({ id: holder.uuid, name, chosen, run: () => keepWith(actor, chosen ? null : holder) });
      });
  const buttons = hudButtonsOf(token).map((button) => keep(button));
  return { context: { lamps, holders, buttons }, runs };
}

export function positionHudPanel(): void {
  if (shown) positionPanel(shown.panel);
}

export async function refreshHud(): Promise<void> {
  const hud = shown;
  if (!hud?.panel.isConnected || !hud.token.parent?.tokens.has(hud.token.id ?? "")) return;
  const { context, runs } = describe(hud.token);
  const fresh = parseElement(await renderHud(context));
  if (hud !== shown) return;
  controls = runs;
  morph(hud.panel.firstElementChild ?? hud.panel.appendChild(fresh), fresh);
  positionHudPanel();
}

/** Foundry's own columns have room for a button or two, and a lamp needs more, so ours hang below the token. */
export function attachHudPanel(token: TokenDocument.Implementation, hud: HTMLElement): void {
  shown?.panel.remove();
  shown?.resizes.disconnect();
  const panel = hud.appendChild(hud.ownerDocument.createElement("div"));
  panel.className = "lampbearer lb-hud";
  panel.addEventListener("click", (event) => {
    const button =
      event.target instanceof Element ? event.target.closest<HTMLElement>("[data-control]") : null;
    const run = controls.get(button?.dataset.control ?? "");
    // By a double click's second half, another button may have taken the first one's place.
    if (run && event.detail < 2) void catchRefusal(run);
  });
  // The sidebar slides open, so no one hook says where it has got to.
  const resizes = new ResizeObserver(positionHudPanel);
  if (ui.sidebar?.element) resizes.observe(ui.sidebar.element);
  shown = { token, panel, resizes };
  void refreshHud();
  // Foundry may place and scale its HUD only after the render hook.
  requestAnimationFrame(positionHudPanel);
}
