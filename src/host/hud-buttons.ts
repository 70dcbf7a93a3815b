import { t } from "./i18n";

/** One click's worth of doing. The label is plain text, and the icon a Font Awesome class list. */
export interface ActionButton {
  id: string;
  label: string;
  /** A second line, to tell it from another with the same label. */
  detail?: string;
  icon: string;
  run: () => unknown;
}

type ButtonsFor = (token: TokenDocument.Implementation) => ActionButton | ActionButton[] | null;

const providers: { order: number; buttonsFor: ButtonsFor }[] = [];

/** Adds labelled buttons to the panel under a token's HUD. As with Foundry's scene controls, a lower `order` comes first. */
export function addHudButtons(order: number, buttonsFor: ButtonsFor): void {
  providers.push({ order, buttonsFor });
  providers.sort((a, b) => a.order - b.order);
}

/** Each thing with its text, numbered where two would read the same: "Porter (1)", "Porter (2)". */
export function numberRepeats<Thing>(
  things: readonly Thing[],
  textOf: (thing: Thing) => string,
  groupOf: (thing: Thing) => string = () => "",
): [Thing, string][] {
  const totals = new Map<string, number>();
  const counted = things.map((thing) => {
    const text = textOf(thing);
    const key = JSON.stringify([groupOf(thing), text]);
    const number = (totals.get(key) ?? 0) + 1;
    totals.set(key, number);
    return { thing, text, key, number };
  });
  return counted.map(({ thing, text, key, number }) => [
    thing,
    totals.get(key) === 1 ? text : t("LAMPBEARER.Host.numbered", { text, number }),
  ]);
}

export function hudButtonsOf(token: TokenDocument.Implementation): ActionButton[] {
  return providers.flatMap(({ buttonsFor }) => buttonsFor(token) ?? []);
}
