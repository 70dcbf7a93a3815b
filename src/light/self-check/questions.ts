/** What Foundry's documentation leaves open, asked of the running game without changing the world. */
import { t } from "../../host/i18n";
import { SYSTEM_ID } from "../../host/ids";
import { sceneInputFromDocument, sceneDataOf } from "../document-input";
import { environmentOf } from "../input/environment";
import { isFullCircle } from "../input/source";
import { externalRadiusOf } from "../input/token";
import { samplePoints } from "./compare";

/** Null when this world has nothing to try it on. */
type Question = (scene: Scene.Implementation) => Promise<string | null> | string | null;

const yesOrNo = (answer: boolean): string => t(`LAMPBEARER.Light.SelfCheck.Answer.${answer ? "yes" : "no"}`);
const inGrid = (count: number): string | null =>
  count ? t("LAMPBEARER.Light.SelfCheck.Answer.inGrid", { count }) : null;

const height: Question = ({ grid }) => {
  const source = canvas?.effects?.lightSources.find(
    (each) => each.active && each.data.dim > 0 && each.data.priority === 0,
  );
  if (!source) return null;
  const { x, y, elevation, dim, bright } = source.data;
  const radius = (Math.max(dim, bright) * grid.distance) / grid.size;
  const reaches = (radii: number): string =>
    yesOrNo(source.testPoint({ x, y, elevation: elevation + radii * radius }));
  return t("LAMPBEARER.Light.SelfCheck.Answer.height", { half: reaches(0.5), twice: reaches(2) });
};

const oblong: Question = (scene) => {
  const token = scene.tokens.find((each) => each.width !== each.height && each.rendered);
  if (!token?.object) return null;
  const words = {
    ours: externalRadiusOf(token._source, scene._source.grid),
    theirs: token.object.externalRadius,
  };
  return t("LAMPBEARER.Light.SelfCheck.Answer.both", words);
};

const overlap: Question = (scene) => {
  const { darknessRegions: shades } = environmentOf(sceneDataOf(scene));
  for (const point of shades.length > 1 ? samplePoints(scene) : []) {
    const levels = new Set(shades.filter(({ contains }) => contains(point)).map(({ darkness }) => darkness));
    if (levels.size < 2) continue;
    const theirs = canvas?.effects?.getDarknessLevel(point) ?? NaN;
    return t("LAMPBEARER.Light.SelfCheck.Answer.both", { ours: Math.min(...levels), theirs });
  }
  return null;
};

const playerWrites: Question = () => {
  for (const combatant of game.combats.contents.flatMap((combat) => combat.combatants.contents)) {
    const player = game.users.find((user) => !user.isGM && combatant.testUserPermission(user, "OWNER"));
    if (!player || !combatant.parent) continue;
    return t("LAMPBEARER.Light.SelfCheck.Answer.playerWrites", {
      turn: yesOrNo(combatant.parent.canUserModify(player, "update", { turn: 0 })),
      combat: yesOrNo(combatant.parent.canUserModify(player, "update", { flags: {} })),
      combatant: yesOrNo(combatant.canUserModify(player, "update", { flags: {} })),
    });
  }
  return null;
};

const packedScene: Question = async () => {
  const pack = game.packs.find(
    ({ metadata }) => metadata.packageName === SYSTEM_ID && metadata.type === "Adventure",
  );
  const [adventure] = (await pack?.getDocuments()) ?? [];
  const [scene] = adventure instanceof Adventure ? adventure.scenes : [];
  if (!scene) return null;
  return t("LAMPBEARER.Light.SelfCheck.Answer.packedScene", {
    walls: scene.walls.size,
    lights: scene.lights.size,
    art: yesOrNo(/"background":\{[^{}]*"src":"/.test(JSON.stringify(scene._source))),
  });
};

const icons: Question = (scene) => {
  const token = scene.tokens.find((each) => each.rendered && Boolean(each.actor?.statuses.size));
  if (!token?.actor) return null;
  // The container of a token's icons, which the types leave out.
  const tray = token.object && "effects" in token.object ? token.object.effects : null;
  const drawn =
    tray instanceof PIXI.Container
      ? tray.children.filter((child) => child instanceof PIXI.Sprite).length
      : "?";
  return t("LAMPBEARER.Light.SelfCheck.Answer.icons", { conditions: token.actor.statuses.size, drawn });
};

const QUESTIONS: Record<string, Question> = {
  height,
  attenuation: (scene) =>
    inGrid(sceneInputFromDocument(scene).walls.filter((wall) => wall.attenuates && wall.threshold).length),
  cones: (scene) => inGrid(scene.lights.filter((light) => !isFullCircle(light._source.config)).length),
  oblong,
  overlap,
  playerWrites,
  packedScene,
  icons,
};

export function askFoundry(scene: Scene.Implementation): Promise<string[]> {
  const ask = async ([name, question]: [string, Question]): Promise<string> => {
    const answer = await Promise.resolve(scene)
      .then(question)
      // An API that is not as we expect is just what the report is for.
      .catch((error: unknown) => t("LAMPBEARER.Light.SelfCheck.Answer.failed", { error: String(error) }));
    return `${t(`LAMPBEARER.Light.SelfCheck.Question.${name}`)} ${answer ?? t(`LAMPBEARER.Light.SelfCheck.Needs.${name}`)}`;
  };
  return Promise.all(Object.entries(QUESTIONS).map(ask));
}
