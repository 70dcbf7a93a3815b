import type { Modifier } from "../modifiers";

/** A modifier that the roller can tick or untick. */
export interface Offer extends Modifier {
  /** Left unticked until the roller says that it applies. */
  optional?: boolean;
  /** Causes that do not stack with it, and give way while it is ticked. */
  replaces?: readonly string[];
}

interface SettledOffer extends Offer {
  ticked: boolean;
  replaced: boolean;
}

/** What the roller changed, by cause. */
export type Ticks = Readonly<Record<string, boolean>>;

export function settleOffers(offers: readonly Offer[], ticks: Ticks): SettledOffer[] {
  const isTicked = (offer: Offer): boolean => ticks[offer.cause] ?? !offer.optional;
  const replaced = new Set(offers.filter(isTicked).flatMap((offer) => offer.replaces ?? []));
  return offers
    .filter(({ value }) => value !== 0)
    .map((offer) => ({ ...offer, ticked: isTicked(offer), replaced: replaced.has(offer.cause) }));
}

/** The modifiers that go into the roll. */
export function countedOffers(offers: readonly Offer[], ticks: Ticks): Modifier[] {
  return settleOffers(offers, ticks)
    .filter(({ ticked, replaced }) => ticked && !replaced)
    .map(({ cause, value }) => ({ cause, value }));
}
