import { refuse } from "../host/refusal";

/** WebP would be smaller, but is slow to encode at this size. */
const FORMAT = { type: "image/jpeg", quality: 0.8 };

/** Paints an SVG picture at a width in pixels. */
export async function rasterize(svg: string, width: number): Promise<OffscreenCanvas> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const canvas = new OffscreenCanvas(width, Math.round((width * image.naturalHeight) / image.naturalWidth));
  // Keeps the work off the graphics card, which the table is using and the pixels would have to leave again.
  canvas.getContext("2d", { willReadFrequently: true })?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Foundry's picture fields take a path and not the picture itself, so it is saved in the world's folder. */
export async function savePicture(svg: string, width: number, name: string): Promise<string> {
  const picture = await (await rasterize(svg, width)).convertToBlob(FORMAT);
  // The random part keeps players from guessing the path of the GM's map.
  const file = new File([picture], `${name}-${foundry.utils.randomID()}.jpg`, FORMAT);
  const files = foundry.applications.apps.FilePicker.implementation;
  const folder = `worlds/${game.world.id}/caves`;
  // This fails when the folder exists. Any other trouble shows in the upload.
  await files.createDirectory("data", folder).catch(() => undefined);
  const saved = await files.upload("data", folder, file, {}, { notify: false });
  return (saved && saved.path) || refuse("LAMPBEARER.Caves.notSaved", { folder });
}
