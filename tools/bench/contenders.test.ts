import { expect, test } from "vitest";
import { engineMover, engineSurvey, everyWallSurvey, polygonMover } from "./contenders";
import { generatedDungeon } from "./dungeon";
import { workloadOf } from "./workload";

test("the engine and both baselines give the same exposures", () => {
  const workload = workloadOf(generatedDungeon(7));
  const surveyed = engineSurvey(workload)();
  expect(new Set(surveyed)).toEqual(new Set([0, 1, 2]));
  expect(everyWallSurvey(workload)()).toEqual(surveyed);
  const [ours, theirs] = [engineMover(workload), polygonMover(workload)];
  for (const step of workload.moves.keys()) expect(ours(step)).toEqual(theirs(step));
});
