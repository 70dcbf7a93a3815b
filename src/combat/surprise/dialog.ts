import { defineTemplate } from "../../host/templates";
import { checkSurprise } from "./roll";
import { hasteInDark } from "./sides";

const renderDialog = defineTemplate<{ atFullSpeed: boolean; running: boolean }>("combat/surprise-dialog");

export async function promptSurprise(combat: Combat.Implementation): Promise<void> {
  const haste = hasteInDark(combat);
  const answer: unknown = await foundry.applications.api.DialogV2.input({
    classes: ["lampbearer"],
    window: { title: "LAMPBEARER.Combat.Surprise.title" },
    position: { width: 380 },
    content: await renderDialog({
      atFullSpeed: haste === "full",
      running: haste === "running",
    }),
    ok: { label: "LAMPBEARER.Combat.Surprise.roll", icon: "fa-solid fa-dice-six" },
  });
  if (!answer || typeof answer !== "object") return;
  await checkSurprise(combat, {
    doorJustOpened: "door" in answer && answer.door === true,
    reckless: "reckless" in answer && answer.reckless === true,
  });
}
