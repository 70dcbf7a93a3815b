/** Scene files of the shapes that cost a survey most. The benchmark times them, and tests count their steps. */
import { seededRandom } from "../build/packs/demo/random";

type Random = () => number;
interface AwkwardScene {
  walls: object[];
  tokens: object[];
}

const TORCH = { type: "lamp", system: { lit: true, tended: true } };
const times = (count: number, make: (index: number) => object): object[] =>
  Array.from({ length: count }, (_each, index) => make(index));

/** `count` glowing tokens and ten times as many short walls, on a map that grows with them. */
function spread(count: number, random: Random): AwkwardScene & { width: number } {
  const width = 20_000 * Math.sqrt(count / 5000);
  const walls = times(10 * count, () => {
    const [x, y] = [random() * width, random() * width];
    return { c: [x, y, x + random() * 200, y + random() * 200] };
  });
  const tokens = times(count, () => ({ x: random() * width, y: random() * width, light: { dim: 30 } }));
  return { walls, tokens, width };
}

export function awkwardScenes(count: number): Record<string, AwkwardScene> {
  const random = seededRandom(count);
  const { walls, tokens, width } = spread(count, random);
  const heaped = (more: object): object[] =>
    times(count, () => ({ x: random() * 200, y: random() * 200, ...more }));
  return {
    "spread out": { walls, tokens },
    "with a stray wall": { walls: [{ c: [1e9, 1e9, 1e9 + 1, 1e9] }, ...walls], tokens },
    "with map-long walls": {
      walls: times(10 * count, () => ({ c: [0, random() * width, width, random() * width] })),
      tokens,
    },
    "glowing in a heap": { walls: [], tokens: heaped({ light: { dim: 30 } }) },
    "bearing torches in a heap": {
      walls: [],
      tokens: heaped({ actorId: "bearer", delta: { items: [TORCH], system: { sight: "ordinary" } } }),
    },
  };
}
