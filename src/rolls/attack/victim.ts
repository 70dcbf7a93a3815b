import { rollDie } from "../../host/dice";
import { t } from "../../host/i18n";
import { options } from "../../host/options";
import { isHidden, publicName } from "../../light/secrecy";
import { centerOf, sideOf } from "../../model/tokens";
import { isWallNear } from "../../model/walls";
import { pickAtRandom } from "../../rules/dice";
import { canHitWrongTarget } from "../../rules/rolls/attacks";
import { bearingText, type Aim } from "../aim";
import { creaturesInArea } from "../attack-area";
import type { AttackArea } from "../flags";
import type { AttackMode } from "./mode";
import type { WeaponStats } from "./weapon";

/** Whom an attack turns out to be against. */
export interface VictimResult {
  victim: TokenDocument.Implementation | null;
  story: string[];
  /** What is told instead if the victim is unseen and is missed: the same as with nobody there. */
  storyOfNobody?: string[];
  byChance?: boolean;
  /** Set when chance or a square chose, so that the GM can be told of the hidden who were there too. */
  sweep?: AttackArea;
}

/** The hidden are left out, so that a card reads the same whether or not they are there. The unseen can be hit. */
function shownIn(attacker: TokenDocument.Implementation, sweep: AttackArea): TokenDocument.Implementation[] {
  return creaturesInArea(attacker, sweep).filter((token) => !isHidden(token));
}

async function alongLine(
  attacker: TokenDocument.Implementation,
  { range }: WeaponStats,
  aim: Aim,
): Promise<VictimResult> {
  const sweep = { shape: "line", toward: aim.point, feet: range.long } as const;
  const victim = (await pickAtRandom(shownIn(attacker, sweep), rollDie)) ?? null;
  const storyOfNobody = [
    t("LAMPBEARER.Rolls.Attack.blindShotAway", { bearing: bearingText(attacker, aim.point) }),
  ];
  const story = victim
    ? [t("LAMPBEARER.Rolls.Attack.blindShotAt", { name: publicName(victim) })]
    : storyOfNobody;
  return { victim, story, storyOfNobody, byChance: true, sweep };
}

function inSquare(attacker: TokenDocument.Implementation, aim: Aim): VictimResult {
  const sweep = { shape: "square", toward: aim.point, feet: 0 } as const;
  const story = [t("LAMPBEARER.Rolls.Attack.atSquare", { bearing: bearingText(attacker, aim.point) })];
  return { victim: shownIn(attacker, sweep)[0] ?? null, story, storyOfNobody: story, sweep };
}

export async function findVictim(
  attacker: TokenDocument.Implementation | null,
  { weapon, aim, manner }: { weapon: WeaponStats; aim: Aim | null; manner: AttackMode["kind"] },
): Promise<VictimResult> {
  if (!attacker || !aim || aim.feet === null) return { victim: aim?.target ?? null, story: [] };
  if (manner === "blindShot") return alongLine(attacker, weapon, aim);
  const meant: VictimResult = aim.target ? { victim: aim.target, story: [] } : inSquare(attacker, aim);
  if (manner !== "blindSwing" || options().harsh) return meant;

  const sweep = { shape: "arc", toward: aim.point, feet: options().reach } as const;
  const inArc = shownIn(attacker, sweep);
  const victim =
    canHitWrongTarget(sideOf(attacker), inArc.map(sideOf)) && (await pickAtRandom(inArc, rollDie));
  if (!victim) return { ...meant, sweep };
  return {
    victim,
    story: [t("LAMPBEARER.Rolls.Attack.swungAt", { name: publicName(victim) })],
    storyOfNobody: meant.storyOfNobody,
    byChance: true,
    sweep,
  };
}

/** What a wild miss strikes under harsh darkness: never the one it missed. */
export async function findStray(
  attacker: TokenDocument.Implementation,
  { length }: WeaponStats,
  missed: TokenDocument.Implementation | null,
): Promise<VictimResult> {
  const sweep = { shape: "circle", toward: centerOf(attacker), feet: 2 * length } as const;
  const bystanders = shownIn(attacker, sweep).filter((token) => token !== missed);
  const walls = isWallNear(attacker, sweep.feet) ? (["wall"] as const) : [];
  const struck = (await pickAtRandom([...bystanders, ...walls], rollDie)) ?? "air";
  return typeof struck === "string"
    ? { victim: null, story: [t(`LAMPBEARER.Rolls.Stray.${struck}`)], sweep }
    : { victim: struck, story: [t("LAMPBEARER.Rolls.Stray.creature", { name: publicName(struck) })], sweep };
}
