import { catchRefusal } from "../../host/refusal";
import { resetControl, watchTyping } from "../../host/typing";
import { changeInitiativeDice } from "../initiative-dice";
import { delayTurn } from "../reorder";
import { promptSurprise } from "../surprise/dialog";
import { clearSurprise } from "../surprise/roll";
import { activateReordering } from "./drag-drop";
import { drawGroups, renderGroups } from "./draw";

const { CombatTracker } = foundry.applications.sidebar.tabs;
type Tracker = foundry.applications.sidebar.tabs.CombatTracker;

const LIST = ".combat-tracker";

/** Each control is given the combat on show and the combatant that it is about. */
const CONTROLS: Record<string, (combat: Combat.Implementation, member: string) => Promise<void> | undefined> =
  {
    delay: (combat, member) => {
      const combatant = combat.combatants.get(member);
      return combatant && delayTurn(combatant);
    },
    reroll: (combat, member) => changeInitiativeDice(combat, [member], "reroll"),
    surprise: promptSurprise,
    clearSurprise,
  };

function keepingFocus(frame: HTMLElement, replace: () => void): void {
  const focused = frame.querySelector<HTMLElement>("[data-lb-control]:focus");
  replace();
  if (!focused) return;
  const { lbControl, member } = focused.dataset;
  const successor = frame.querySelector<HTMLElement>(
    `[data-lb-control="${lbControl}"][data-member="${member}"]`,
  );
  successor?.focus({ preventScroll: true });
}

/** Foundry's own tracker, with its rows gathered under the lamps that lead them. */
export class LampbearerCombatTracker extends CombatTracker {
  /** Redraws what light and fuel change, and leaves Foundry's rows as they are. */
  async refreshLight(): Promise<void> {
    const combat = this.viewed;
    if (!this.rendered || !combat) return;
    const list = this.element.querySelector(LIST);
    const decoration = await renderGroups(combat);
    if (!list?.isConnected) return;
    keepingFocus(this.element, () => {
      drawGroups(list, decoration);
    });
  }

  // Before the parts are put on the page, so that nothing jumps and Foundry restores the scroll position.
  protected override async _renderHTML(
    ...args: Parameters<Tracker["_renderHTML"]>
  ): Promise<Record<string, HTMLElement>> {
    // Foundry's types lose what the Handlebars mixin declares: an element for each part.
    const parts = (await super._renderHTML(...args)) as Record<string, HTMLElement>;
    const list = parts.tracker?.matches(LIST) ? parts.tracker : parts.tracker?.querySelector(LIST);
    if (list && this.viewed) drawGroups(list, await renderGroups(this.viewed));
    return parts;
  }

  protected override _replaceHTML(...args: Parameters<Tracker["_replaceHTML"]>): void {
    keepingFocus(this.element, () => {
      super._replaceHTML(...args);
    });
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    activateReordering(this.element, () => this.viewed);
    // Captured, so that Foundry does not also take them for a click on the row or a combatant's own initiative.
    // First, because our own listener lets no change go further.
    watchTyping(this.element);
    for (const type of ["click", "dblclick", "change"]) {
      this.element.addEventListener(type, this.#onControl.bind(this), { capture: true });
    }
  }

  #onControl(event: Event): void {
    const control = event.target instanceof Element && event.target.closest<HTMLElement>("[data-lb-control]");
    const combat = this.viewed;
    if (!control || !combat) return;
    event.stopPropagation();
    const { lbControl = "", member = "" } = control.dataset;
    if (event.type === "click") void catchRefusal(() => CONTROLS[lbControl]?.(combat, member));
    if (event.type === "change" && control instanceof HTMLInputElement) {
      const face = control.valueAsNumber;
      // A refused die must not stay on show.
      void catchRefusal(() => changeInitiativeDice(combat, [member], Number.isFinite(face) ? face : "clear"))
        .then(() => this.refreshLight())
        .then(() => resetControl(control));
    }
  }
}

let isRefreshQueued = false;

/** Once a frame at most, since it works out every combatant's group. */
export function refreshTrackers(): void {
  if (isRefreshQueued) return;
  isRefreshQueued = true;
  requestAnimationFrame(() => {
    isRefreshQueued = false;
    const docked: unknown = ui.combat;
    if (!(docked instanceof LampbearerCombatTracker)) return;
    void docked.refreshLight();
    void docked.popout?.refreshLight();
  });
}
