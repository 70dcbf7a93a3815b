import { LampbearerActor } from "./actor";

export function register(): void {
  CONFIG.Actor.documentClass = LampbearerActor;
}
