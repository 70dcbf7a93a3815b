import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const ROOT = join(import.meta.dirname, "..");
const CACHE = join(ROOT, "../../node_modules/.cache/stand-in");

function fingerprint() {
  const hash = createHash("sha256").update(readFileSync(join(ROOT, "../../package-lock.json")));
  for (const folder of ["client", "shared"]) {
    const files = readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => name.endsWith(".ts")).sort())
      hash.update(readFileSync(join(ROOT, folder, file)));
  }
  return hash.digest("hex");
}

/** The stand-in's client as one script, built again only when its sources change. */
export async function bundleClient(): Promise<string> {
  const cached = join(CACHE, `${fingerprint()}.js`);
  if (existsSync(cached)) return readFileSync(cached, "utf8");
  const { build } = await import("vite");
  const [{ output }] = await build({
    configFile: false,
    logLevel: "warn",
    publicDir: false,
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(ROOT, "client/main.ts"), formats: ["es"] },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  // Test workers race to fill the cache; a rename is all or nothing.
  mkdirSync(CACHE, { recursive: true });
  writeFileSync(`${cached}.${process.pid}`, output[0].code);
  renameSync(`${cached}.${process.pid}`, cached);
  return output[0].code;
}
