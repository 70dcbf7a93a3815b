import * as v from "valibot";
import { postCard } from "../host/chat";
import { refuse, requireOwner } from "../host/refusal";
import { defineGMRequest } from "../host/requests";
import { defineTemplate } from "../host/templates";
import { fromWorldUuid } from "../host/world";
import { isDefeated } from "../model/conditions";
import { isActorType, isCreature, isPhysicalItem } from "../model/document-types";
import { isWithinReach, tokensWithinReach } from "../model/walls";
import { isHidden } from "../party/secrecy";
import { rollFind, type BodyFind } from "./search-table";
import { addItem } from "./stacks";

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
  searcher: TokenDocument.Implementation,
  body: TokenDocument.Implementation,
  { roll, item, quantity, secret }: BodyFind,
): Promise<void> {
  const found: unknown = item;
  await postCard({
    template: renderFound,
    context: {
      body: body.name,
      total: roll.total,
      name: item.name,
      img: item.img,
      quantity: quantity > 1 && quantity,
      description: isPhysicalItem(found) && found.system.description,
    },
    speaker: ChatMessage.implementation.getSpeaker({ token: searcher }),
    ...(isHidden(searcher) ? { audience: "gm" } : { rolls: [roll] }),
  });
  if (secret)
    await postCard({
      template: renderSecret,
      context: { name: item.name, secret },
      audience: "gm",
    });
}

const requestSearch = defineGMRequest(
  "searchBody",
  v.object({ searcher: v.string(), body: v.string() }),
  async (request, sender) => {
    const [searcher, token] = [fromWorldUuid(request.searcher), fromWorldUuid(request.body)];
    if (!(searcher instanceof TokenDocument) || !searcher.actor) refuse("LAMPBEARER.Host.Refusal.notYours");
    requireOwner(searcher.actor, sender);
    if (!canSearch(searcher)) refuse("LAMPBEARER.Inventory.Search.unable", { name: searcher.name });
    const body = token instanceof TokenDocument && isWithinReach(searcher, token) && bodyOf(token);
    if (!body) refuse("LAMPBEARER.Inventory.Search.noBody");
    if (body.system.searched) refuse("LAMPBEARER.Inventory.Search.searched");

    const found = await rollFind();
    // Marked first, so that a request which is repeated cannot pay twice.
    await body.update({ system: { searched: true } });
    const data = found.item.toObject();
    await addItem(searcher.actor, {
      ...data,
      folder: null,
      system: { ...data.system, quantity: found.quantity },
    });
    await announce(searcher, token, found);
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
  return tokensWithinReach(searcher).filter((token) => bodyOf(token)?.system.searched === false);
}
