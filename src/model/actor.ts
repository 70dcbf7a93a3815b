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
}
