import { Refusal } from "../host/refusal";
import { defineTemplate } from "../host/templates";
import type { Lore } from "../rules/caves/key";
import type { CavePlan } from "../rules/caves/plan";
import { draftNamedCaves } from "./draft";
import { rasterize } from "./pictures";

type PreviewContext = { name: string; lore: Lore; count: number } | { refusal: string };

const renderPreview = defineTemplate<PreviewContext>("caves/preview");
const WIDTH = 1280;

let latest: CavePlan | undefined;

/** Fills an element with a plan's maps and lore, or with the reason it is refused. */
export async function showPreview(element: HTMLElement, plan: CavePlan): Promise<void> {
  latest = plan;
  element.ariaBusy = "true";
  const { context, pictures } = await prepare(plan);
  const html = await renderPreview(context);
  if (plan !== latest) return;
  element.innerHTML = html;
  element.querySelectorAll("canvas").forEach((canvas, index) => {
    const picture = pictures[index];
    if (!picture) return;
    Object.assign(canvas, { width: picture.width, height: picture.height });
    canvas.getContext("2d")?.drawImage(picture, 0, 0);
  });
  element.ariaBusy = "false";
}

async function prepare(plan: CavePlan): Promise<{ context: PreviewContext; pictures: OffscreenCanvas[] }> {
  try {
    const { name, lore, key, playMap, sectionMap } = await draftNamedCaves(plan);
    const pictures = await Promise.all([playMap, sectionMap].map((svg) => rasterize(svg, WIDTH)));
    return { context: { name, lore, count: key.length }, pictures };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { context: { refusal: error.message }, pictures: [] };
  }
}
