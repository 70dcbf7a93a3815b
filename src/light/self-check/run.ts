import { t } from "../../host/i18n";
import { refuse, requireGM } from "../../host/refusal";
import { compareWithCanvas, type Disagreement, type PointLight } from "./compare";
import { askFoundry } from "./questions";

const MAX_LISTED = 20;

export interface SelfCheck {
  summary: string;
  disagreements: Disagreement[];
  /** Plain text for a bug report. It names no player, token or scene. */
  report: string;
}

function describe({ lights, darkness, globalLight }: PointLight): string {
  return [
    t(`LAMPBEARER.Light.Status.${lights}`),
    ...(darkness ? [t("LAMPBEARER.Light.SelfCheck.inDarkness")] : []),
    ...(globalLight ? [t("LAMPBEARER.Light.SelfCheck.underGlobalLight")] : []),
  ].join(", ");
}

/** Compares the engine with Foundry's own canvas on the viewed scene. It changes nothing. */
export async function selfCheck(): Promise<SelfCheck> {
  requireGM(game.user);
  if (!canvas?.ready || !canvas.scene || !canvas.effects) refuse("LAMPBEARER.Light.SelfCheck.noScene");
  const { scene } = canvas;
  const { compared, disagreements } = compareWithCanvas(scene, canvas.effects);
  const summary = t(`LAMPBEARER.Light.SelfCheck.Summary.${disagreements.length ? "differ" : "agree"}`, {
    compared,
    count: disagreements.length,
  });
  const { type, size, distance, units } = scene._source.grid;
  const lines = [
    t("LAMPBEARER.Light.SelfCheck.versions", {
      system: game.system.version,
      foundry: game.version,
      modules:
        game.modules
          .filter((module) => module.active)
          .map(({ id }) => id)
          .join(", ") || "–",
    }),
    t("LAMPBEARER.Light.SelfCheck.scene", {
      ...{ type, size, distance, units },
      walls: scene.walls.size,
      lights: scene.lights.size,
      tokens: scene.tokens.size,
      regions: scene.regions.size,
    }),
    "",
    summary,
    ...disagreements
      .slice(0, MAX_LISTED)
      .map(({ x, y, ours, theirs }) =>
        t("LAMPBEARER.Light.SelfCheck.point", { x, y, ours: describe(ours), theirs: describe(theirs) }),
      ),
    "",
    ...(await askFoundry(scene)),
  ];
  return { summary, disagreements, report: lines.join("\n") };
}
