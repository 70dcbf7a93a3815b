import { track } from "../core/activity";

const images = new Map();

/** Resolves to null for a file that is missing; the browser logs that as an error. */
export function loadImage(src) {
  if (!images.has(src)) {
    const image = Object.assign(new Image(), { src });
    images.set(
      src,
      track(
        image.decode().then(
          () => image,
          () => null,
        ),
      ),
    );
  }
  return images.get(src);
}

export async function loadTexture(src) {
  const image = await loadImage(src);
  if (!image) return null;
  const bitmap = Object.assign(document.createElement("canvas"), { width: 128, height: 128 });
  bitmap.getContext("2d", { willReadFrequently: true }).drawImage(image, 0, 0, bitmap.width, bitmap.height);
  return PIXI.Texture.from(bitmap);
}
