import * as v from "valibot";
import type { Plan } from "../host/plan/plan";
import { postCard } from "../host/post-card";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { defineTemplate } from "../host/templates";
import { fromWorldUuid } from "../host/world";
import { isHidden, isSecret, isShownToUser, publicName } from "../light/secrecy";
import { isDefeated } from "../model/conditions";
import { isActorType, isCreature, isPhysicalItem } from "../model/document-types";
import { isWithinReach, tokensWithinReach } from "../model/walls";
import { rollFind, type BodyFind } from "./search-table";
import { planAddItem } from "./stacks";

interface FoundCard {
  body: string;
  total: number | undefined;
  name: string;
  img: string | null | undefined;
  quantity: number | false;
  /** HTML. */
  description: string | false;
}

const renderFound = defineTemplate<FoundCard>("inventory/search-found");
const renderSecret = defineTemplate<{ name: string; secret: string }>("inventory/search-secret");

function canSearch({ actor }: TokenDocument.Implementation): boolean {
  return isCreature(actor) && !isDefeated(actor);
}

/** The defeated monster that a token shows, if it is one. */
function bodyOf(token: TokenDocument.Implementation): Actor.OfType<"monster"> | null {
  const { actor } = token;
  return isActorType(actor, "monster") && isDefeated(actor) && !isHidden(token) ? actor : null;
}

async function announce(
  plan: Plan,
  searcher: TokenDocument.Implementation,
  body: TokenDocument.Implementation,
  { roll, item, quantity, secret }: BodyFind,
): Promise<void> {
  const found: unknown = item;
  const card = {
    body: isSecret(searcher) ? body.name : publicName(body),
    total: roll.total,
    name: item.name,
    img: item.img,
    quantity: quantity > 1 && quantity,
    description: isPhysicalItem(found) && found.system.description,
  };
  const speaker = ChatMessage.implementation.getSpeaker({ token: searcher });
  await postCard(plan, {
    template: renderFound,
    speaker,
    ...(isSecret(searcher) ? { gm: card } : { public: card, rolls: [roll] }),
  });
  if (secret) await postCard(plan, { template: renderSecret, gm: { name: item.name, secret } });
}

const requestSearch = defineGMRequest(
  "searchBody",
  v.object({ searcher: v.string(), body: v.string() }),
  async (plan, request) => {
    const [searcher, token] = [fromWorldUuid(request.searcher), fromWorldUuid(request.body)];
    if (!(searcher instanceof TokenDocument) || !searcher.actor) refuse("LAMPBEARER.Host.Refusal.notYours");
    requireOwner(searcher.actor, plan.user);
    if (!canSearch(searcher)) refuse("LAMPBEARER.Inventory.Search.unable", { name: searcher.name });
    const body = token instanceof TokenDocument && isWithinReach(searcher, token) && bodyOf(token);
    if (!body) refuse("LAMPBEARER.Inventory.Search.noBody");
    if (body.system.searched) refuse("LAMPBEARER.Inventory.Search.searched");
    const found = await rollFind();
    const data = found.item.toObject();
    plan.update(body, { system: { searched: true } });
    planAddItem(plan, searcher.actor, {
      ...data,
      folder: null,
      system: { ...data.system, quantity: found.quantity },
    });
    await announce(plan, searcher, token, found);
  },
);

/** Rolls on the table and puts the find in the searcher's pack. A body can be searched once. */
export function searchBody(
  searcher: TokenDocument.Implementation,
  body: TokenDocument.Implementation,
): Promise<void> {
  return requestSearch({ searcher: searcher.uuid, body: body.uuid });
}

export function bodiesToSearch(searcher: TokenDocument.Implementation): TokenDocument.Implementation[] {
  if (!canSearch(searcher)) return [];
  return tokensWithinReach(searcher).filter(
    (token) => bodyOf(token)?.system.searched === false && isShownToUser(token),
  );
}
