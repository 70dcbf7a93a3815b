import * as v from "valibot";
import { SceneFile } from "../../src/cli/scene-schema";
import { seededRandom } from "../build/packs/demo/random";

const SPACE = 100;
const ROOM = 6 * SPACE;

/** Square rooms with a doorway in every wall. Some have a sconce, and some a heap of rubble. */
export function generatedDungeon(roomsASide: number): SceneFile {
  const random = seededRandom(roomsASide);
  const walls = [];
  const lights = [];
  for (let room = 0; room < roomsASide ** 2; room++) {
    const [x, y] = [(room % roomsASide) * ROOM, Math.floor(room / roomsASide) * ROOM];
    const gap = (1 + Math.floor(random() * 4)) * SPACE;
    for (const [from, to, door] of [
      [0, gap, 0],
      [gap, gap + SPACE, 1],
      [gap + SPACE, ROOM, 0],
    ] as const) {
      walls.push({ c: [x + from, y, x + to, y], door, ds: Math.round(random()) * door });
      walls.push({ c: [x, y + from, x, y + to], door, ds: Math.round(random()) * door });
    }
    if (random() < 0.25) lights.push({ x: x + 50, y: y + 50, config: { bright: 10, dim: 25 } });
    if (random() < 0.5) {
      const ring = [200, 200, 330, 220, 310, 340, 190, 320, 200, 200].map(
        (n, index) => n + (index % 2 ? y : x),
      );
      for (const corner of [0, 2, 4, 6]) walls.push({ c: ring.slice(corner, corner + 4), light: 10 });
    }
  }
  return v.parse(SceneFile, { name: `generated-${roomsASide}x${roomsASide}`, walls, lights });
}
