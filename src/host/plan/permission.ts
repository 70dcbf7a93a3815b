/** A GM's tab makes writes that a player has planned only if that player could have made them. */
import { fromWorldUuid } from "../world";
import { documentAt, isProven, uuidOf, type Step, type Write } from "./steps";

/** Foundry's own options can widen a write: `deleteAll` takes the whole collection. */
function hasOnlyOurOptions(write: Write): boolean {
  return (
    !("options" in write) || Object.keys(write.options ?? {}).every((key) => key.startsWith("lampbearer"))
  );
}

export function mayWrite(user: User.Implementation, write: Write): boolean {
  if (user.isGM) return true;
  if (write.kind === "card") return write.data.author === user.id;
  if (write.kind === "clock" || write.kind === "setting" || !hasOnlyOurOptions(write)) return false;
  const target = fromWorldUuid(write.kind === "create" ? (write.parent ?? undefined) : write.uuid);
  if (write.kind === "create")
    return write.type === "Item" && target instanceof Actor && target.testUserPermission(user, "OWNER");
  // What has gone, or is yet to be made, is checked when its turn comes.
  if (!target) return true;
  if (target instanceof ChatMessage) return write.kind === "delete" && target.author === user;
  const isTheirs =
    (target instanceof Item || (target instanceof Actor && write.kind !== "delete")) &&
    target.testUserPermission(user, "OWNER");
  const paths = write.kind === "update" ? Object.keys({ ...write.changes, ...write.add }) : [];
  return isTheirs && paths.every((path) => /^(system|flags)(\.|$)/.test(path));
}

/** Steps that join a request are stored in the GM's name, so they must be judged wholly beforehand. */
export function mayJoinRequest(user: User.Implementation, steps: Step[]): boolean {
  if (user.isGM) return true;
  return steps.every((step) => {
    const { write, undo } = step;
    const isCheckable = (each: Write): boolean => !("uuid" in each) || documentAt(each.uuid) !== null;
    const isOwnDeletion = undo?.kind === "delete" && undo.uuid === uuidOf(write);
    const mayUndo = !undo || (mayWrite(user, undo) && (isOwnDeletion || isCheckable(undo)));
    // One that seemed made already would vouch for all the steps before it.
    return mayWrite(user, write) && isCheckable(write) && mayUndo && !isProven(step);
  });
}
