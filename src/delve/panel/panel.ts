import { t } from "../../host/i18n";
import { MorphingApplication } from "../../host/morph";
import { catchRefusal, refuse } from "../../host/refusal";
import { templatePath } from "../../host/templates";
import { fromWorldUuid } from "../../host/world";
import { isLamp, type LampItem } from "../../model/document-types";
import { delveState } from "../../party/delve-state";
import { PACES } from "../../rules/party/pace";
import { OptionsWindow } from "../../settings/window";
import { editExplorationTable } from "../exploration-die";
import { stepFuel } from "../fuel-notices";
import { rollObstacle, sendGust } from "../hazards";
import { replaceLamp } from "../light-another";
import { changeTravel } from "../pace";
import { advanceTurns, beginNewDelve, undoTurn } from "../turns";
import { delvePanelContext, type DelvePanelContext } from "./context";

const { DialogV2 } = foundry.applications.api;

/** The parts that show the world. The controls are drawn once, so that nothing typed in them is lost. */
const LIVE_PARTS = ["clock", "lights", "pace"];

const onClick =
  (act: (button: HTMLElement) => unknown) =>
  (_event: PointerEvent, button: HTMLElement): Promise<void> =>
    catchRefusal(() => act(button));

function lampOf(button: HTMLElement): LampItem {
  const lamp = fromWorldUuid(button.closest<HTMLElement>("[data-lamp]")?.dataset.lamp);
  return isLamp(lamp) ? lamp : refuse("LAMPBEARER.Inventory.gone");
}

function passTypedTurns(event: SubmitEvent): void {
  event.preventDefault();
  const turns = new FormData(event.target as HTMLFormElement).get("turns");
  void catchRefusal(() => advanceTurns(Number(turns)));
}

async function toggleGround({ dataset: { ground } }: HTMLElement): Promise<void> {
  if (ground === "rough" || ground === "cliff" || ground === "followsWall") {
    await changeTravel({ [ground]: !delveState().going[ground] });
  }
}

async function confirmNewDelve(): Promise<void> {
  const content = `<p>${t("LAMPBEARER.Delve.newDelveQuestion")}</p>`;
  const window = { title: "LAMPBEARER.Delve.newDelve" };
  if (await DialogV2.confirm({ classes: ["lampbearer"], window, content })) await beginNewDelve();
}

export class DelvePanel extends MorphingApplication {
  static override DEFAULT_OPTIONS = {
    id: "lampbearer-delve",
    classes: ["lampbearer", "lb-delve"],
    window: { title: "LAMPBEARER.Delve.title", icon: "fa-solid fa-hourglass-half" },
    position: { width: 390, left: 120, top: 70 },
    actions: {
      nextTurn: onClick(() => advanceTurns(1)),
      undoTurn: onClick(undoTurn),
      addFuel: onClick((button) => stepFuel(lampOf(button), 1)),
      takeFuel: onClick((button) => stepFuel(lampOf(button), -1)),
      lightAnother: onClick((button) => replaceLamp(lampOf(button).uuid)),
      setPace: onClick(({ dataset }) => changeTravel({ pace: PACES.find((pace) => pace === dataset.pace) })),
      toggleGround: onClick(toggleGround),
      obstacle: onClick(rollObstacle),
      gust: onClick(sendGust),
      editDie: onClick(editExplorationTable),
      openOptions: onClick(() => OptionsWindow.open()),
      newDelve: onClick(confirmNewDelve),
    },
  };

  static override PARTS = {
    clock: { template: templatePath("delve/clock") },
    controls: { template: templatePath("delve/controls") },
    lights: { template: templatePath("delve/lights") },
    pace: { template: templatePath("delve/pace") },
    tools: { template: templatePath("delve/tools") },
  };

  static #instance: DelvePanel | undefined;

  static toggle(): void {
    const panel = (DelvePanel.#instance ??= new DelvePanel());
    void (panel.rendered ? panel.close() : panel.render({ force: true }));
  }

  /** One turn changes many things in a row, and they are drawn once. */
  static readonly refresh = foundry.utils.debounce(() => {
    if (DelvePanel.#instance?.rendered) void DelvePanel.#instance.render({ parts: LIVE_PARTS });
  }, 30);

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("submit", passTypedTurns);
  }

  protected override async _prepareContext(): Promise<DelvePanelContext> {
    return delvePanelContext();
  }
}
