const WARM_UP_MS = 250;
const SAMPLE_MS = 2;
const SAMPLES = 31;

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

function timeOf(job: () => unknown, runs: number): number {
  const start = performance.now();
  for (let run = 0; run < runs; run++) job();
  return (performance.now() - start) / runs;
}

/** Warms a job up, and says how many runs fill a sample. */
function warmUp(job: () => unknown): number {
  const times = [];
  for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) times.push(timeOf(job, 1));
  return Math.ceil(SAMPLE_MS / percentile(times, 0.5));
}

/** Each job's median milliseconds. They take turns, so that a busy machine slows them alike. */
export function race<Name extends string>(jobs: Record<Name, () => unknown>): Record<Name, number> {
  const lanes = Object.entries<() => unknown>(jobs).map(([name, job]) => ({
    name,
    job,
    runs: warmUp(job),
    times: [] as number[],
  }));
  for (let sample = 0; sample < SAMPLES; sample++) {
    for (const { job, runs, times } of lanes) times.push(timeOf(job, runs));
  }
  return Object.fromEntries(lanes.map(({ name, times }) => [name, percentile(times, 0.5)])) as Record<
    Name,
    number
  >;
}
