/** One click's worth of doing. The label is plain text, and the icon a Font Awesome class list. */
export interface ActionButton {
  id: string;
  label: string;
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

export function hudButtonsOf(token: TokenDocument.Implementation): ActionButton[] {
  return providers.flatMap(({ buttonsFor }) => buttonsFor(token) ?? []);
}
