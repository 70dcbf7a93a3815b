import { resolve } from "node:path";
import { parseArgs } from "node:util";
import open from "open";
import { readScene } from "../../src/cli/read-scene";
import { startServer } from "./server";
import { loadPackage } from "./server/package";
import { demoWorld, sceneWorld } from "./server/worlds";
import { SEATS } from "./shared/users";

async function preview() {
  const options = { port: { type: "string", default: "30013" }, "no-open": { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const port = Number(values.port);
  if (!/^\d+$/.test(values.port) || port > 65_535) throw new Error(`"${values.port}" is not a port.`);
  if (positionals.length > 1) throw new Error("Usage: npm start -- [--port N] [--no-open] [scene.json]");
  const scene = positionals[0] && readScene(resolve(process.env.INIT_CWD ?? ".", positionals[0]));
  const system = await loadPackage();
  const world = scene ? sceneWorld(system, scene) : demoWorld(system);
  const { url, host } = await startServer({ system, port });
  host(world);
  console.log("A development preview, not Foundry. Nothing is saved; Ctrl+C stops it.");
  for (const seat of Object.keys(SEATS)) console.log(`  ${url}/?user=${seat}`);
  console.log("Add &generation=13 for v13.");
  if (!values["no-open"]) await open(`${url}/?user=gm`);
}

await preview().catch((error) => {
  console.error(
    error.code === "EADDRINUSE" ? `Port ${error.port} is in use. Choose another with --port.` : error.message,
  );
  process.exitCode = 1;
});
