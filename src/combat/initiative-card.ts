import { t } from "../host/i18n";
import type { Plan } from "../host/plan/plan";
import { postCard, speakerNamed } from "../host/post-card";
import { defineTemplate, type Template } from "../host/templates";
import type { Contender, Initiative } from "../rules/combat/initiative";
import { isCombatantSecret, sideName, visibleContests, visibleHolder, visibleInitiative } from "./secrecy";

interface DieLine {
  die: number | undefined;
  first: boolean;
  name: string;
  notes: (string | false)[];
}

interface InitiativeCard {
  round: number;
  contests: DieLine[][];
}

const renderCard = defineTemplate<InitiativeCard>("combat/initiative-card");

/** A card's rolls make a sound and can be shown as dice, so they must be just those that it tells of. */
function rollsShowing(faces: number[], rolls: Roll[]): Roll[] {
  const left = [...rolls];
  return faces.flatMap((face) => {
    const index = left.findIndex(({ total }) => total === face);
    return index < 0 ? [] : left.splice(index, 1);
  });
}

/** Posts what everyone may know, with the rolls behind its new `faces`, and the whole to the GMs if that is more. */
export async function postTrackerCard<Context>(
  plan: Plan,
  template: Template<Context>,
  { whole, open, faces }: { whole: Context | null; open: Context | null; faces: number[] },
  rolls: Roll[],
): Promise<void> {
  const gm = JSON.stringify(whole) === JSON.stringify(open) ? null : whole;
  const speaker = speakerNamed(t("LAMPBEARER.Combat.speaker"));
  await postCard<Context>(plan, { template, public: open, gm, speaker, rolls: rollsShowing(faces, rolls) });
}

function line(
  { caller, faces }: Contender,
  rivals: Contender[],
  mode: Initiative["mode"],
  forGM: boolean,
): DieLine {
  const holder = visibleHolder(caller, forGM)?.name;
  const [die, ...tieBreaks] = faces;
  const place = rivals.findIndex((each) => each.caller === caller);
  const isTiedWithNext = rivals[place + 1]?.faces[0] === die;
  const called = holder && mode === "side" ? t("LAMPBEARER.Combat.calledBy", { name: holder }) : "";
  return {
    die,
    first: place === 0,
    name: mode === "lamp" && holder ? holder : sideName(caller),
    notes: [
      caller.kind === "unlit" ? t("LAMPBEARER.Combat.Kind.unlit") : called,
      tieBreaks.length > 0
        ? t("LAMPBEARER.Combat.tieRerolled", { faces: tieBreaks.join(", ") })
        : isTiedWithNext && t("LAMPBEARER.Combat.tieToBrighter"),
    ].filter(Boolean),
  };
}

function cardOf(initiative: Initiative, round: number, forGM: boolean): InitiativeCard | null {
  const contests = visibleContests(initiative)
    .map((rivals) => rivals.filter(({ faces }) => faces.length > 0))
    .filter((rivals) => rivals.length > 0)
    .map((rivals) => rivals.map((each) => line(each, rivals, initiative.mode, forGM)));
  return contests.length > 0 ? { round: Math.max(1, round), contests } : null;
}

/** Players get no card for a reroll of dice that they cannot see: `before` is the round without the new dice. */
export async function postInitiativeCard(
  plan: Plan,
  combat: Combat.Implementation,
  { round, rolls }: { round: number; rolls: Roll[] },
  initiative: Initiative,
  before?: Initiative,
): Promise<void> {
  const openPart = (each: Initiative): Initiative =>
    visibleInitiative(combat, each, (combatant) => !isCombatantSecret(combatant));
  const openCard = (each: Initiative): InitiativeCard | null => cardOf(openPart(each), round, false);
  const faces = visibleContests(openPart(initiative))
    .flat()
    .filter(({ roller }) => !before?.throws.some((each) => each.roller === roller))
    .flatMap((each) => each.faces);
  const open = openCard(initiative);
  const isNews = !before || JSON.stringify(open) !== JSON.stringify(openCard(before));
  await postTrackerCard(
    plan,
    renderCard,
    { whole: cardOf(initiative, round, true), open: isNews ? open : null, faces },
    rolls,
  );
}
