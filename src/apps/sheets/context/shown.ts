import type { Creature } from "../../../data/kinds";

/** Whose sheet it is, and the token whose light it shows. */
export interface SheetActor<Who extends Creature = Creature> {
  creature: Who;
  token: TokenDocument.Implementation | null;
}
