import { isActorType } from "./document-types";
import { keepGivenHitPoints, keepTypedHitPoints } from "./hit-dice";
import { requireAllowedItems } from "./item";
import { isCopy, requireAllowedChanges, requireAllowedCreation } from "./limits";
import { renamePlacedTokens, renamePrototypeToken } from "./rename";

const PARTY_TYPES: readonly string[] = ["character", "hireling"];

const PICTURES: Record<string, string> = {
  character: "systems/lampbearer/tokens/cowled.svg",
  hireling: "systems/lampbearer/tokens/swap-bag.svg",
  monster: "systems/lampbearer/tokens/beast-eye.svg",
};

export class LampbearerActor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const src = data && PICTURES[data.type];
    return src ? { img: src, texture: { src } } : super.getDefaultArtwork(data);
  }

  protected override async _preCreate(
    data: Actor.CreateData,
    options: Actor.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const actor = this as Actor.Implementation;
    // A copied or imported actor keeps whatever its original had.
    if (!isCopy(data)) {
      requireAllowedCreation(actor, data);
      requireAllowedItems(actor, data.items, true);
      if (isActorType(actor, "monster")) keepGivenHitPoints(actor, data);
    }
    if ((await super._preCreate(data, options, user)) === false) return false;
    // A copied or imported actor brings its own token settings.
    if (PARTY_TYPES.includes(this.type) && !data.prototypeToken) {
      this.updateSource({
        prototypeToken: {
          actorLink: true,
          disposition: CONST.TOKEN_DISPOSITIONS.FRIENDLY,
          sight: { enabled: true },
        },
      });
    }
    return undefined;
  }

  protected override async _preUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | undefined> {
    const actor = this as Actor.Implementation;
    requireAllowedChanges(actor, changes);
    requireAllowedItems(actor, changes.items, false);
    renamePrototypeToken(actor, changes, options);
    if (isActorType(actor, "monster")) keepTypedHitPoints(actor, changes);
    return (await super._preUpdate(changes, options, user)) === false ? false : undefined;
  }

  protected override _onUpdate(
    changes: Actor.UpdateData,
    options: Actor.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changes, options, userId);
    if (userId === game.user.id) void renamePlacedTokens(this as Actor.Implementation, options);
  }
}
