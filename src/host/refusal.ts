import { t, type FormatData } from "./i18n";

/** Something that cannot be done, in words meant for the user. */
export class Refusal extends Error {
  override name = "Refusal";
}

export function refuse(key: string, words?: FormatData): never {
  throw new Refusal(t(key, words));
}

export function requireOwner(
  document: Actor.Implementation | Item.Implementation,
  user: User.Implementation,
): void {
  if (!document.testUserPermission(user, "OWNER")) refuse("LAMPBEARER.Host.Refusal.notYours");
}

export function requireGM(user: User.Implementation): void {
  if (!user.isGM) refuse("LAMPBEARER.Host.Refusal.gmOnly");
}

/** Foundry shows a notification as HTML, and ours quote names. */
export function notify(kind: "info" | "warn", text: string): void {
  ui.notifications?.[kind](foundry.utils.escapeHTML(text), { console: false });
}

/** Runs what a click asked for. A refusal becomes a notification; any other error stays an error. */
export async function catchRefusal(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify("warn", error.message);
  }
}
