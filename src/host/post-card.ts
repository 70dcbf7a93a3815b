import { whisperData, type RollMode } from "./chat";
import type { Plan } from "./plan/plan";
import { escapeEnrichers, type Template } from "./templates";

interface ChatCard<Context> {
  template: Template<Context>;
  /** What players may read. */
  public?: NoInfer<Context> | null;
  /** What only GMs may. It is whispered apart, with no rolls, so that it leaves no trace. */
  gm?: NoInfer<Context> | null;
  /** Who sees the public part. Everyone, when left out. */
  mode?: RollMode;
  /** Whose card the public part is, if not this client's user's. */
  author?: User.Implementation;
  speaker?: ChatMessage.SpeakerData;
  /** Those behind the public part. */
  rolls?: Roll[];
  /** Our flags for each part. */
  flags?: { public?: object; gm?: object };
}

/** The one way to post to the chat. Gives the uuids that its messages will have. */
export async function postCard<Context>(plan: Plan, card: ChatCard<Context>): Promise<string[]> {
  const { template, speaker, flags = {} } = card;
  const parts = [
    {
      context: card.public,
      mode: card.mode ?? "public",
      author: card.author ?? game.user,
      rolls: card.rolls ?? [],
      lampbearer: flags.public,
    },
    { context: card.gm, mode: "gm", author: game.user, rolls: [], lampbearer: flags.gm },
  ] as const;
  const uuids: string[] = [];
  for (const { context, mode, author, rolls, lampbearer } of parts) {
    if (!context) continue;
    const data = {
      _id: foundry.utils.randomID(),
      author: author.id ?? "",
      content: escapeEnrichers(await template(context)),
      rolls: rolls.map((roll) => JSON.stringify(roll)),
      ...whisperData(mode, author),
      ...(speaker && { speaker }),
      ...(lampbearer && { flags: { lampbearer } }),
    };
    const uuid = `ChatMessage.${data._id}`;
    plan.add({ kind: "card", data, mode: rolls.length > 0 ? mode : null }, { kind: "delete", uuid });
    uuids.push(uuid);
  }
  return uuids;
}

/** A speaker who is no actor. */
export function speakerNamed(alias: string): ChatMessage.SpeakerData {
  return { scene: null, actor: null, token: null, alias };
}
