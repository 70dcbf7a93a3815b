import { handOver, useLampButton } from "../../helpers/clock";
import { advance, undo } from "../../helpers/delve";
import { moveClock, TURN } from "../../helpers/set-up";
import { FIGHTERS, FULL, lampData, MONSTER, PEOPLE, type Move, type Pick, type Play } from "./play";
import { isBurning, touch, type Lamp } from "./reference";

function pickLamp({ clock }: Play, pick: Pick, isFit: (lamp: Lamp) => unknown): [string?, Lamp?] {
  return pick([...clock.lamps].filter(([, lamp]) => isFit(lamp))) ?? [];
}

const callApi = ({ player }: Play, method: string, name: string, { bearer }: Lamp) =>
  player.withToken(
    bearer,
    async ({ actor }, [method, name]) => void (await game.system.api[method](actor.items.getName(name))),
    [method, name],
  );

const isCarried = (play: Play, { bearer }: Lamp) => bearer && !play.fallen.has(bearer);

/** A spent lamp goes into the pack, and only a monster on its feet tends one. */
function changeHands(lamp: Lamp, bearer: string) {
  const [lit, tended] = [isBurning(lamp), bearer === MONSTER];
  if (!lit || tended !== lamp.tended) touch(lamp, { lit, tended });
  lamp.bearer = bearer;
}

export const LAMP_MOVES: Record<string, Move> = {
  async pass({ gm, clock }, pick) {
    const turns = pick([1, 1, 2, 5]);
    await advance(gm, turns);
    clock.pass(turns * TURN);
  },
  async undo({ gm, clock }) {
    if (clock.passes.length === 0) return false;
    await undo(gm);
    clock.undo();
  },
  async calendar({ gm, clock }, pick) {
    const seconds = pick([-900, 700, 1500]);
    await moveClock(gm, seconds);
    clock.move(seconds);
  },
  async light(play, pick) {
    const [name, lamp] = pickLamp(play, pick, (each) => isCarried(play, each) && !each.lit && each.left > 0);
    if (!lamp) return false;
    await play.withDice(1, () => callApi(play, "light", name, lamp));
    touch(lamp, { lit: true });
  },
  async snuff(play, pick) {
    const [name, lamp] = pickLamp(play, pick, (each) => each.bearer && isBurning(each));
    if (!lamp) return false;
    await callApi(play, "snuff", name, lamp);
    touch(lamp, { lit: false });
  },
  async refill(play, pick) {
    const [name, lamp] = pickLamp(play, pick, ({ bearer, left }) => PEOPLE.includes(bearer) && left < FULL);
    if (!lamp) return false;
    await useLampButton(play.player, lamp.bearer, `Refill ${name} from a flask`);
    touch(lamp, { lit: isBurning(lamp), left: FULL });
  },
  /** A lamp that arrives burning, with no time on it, takes an old one's place. */
  async replace(play, pick) {
    const [name, lamp] = pickLamp(play, pick, (each) => isCarried(play, each));
    if (!lamp) return false;
    await play.gm.withToken(
      lamp.bearer,
      async ({ actor }, data) => {
        await actor.items.getName(data.name).delete();
        await actor.createEmbeddedDocuments("Item", [data]);
      },
      lampData(name, { lit: true, carried: "held" }),
    );
    touch(lamp, { lit: true, left: FULL });
  },
  async handOver(play, pick) {
    const [name, lamp] = pickLamp(play, pick, () => true);
    const to = pick(FIGHTERS.filter((each) => each !== lamp.bearer && !play.fallen.has(each)));
    if (lamp.bearer) await handOver(play.gm, lamp.bearer, name, to);
    else
      await play.gm.withToken(
        name,
        ({ actor, parent }, to) => game.system.api.pickUp(parent.tokens.getName(to), actor.items.contents[0]),
        to,
      );
    changeHands(lamp, to);
  },
  async setDown(play, pick) {
    const [name, lamp] = pickLamp(play, pick, (each) => isCarried(play, each));
    if (!lamp) return false;
    await callApi(play, "setDown", name, lamp);
    lamp.bearer = null;
  },
};
