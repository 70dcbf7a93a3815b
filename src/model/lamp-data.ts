import { options } from "../host/options";
import { worldTime } from "../host/time";
import { everyToken } from "../host/world";
import { fuelLeft, secondsUntilSpent, type Fuel } from "../rules/lamps/fuel";
import { LAMP_TRAITS, type EmittedLight, type LampTraits } from "../rules/lamps/kinds";
import { keepUnreadable } from "./checked-text";
import { isDefeated } from "./conditions";
import { lampSchema } from "./schemas/items";
import { sideOf } from "./tokens";

type LampSchema = ReturnType<typeof lampSchema>;

/** The stored fields that say how much is left. */
interface FuelSnapshot {
  had: number | null;
  hadAt: number;
  stage: number;
}

/** A monster keeps its lamps fed, unless it has fallen or joined the party. */
export function tendsLamps(actor: Actor.Implementation): boolean {
  if (actor.type !== "monster" || isDefeated(actor)) return false;
  const tokens = actor.token
    ? [actor.token]
    : everyToken().filter(({ actorId, actorLink }) => actorLink && actorId === actor.id);
  return !tokens.some((token) => sideOf(token) === "friendly");
}

/** Nothing here is cached in preparation: each answer follows from the stored fields and the clock. */
export class LampData extends foundry.abstract.TypeDataModel<LampSchema, Item.Implementation> {
  static override LOCALIZATION_PREFIXES = ["LAMPBEARER.Model.Item"];

  static override defineSchema(): LampSchema {
    return lampSchema();
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    return super.migrateData(keepUnreadable(source, "damage", "description"));
  }

  /** A lamp is tended or not by who carries it, however it came to them. */
  protected override async _preCreate(
    ...creation: Parameters<foundry.abstract.TypeDataModel<LampSchema, Item.Implementation>["_preCreate"]>
  ): Promise<boolean | undefined> {
    if ((await super._preCreate(...creation)) === false) return false;
    const bearer = this.parent.actor;
    if (!bearer || bearer.pack || bearer.type === "floor" || "lampbearerRestored" in creation[1])
      return undefined;
    const tended = tendsLamps(bearer) && this.traits.portable;
    // A lamp that only changes hands keeps its `had` and `hadAt`, so that turning the clock back still returns its fuel.
    const burnsOn = tended === this.tended && this.hadAt !== null && this.hadAt <= worldTime();
    const burning = this.lit && !burnsOn ? { ...this.fuelSnapshot(), litAt: this.litAt ?? worldTime() } : {};
    this.parent.updateSource({ system: { ...burning, tended } });
    return undefined;
  }

  get traits(): LampTraits {
    return LAMP_TRAITS[this.kind];
  }

  /** Never lit, so it can join a stack. */
  get isFresh(): boolean {
    return !this.lit && this.had === null;
  }

  /** False while it is out or tended, or when the exploration die has taken the clock's place. */
  get burnsByClock(): boolean {
    return this.lit && !this.tended && !(this.traits.hasHolder && options().fuelByDie);
  }

  get fuel(): Fuel {
    const full = this.duration || Infinity;
    return {
      stages: [full, ...this.laterStages.map((stage) => stage.duration)],
      stage: this.stage,
      had: this.duration ? (this.had ?? full) : Infinity,
      burningSince: this.burnsByClock ? this.hadAt : null,
    };
  }

  /** In the present stage; `Infinity` for a light with no duration. */
  secondsLeft(now = worldTime()): number {
    return fuelLeft(this.fuel, now).seconds;
  }

  /** Through every stage to come. */
  secondsUntilSpent(now = worldTime()): number {
    return secondsUntilSpent(this.fuel, now);
  }

  isBurning(now = worldTime()): boolean {
    return this.lit && this.quantity > 0 && this.secondsLeft(now) > 0;
  }

  /** Its name, full duration and radii now: a fire's change as it dies down. */
  currentStage(now = worldTime()): { name: string; duration: number; radii: EmittedLight["radii"] } {
    const later = this.laterStages[fuelLeft(this.fuel, now).stage - 1];
    return later ?? { name: this.parent.name, duration: this.duration, radii: this.radii };
  }

  /** The light it gives, or null when it is out, spent or shuttered. */
  emittedLight(now = worldTime()): EmittedLight | null {
    if (this.shuttered || !this.isBurning(now)) return null;
    const { limited, illuminated, dim } = this.places;
    return {
      kind: this.kind,
      radii: this.currentStage(now).radii,
      places: limited ? { illuminated, dim } : null,
      brightness: this.brightness,
      litAt: this.litAt ?? 0,
      // Every client draws it, and Foundry throws for a light of any other colour.
      color: /^#[\da-f]{6}$/i.test(this.color) ? this.color : null,
    };
  }

  /** The fuel left now, as stored fields. Write them with any change to whether or how it burns. */
  fuelSnapshot(now = worldTime()): FuelSnapshot {
    const { stage, seconds } = fuelLeft(this.fuel, now);
    return { had: Number.isFinite(seconds) ? seconds : null, hadAt: now, stage };
  }

  /** What to store to put it out, keeping what is left. */
  snuffData(): FuelSnapshot & { lit: false; shuttered: false } {
    return { ...this.fuelSnapshot(), lit: false, shuttered: false };
  }
}
