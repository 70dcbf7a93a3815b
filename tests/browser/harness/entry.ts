const built = new Map<string, Promise<object>>();

async function buildWith(system, entry: string) {
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    // The built system's own styles are served.
    plugins: [{ name: "no-styles", enforce: "pre", load: (id) => (id.endsWith(".scss") ? "" : null) }],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry, formats: ["es"], cssFileName: "unused" },
      rolldownOptions: { checks: { bundlerTimings: false }, output: { keepNames: true } },
    },
  });
  const { id, esmodules } = system.manifest;
  const scripts = output
    .filter(({ type }) => type === "chunk")
    .map(({ isEntry, fileName, code }) => [
      `/systems/${id}/${isEntry ? esmodules[0] : fileName}`,
      ["text/javascript", code],
    ]);
  return { ...system, scripts: Object.fromEntries(scripts) };
}

/** The built system, with its script built afresh from another entry if there is one. */
export function withEntry(system, entry?: string) {
  if (!entry) return system;
  if (!built.has(entry)) built.set(entry, buildWith(system, entry));
  return built.get(entry);
}
