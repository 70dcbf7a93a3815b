import { hudButtonsOf, type ActionButton } from "../host/hud-buttons";
import { morph } from "../host/morph";
import { catchRefusal } from "../host/refusal";
import { defineTemplate, parseElement } from "../host/templates";
import { isCreature, itemsOfType } from "../model/document-types";
import { lampControls } from "./controls";
import { gaugeOf, type Gauge } from "./gauge";
import { holdersFor, keepWith } from "./keep-with";

/** In pixels: the panel at its tallest, and the hotbar under it. */
const ROOM_FOR_PANEL = 440;

type Keyed<Button> = Button & { key: string };

interface HudContext {
  lamps: { name: string; quantity: number; gauge: Gauge; controls: Keyed<ActionButton>[] }[];
  holders: Keyed<{ name: string; chosen: boolean }>[];
  buttons: Keyed<ActionButton>[];
}

const renderHud = defineTemplate<HudContext>("lamps/token-hud");

let shown: { token: TokenDocument.Implementation; panel: HTMLElement } | undefined;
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
  const lamps = itemsOfType(actor, "lamp")
    .filter(({ system }) => system.quantity > 0)
    .sort((a, b) => Number(b.system.lit) - Number(a.system.lit))
    .map((lamp) => ({
      name: lamp.system.currentStage().name,
      quantity: lamp.system.quantity,
      gauge: gaugeOf(lamp),
      controls: lampControls(lamp, token).map((control) => keep(control, lamp.uuid)),
    }));
  const holders = !isCreature(actor)
    ? []
    : holdersFor(actor, token).map((holder) => {
        const chosen = actor.system.with.holder === holder.uuid;
        return keep({
          id: holder.uuid,
          name: holder.name,
          chosen,
          run: () => keepWith(actor, chosen ? null : holder),
        });
      });
  const buttons = hudButtonsOf(token).map((button) => keep(button));
  return { context: { lamps, holders, buttons }, runs };
}

/** The HUD shrinks with the map, and text must not. Low on the screen, the panel goes above the token. */
export function positionHudPanel(): void {
  const hud = shown?.panel.parentElement;
  if (!hud?.offsetWidth) return;
  const { width, top, bottom } = hud.getBoundingClientRect();
  shown?.panel.style.setProperty("scale", String(hud.offsetWidth / width));
  shown?.panel.classList.toggle("lb-hud-above", innerHeight - bottom < Math.min(top, ROOM_FOR_PANEL));
}

export async function refreshHud(): Promise<void> {
  const hud = shown;
  if (!hud?.panel.isConnected || !hud.token.parent?.tokens.has(hud.token.id ?? "")) return;
  const { context, runs } = describe(hud.token);
  const fresh = parseElement(await renderHud(context));
  if (hud !== shown) return;
  controls = runs;
  positionHudPanel();
  morph(hud.panel.firstElementChild ?? hud.panel.appendChild(fresh), fresh);
}

/** Foundry's own columns have room for a button or two, and a lamp needs more, so ours hang below the token. */
export function attachHudPanel(token: TokenDocument.Implementation, hud: HTMLElement): void {
  shown?.panel.remove();
  const panel = hud.appendChild(hud.ownerDocument.createElement("div"));
  panel.className = "lampbearer lb-hud";
  panel.addEventListener("click", (event) => {
    const button =
      event.target instanceof Element ? event.target.closest<HTMLElement>("[data-control]") : null;
    const run = controls.get(button?.dataset.control ?? "");
    // By a double click's second half, another button may have taken the first one's place.
    if (run && event.detail < 2) void catchRefusal(run);
  });
  shown = { token, panel };
  void refreshHud();
  // Foundry may place and scale its HUD only after the render hook.
  requestAnimationFrame(positionHudPanel);
}
