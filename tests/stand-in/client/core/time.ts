import { serverTime } from "./clock";

export class GameTime {
  worldTime;

  constructor(settings) {
    settings.register("core", "time", {
      scope: "world",
      type: Number,
      default: 0,
      onChange: (worldTime, options, userId) => {
        const delta = worldTime - this.worldTime;
        this.worldTime = worldTime;
        Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
      },
    });
    this.worldTime = settings.get("core", "time");
  }

  /** Milliseconds by the server's clock, which every client shares. */
  get serverTime() {
    return serverTime();
  }

  /** Reads, then writes: of two calls made at once, one is lost. */
  advance(seconds, options) {
    return this.set(this.worldTime + seconds, options);
  }

  set(seconds, options) {
    return game.settings.set("core", "time", seconds, options);
  }
}
