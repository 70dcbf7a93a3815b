import { unseen } from "../core/generation";
import { paintLighting } from "./paint-light";
import { backgroundOf, paintMap } from "./paint-map";
import { loadImage } from "./textures";

const pen = (element) => element.getContext("2d", { willReadFrequently: true });

export const pictureSize = () =>
  unseen ? { width: 1, height: 1 } : { width: innerWidth, height: innerHeight };

/** The map and its light, painted in 2D. */
export class Backdrop {
  #images = new Map();
  #map = pen(unseen ? document.createElement("canvas") : document.querySelector("#map"));
  #light = pen(document.createElement("canvas"));

  /** Resolves to whether the scene had art that was not loaded yet. */
  async load(scene) {
    const paths = [backgroundOf(scene), ...scene.tiles.map((tile) => tile.texture.src)].filter(
      (path) => path && !this.#images.has(path),
    );
    for (const path of paths) this.#images.set(path, await loadImage(path));
    return paths.length > 0;
  }

  paint(scene, transform) {
    const corner = transform.applyInverse({ x: 0, y: 0 });
    const { a: scale, tx, ty } = transform;
    for (const layer of [this.#map, this.#light]) {
      Object.assign(layer.canvas, pictureSize());
      layer.fillRect(0, 0, innerWidth, innerHeight);
      layer.setTransform(scale, 0, 0, scale, tx, ty);
    }
    paintMap(this.#map, scene, this.#images);
    paintLighting(
      this.#light,
      scene,
      new PIXI.Rectangle(corner.x, corner.y, innerWidth / scale, innerHeight / scale),
    );
    this.#map.resetTransform();
    Object.assign(this.#map, { globalCompositeOperation: "multiply" }).drawImage(this.#light.canvas, 0, 0);
  }
}
