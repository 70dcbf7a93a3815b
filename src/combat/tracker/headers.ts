import { t } from "../../host/i18n";
import { fromWorldUuid } from "../../host/world";
import { gaugeOf, type Gauge } from "../../lamps/gauge";
import { illuminationOf } from "../../light/illumination";
import { isLamp, type LampItem } from "../../model/document-types";
import { byPrecedence, isLitGroup, type InitiativeGroup } from "../../rules/combat/groups";
import { dieKeyOf, type Initiative } from "../../rules/combat/initiative";
import { mayOrderGroup } from "../combatants";
import { heldLightOf } from "../groups";
import { sideName, visibleContests, visibleHolder } from "../secrecy";

const ICONS = {
  lamp: "systems/lampbearer/icons/candle-light.svg",
  open: "systems/lampbearer/icons/sun.svg",
  unlit: "systems/lampbearer/icons/night-sky.svg",
  fallen: "systems/lampbearer/icons/death-skull.svg",
};

/** Two lines whatever happens, so that no row moves under the pointer. */
interface Caption {
  icon: string;
  title: string;
  subtitle: string;
  gauge: Gauge | null;
  isOut: boolean;
}

export interface TrackerHeader extends Caption {
  tag: string;
  die: { face: number | null; label: string; editable: boolean } | null;
}

/** What the holder shines by now, which in mid-round may not be what the group was formed by. */
function presentLight(holder: TokenDocument.Implementation): { lamp: LampItem | null } | undefined {
  return illuminationOf(holder)
    .reachedBy.map(({ source }) => ({ lamp: source.lamp, light: heldLightOf(source) }))
    .filter(({ light }) => light?.holder === holder.uuid)
    .sort((a, b) => byPrecedence(a.light, b.light))[0];
}

function lampCaption(
  group: InitiativeGroup,
  holder: { name: string; token: TokenDocument.Implementation | null },
): Caption {
  const present = holder.token && presentLight(holder.token);
  const former = fromWorldUuid(group.light?.id);
  const lamp = present ? present.lamp : isLamp(former) ? former : null;
  const mayKnowFuel = group.side === "friendly" || mayOrderGroup(game.user, group);
  return {
    icon: lamp?.img ?? ICONS.lamp,
    title: holder.name,
    subtitle: present ? (lamp?.name ?? t("LAMPBEARER.Combat.Kind.lamp")) : t("LAMPBEARER.Combat.lightGone"),
    gauge: present && lamp && mayKnowFuel ? gaugeOf(lamp) : null,
    isOut: !present,
  };
}

function plainCaption(group: InitiativeGroup): Caption {
  const [kind, side] = [t(`LAMPBEARER.Combat.Kind.${group.kind}`), sideName(group)];
  const lines = isLitGroup(group)
    ? { title: side, subtitle: kind }
    : { title: kind, subtitle: group.kind === "unlit" ? t("LAMPBEARER.Combat.lampless", { side }) : "" };
  return { ...lines, icon: ICONS[group.kind], gauge: null, isOut: false };
}

/** A side's die is shown once, on its caller's group. */
function dieOf(group: InitiativeGroup, shown: Initiative, name: string): TrackerHeader["die"] {
  const roller = dieKeyOf(group, shown.mode);
  const contender = visibleContests(shown)
    .flat()
    .find((each) => each.roller === roller && each.caller === group);
  if (!contender) return null;
  const [face = null, ...tieBreaks] = contender.faces;
  const rolledFor = shown.mode === "side" || group.kind !== "lamp" ? sideName(group) : name;
  const label = [
    t("LAMPBEARER.Combat.dieOf", { name: rolledFor }),
    tieBreaks.length > 0 && t("LAMPBEARER.Combat.tieRerolled", { faces: tieBreaks.join(", ") }),
  ];
  return { face, label: label.filter(Boolean).join(" · "), editable: game.user.isGM };
}

/** The header of one of the groups that this client's user may see. */
export function headerOf(group: InitiativeGroup, shown: Initiative): TrackerHeader {
  const holder = visibleHolder(group, game.user.isGM);
  const caption = holder ? lampCaption(group, holder) : plainCaption(group);
  const tag = group.late ? t("LAMPBEARER.Combat.late") : holder ? sideName(group) : "";
  return { ...caption, tag, die: dieOf(group, shown, caption.title) };
}
