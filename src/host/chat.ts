import { t } from "./i18n";
import { catchRefusal } from "./refusal";

/** Who sees a roll: everyone, the roller and GMs, GMs alone, or the roller alone. */
export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

const V13_ROLL_MODES = { public: "publicroll", gm: "gmroll", blind: "blindroll", self: "selfroll" } as const;

function recipients(mode: RollMode, author: User.Implementation): string[] {
  const users = mode === "public" ? [] : mode === "self" ? [author] : gameMasters();
  return users.flatMap(({ id }) => id ?? []);
}

/** Creates a ChatMessage whose `whisper` is already set. Its mode is named, so that the one under the chat box cannot replace it. */
export function createCard(data: { author: string }, mode: RollMode | null): Promise<unknown> {
  // Foundry would take "self" to mean whoever is making the write.
  const isForAnother = mode === "self" && data.author !== game.user.id;
  const options =
    !mode || isForAnother
      ? {}
      : game.release.generation < 14
        ? { rollMode: V13_ROLL_MODES[mode] }
        : { messageMode: mode };
  return ChatMessage.implementation.create(isForAnother ? { ...data, rolls: [] } : data, {
    ...options,
    keepId: true,
  });
}

export function whisperData(
  mode: RollMode,
  author: User.Implementation,
): { whisper: string[]; blind: boolean } {
  return { whisper: recipients(mode, author), blind: mode === "blind" };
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
