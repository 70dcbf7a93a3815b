import * as v from "valibot";
import { isDefeated } from "../../data/conditions";
import { isActorType, isCreature, isPhysicalItem } from "../../data/kinds";
import { isWithinReach, tokensWithinReach } from "../../documents/reach";
import { isHidden } from "../../documents/tokens";
import { postCard } from "../../host/chat";
import { refuse, requireOwner } from "../../host/refusal";
import { defineGMRequest } from "../../host/relay";
import { fromWorldUuid } from "../../host/world";
import { addItem } from "../items/receive";
import { rollFind, type BodyFind } from "./find";

type Token = TokenDocument.Implementation;

function canSearch({ actor }: Token): boolean {
  return isCreature(actor) && !isDefeated(actor);
}

/** The defeated monster that a token shows, if it is one. */
function bodyOf(token: Token): Actor.OfType<"monster"> | null {
  const { actor } = token;
  return isActorType(actor, "monster") && isDefeated(actor) && !isHidden(token) ? actor : null;
}

async function announce(
  searcher: Token,
  body: Token,
  { roll, item, quantity, secret }: BodyFind,
): Promise<void> {
  const found: unknown = item;
  await postCard({
    template: "search/found",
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
    await postCard({ template: "search/secret", context: { name: item.name, secret }, audience: "gm" });
}

const requestSearch = defineGMRequest(
  "searchBody",
  v.object({ searcher: v.string(), body: v.string() }),
  async (request, sender) => {
    const [searcher, token] = [fromWorldUuid(request.searcher), fromWorldUuid(request.body)];
    if (!(searcher instanceof TokenDocument) || !searcher.actor) refuse("LAMPBEARER.Refusal.notYours");
    requireOwner(searcher.actor, sender);
    if (!canSearch(searcher)) refuse("LAMPBEARER.BodySearch.unable", { name: searcher.name });
    const body = token instanceof TokenDocument && isWithinReach(searcher, token) && bodyOf(token);
    if (!body) refuse("LAMPBEARER.BodySearch.noBody");
    if (body.system.searched) refuse("LAMPBEARER.BodySearch.searched");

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
export function searchBody(searcher: Token, body: Token): Promise<void> {
  return requestSearch({ searcher: searcher.uuid, body: body.uuid });
}

export function bodiesToSearch(searcher: Token): Token[] {
  if (!canSearch(searcher)) return [];
  return tokensWithinReach(searcher).filter((token) => bodyOf(token)?.system.searched === false);
}
