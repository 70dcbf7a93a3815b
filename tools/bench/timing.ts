const WARM_UP_MS = 250;
const SHORTEST_TURN_MS = 2;
const SAMPLES = 101;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

function timeOf(job: () => unknown, runs: number): number {
  const start = performance.now();
  for (let run = 0; run < runs; run++) job();
  return (performance.now() - start) / runs;
}

/** Warms a job up, and says roughly how long it takes. */
function warmUp(job: () => unknown): number {
  const times = [];
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) times.push(timeOf(job, 1));
  return percentile(times, 0.5);
}

/** Each job's median milliseconds. They take turns of equal length, so that a busy machine slows them alike. */
export function race<Name extends string>(jobs: Record<Name, () => unknown>): Record<Name, number> {
  const lanes = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    rough: warmUp(job),
    times: [] as number[],
  }));
  const turn = Math.max(SHORTEST_TURN_MS, ...lanes.map(({ rough }) => rough));
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { job, rough, times } of lanes) times.push(timeOf(job, Math.round(turn / rough)));
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, percentile(times, 0.5)])) as Record<
    Name,
    number
  >;
}
