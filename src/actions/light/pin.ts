import { SYSTEM_ID } from "../../host/ids";
import { requireGM } from "../../host/refusal";
import type { Status } from "../../rules/light/levels";

/** Fixes a token's status whatever its light, until it is pinned to null. */
export async function pinStatus(token: TokenDocument.Implementation, status: Status | null): Promise<void> {
  requireGM(game.user);
  await token.setFlag(SYSTEM_ID, "pinned", status);
}
