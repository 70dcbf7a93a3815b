import { t } from "./i18n";
import { catchRefusal } from "./refusal";
import { escapeEnrichers, type Template } from "./templates";

/** Who sees a roll: everyone, the roller and GMs, GMs alone, or the roller alone. */
export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

const V13_ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

/** A roll mode, or the only users who see a card besides its author. */
export type Audience = RollMode | User.Implementation[];

interface ChatCard<Context> {
  template: Template<Context>;
  context: NoInfer<Context>;
  speaker?: ChatMessage.SpeakerData;
  /** Foundry tells everyone who made a private roll, so attach none to a card that must stay unknown. */
  rolls?: Roll[];
  /** Public when left out. */
  audience?: Audience;
  flags?: ChatMessage.CreateData["flags"];
}

export function gameMasters(): User.Implementation[] {
  return game.users.filter((user) => user.isGM);
}

/** The mode chosen under the chat box. */
export function chosenRollMode(): RollMode {
  const chosen: unknown = game.settings.get(
    "core",
    game.release.generation < 14 ? "rollMode" : "messageMode",
  );
  return ROLL_MODES.find((mode) => chosen === mode || chosen === V13_ROLL_MODES[mode]) ?? "public";
}

function recipients(audience: Audience): User.Implementation[] {
  if (audience === "public") return [];
  if (audience === "gm" || audience === "blind") return gameMasters();
  // An empty list would mean everyone.
  return audience === "self" || audience.length === 0 ? [game.user] : audience;
}

export async function postCard<Context>(
  card: ChatCard<Context>,
): Promise<ChatMessage.Implementation | undefined> {
  const { template, context, audience = "public", ...data } = card;
  const content = escapeEnrichers(await template(context));
  const whisper = recipients(audience).flatMap((user) => user.id ?? []);
  // Named outright, so that the mode under the chat box cannot replace it.
  const mode =
    typeof audience !== "string" || !data.rolls?.length
      ? {}
      : game.release.generation < 14
        ? { rollMode: V13_ROLL_MODES[audience] }
        : { messageMode: audience };
  return ChatMessage.implementation.create({ ...data, content, whisper, blind: audience === "blind" }, mode);
}

/** Foundry shows a blind message to its author unless it has rolls, and tells everyone of one that has. */
export function withholdPrivateCard(message: ChatMessage.Implementation, html: HTMLElement): void {
  if (message.isContentVisible && (game.user.isGM || !message.blind)) return;
  html.querySelector(".lb-card")?.replaceWith(t("LAMPBEARER.Host.privateCard"));
}

/** Gives `<button data-card-action="name">` its job on every card. Buttons that `isOffered` denies are removed. */
export function onCardButton(
  name: string,
  act: (button: HTMLElement, message: ChatMessage.Implementation, event: MouseEvent) => unknown,
  isOffered: (button: HTMLElement, message: ChatMessage.Implementation) => boolean = () => true,
): void {
  Hooks.on("renderChatMessageHTML", (message, html) => {
    for (const button of html.querySelectorAll<HTMLElement>(`.lampbearer [data-card-action="${name}"]`)) {
      if (!isOffered(button, message)) button.remove();
      else button.addEventListener("click", (event) => void catchRefusal(() => act(button, message, event)));
    }
  });
}
